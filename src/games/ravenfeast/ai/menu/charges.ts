import { bearing } from "../../../../geometry/angle.ts";
import { depthTo, FACES, type Face, halfLengthOf, normalOf } from "../../../../geometry/arc.ts";
import { type Base, placed } from "../../../../geometry/base.ts";
import { gap, within } from "../../../../geometry/gap.ts";
import { directionTo, distance, distanceSquared, offset, type Point } from "../../../../geometry/point.ts";
import { slideUntilTouch } from "../../../../geometry/sweep.ts";
import { inMelee } from "../../../../rules/figures.ts";
import { canStand, isTaken } from "../../../../rules/standing.ts";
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
  const near: Figure[] = [];
  for (const { id, base } of blockers) if (within(figure.base, base, budget)) near.push(scene.state.figures[id]);
  return near;
}

/** Where a charger's centre would be if it stood square to one side of its target, so far off the middle. */
function placeOnFace(charger: Base, target: Base, face: Face, aside: number): Point {
  const { x, y } = normalOf(target, face);
  const apart = depthTo(target, face) + charger.halfDepth + BASE_GAP;
  return { x: target.x + x * apart + y * aside, y: target.y + y * apart - x * aside };
}

function facingOn(target: Base, face: Face): number {
  return target.facing + ((face + 2) % 4) * 90;
}

export function baseOnFace(charger: Base, target: Base, face: Face): Base {
  return placed(charger, placeOnFace(charger, target, face, 0), facingOn(target, face));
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

/** Square on, and then off centre to either hand, which touches fewer enemies or leaves room for a friend. */
export const HANDS = [0, 1, -1] as const;

/** The place against one side of a target, if it is free and lies within the move in a straight line. */
export function positionAt(
  { scene, figure, budget }: Mover,
  target: Figure,
  face: Face,
  hand: number,
): ChargePosition | undefined {
  const aside = hand * (figure.base.halfWidth + halfLengthOf(target.base, face) - 0.49);
  const at = placeOnFace(figure.base, target.base, face, aside);
  if (distanceSquared(figure.base, at) > budget * budget || isTaken(scene, figure, figure.base, at)) return undefined;
  return chargePosition(scene, figure, target, face, placed(figure.base, at, facingOn(target.base, face)));
}

/** The free places against a target that lie within the move in a straight line. */
export function chargePositionsAt(mover: Mover, target: Figure): ChargePosition[] {
  const found: ChargePosition[] = [];
  for (const face of FACES) {
    for (const hand of HANDS) {
      const position = positionAt(mover, target, face, hand);
      if (position) found.push(position);
      if (hand === 0 && position?.foes.length === 1) break;
    }
  }
  const direct = found.length === 0 ? straightChargeAt(mover, target) : undefined;
  return direct ? [direct] : found;
}

/** The shortest way into contact, for when no place square to a side can be reached. */
export function straightChargeAt({ scene, figure, budget }: Mover, target: Figure): ChargePosition | undefined {
  const near = offset(
    target.base,
    directionTo(target.base, figure.base),
    target.base.inner + figure.base.halfDepth + 0.1,
  );
  if (isTaken(scene, figure, figure.base, near)) return undefined;
  const base = straightAhead(figure.base, target.base);
  return distance(figure.base, base) <= budget ? chargePosition(scene, figure, target, undefined, base) : undefined;
}

export function charge(mover: Mover, { base, foes }: ChargePosition): FigureMove | undefined {
  return moveTo(mover, base, foes);
}
