import { bearing } from "../../../../geometry/angle.ts";
import { depthTo, FACES, type Face, halfLengthOf, normalOf } from "../../../../geometry/arc.ts";
import { type Base, placed } from "../../../../geometry/base.ts";
import { gap, within } from "../../../../geometry/gap.ts";
import { directionTo, distance, offset } from "../../../../geometry/point.ts";
import { slideUntilTouch } from "../../../../geometry/sweep.ts";
import { inMelee } from "../../../../rules/figures.ts";
import { canStand } from "../../../../rules/standing.ts";
import type { FigureMove } from "../../rules/action.ts";
import { foesAt } from "../../rules/contact.ts";
import { canFace } from "../../rules/melee.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { strikeWorth } from "../worth.ts";
import { type Mover, moveTo, placedAt } from "./mover.ts";

/** A place from which to fight an enemy, and how the first round there should go. */
export interface ChargePosition {
  readonly target: Figure;
  /** The side of the target that it is on; undefined for the shortest way in. */
  readonly face: Face | undefined;
  readonly base: Base;
  readonly foes: readonly number[];
  /** The points that the charger can expect to take. */
  readonly dealt: number;
  /** The points that it can expect to lose to enemies that had nobody to strike before. */
  readonly provoked: number;
}

/** Left between bases, so that rounding neither overlaps them nor parts them. */
export const BASE_GAP = 0.01;

/** The enemies that might be reached this turn, terrain aside. */
export function inChargeRange({ scene, figure, budget, blockers }: Mover): Figure[] {
  const near = blockers.filter(({ base }) => within(figure.base, base, budget));
  return near.map(({ id }) => scene.state.figures[id]);
}

function baseOnFace(charger: Base, target: Base, face: Face, aside: number): Base {
  const out = normalOf(target, face);
  const apart = depthTo(target, face) + charger.halfDepth + BASE_GAP;
  const at = { x: target.x + out.x * apart + out.y * aside, y: target.y + out.y * apart - out.x * aside };
  return placed(charger, at, target.facing + face * 90 + 180);
}

export function straightAhead(charger: Base, target: Base): Base {
  const turned = placed(charger, charger, bearing(charger, target));
  const way = directionTo(charger, target);
  const run = Math.min(slideUntilTouch(turned, way, target), gap(turned, target) + 1);
  return placed(charger, offset(charger, way, run - BASE_GAP), turned.facing);
}

function chargePosition(
  scene: Scene,
  figure: Figure,
  target: Figure,
  face: Face | undefined,
  base: Base,
): ChargePosition | undefined {
  if (!canStand(scene, figure, base)) return undefined;
  const foes = foesAt(scene, figure, base);
  if (!foes.includes(target.id)) return undefined;
  const charger = placedAt(figure, base, foes);
  let provoked = 0;
  for (const id of foes) {
    const foe = scene.state.figures[id];
    if (canFace(foe, charger) && !inMelee(foe)) provoked += strikeWorth(scene, foe, charger);
  }
  return { target, face, base, foes, dealt: strikeWorth(scene, charger, target), provoked };
}

/** The free places against a target that lie within `range` in a straight line. */
export function chargePositionsAt({ scene, figure }: Mover, target: Figure, range: number): ChargePosition[] {
  const found: ChargePosition[] = [];
  const consider = (face: Face | undefined, base: Base): boolean => {
    const place = distance(figure.base, base) <= range ? chargePosition(scene, figure, target, face, base) : undefined;
    if (place) found.push(place);
    return place !== undefined;
  };
  const { halfWidth } = figure.base;
  for (const face of FACES) {
    // Square on if that touches only the target. Off centre touches fewer enemies, or leaves room for a friend.
    if (consider(face, baseOnFace(figure.base, target.base, face, 0)) && found[found.length - 1].foes.length === 1)
      continue;
    const shift = halfWidth + halfLengthOf(target.base, face) - 0.49;
    consider(face, baseOnFace(figure.base, target.base, face, shift));
    consider(face, baseOnFace(figure.base, target.base, face, -shift));
  }
  if (found.length === 0) consider(undefined, straightAhead(figure.base, target.base));
  return found;
}

/** The shortest way into contact, for when no place square to a side can be reached. */
export function straightChargeAt({ scene, figure }: Mover, target: Figure): ChargePosition | undefined {
  return chargePosition(scene, figure, target, undefined, straightAhead(figure.base, target.base));
}

export function charge(mover: Mover, { base, foes }: ChargePosition): FigureMove | undefined {
  return moveTo(mover, base, foes);
}
