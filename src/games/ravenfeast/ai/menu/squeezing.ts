// How a large base gets to grips with an enemy where terrain leaves it no place square to him.

import { headingOf } from "../../../../geometry/angle.ts";
import { FACES } from "../../../../geometry/arc.ts";
import { type Base, placed } from "../../../../geometry/base.ts";
import { segmentWithin, within } from "../../../../geometry/gap.ts";
import { distance, gridAround, offset, type Point } from "../../../../geometry/point.ts";
import { slideUntilTouch } from "../../../../geometry/sweep.ts";
import { inMelee } from "../../../../rules/figures.ts";
import { canStand, isTaken } from "../../../../rules/standing.ts";
import { fits, turnedToFit } from "../../../../table/stop-map.ts";
import { legCost } from "../../../../table/walker.ts";
import type { FigureMove } from "../../rules/action.ts";
import { foesAt } from "../../rules/contact.ts";
import type { Figure } from "../../rules/state.ts";
import { BASE_GAP, baseOnFace, charge, chargePositionsAt, straightAhead } from "./charges.ts";
import { type Mover, moveTo, walkingDistance } from "./mover.ts";

const NEARBY = gridAround(12);
const PLACES_TRIED = 8;

/** The places where it could touch the target alone, from every side and at every slant. */
function placesAgainst({ scene, figure }: Mover, target: Figure): Base[] {
  const places: Base[] = [];
  for (let side = 0; side < 360; side += 10) {
    const way = headingOf(side);
    for (let slant = 0; slant < 180; slant += 15) {
      const from = placed(figure.base, offset(target.base, way, -figure.base.outer - target.base.outer - 1), slant);
      const base = placed(from, offset(from, way, slideUntilTouch(from, way, target.base) - BASE_GAP), slant);
      if (canStand(scene, figure, base) && foesAt(scene, figure, base).join() === `${target.id}`) places.push(base);
    }
  }
  return places;
}

/** Whether it could charge square onto the target, but for other figures. */
function isKeptOffByFigures({ scene, figure, budget }: Mover, target: Figure): boolean {
  return FACES.some((face) => {
    const base = baseOnFace(figure.base, target.base, face);
    if (!fits(scene.battle.ground, base) || canStand(scene, figure, base)) return false;
    return walkingDistance(scene, figure, base) <= 2 * budget;
  });
}

/** Into contact at any slant, or else to a place from which that can be done next turn. */
export function squeezeIn(mover: Mover, target: Figure): FigureMove | undefined {
  const { scene, figure, budget } = mover;
  const { ground, walkers } = scene.battle;
  if (figure.profile.infantry || inMelee(target) || !within(figure.base, target.base, budget)) return undefined;
  if (ground.barriers.near(target.base, target.base, 2 * figure.base.outer + 1).length === 0) return undefined;
  if (fits(ground, straightAhead(figure.base, target.base))) return undefined;
  // If it is other figures that keep it off, it has only to wait.
  if (isKeptOffByFigures(mover, target)) return undefined;
  // An ordinary charge that was open has been weighed already, and turned down.
  if (chargePositionsAt(mover, target).some((position) => charge(mover, position))) return undefined;
  const places = placesAgainst(mover, target);
  for (const place of places) {
    const move = moveTo(mover, place, [target.id]);
    if (move) return move;
  }
  // A few of the places, from all round the target, tell whether a stop leads to any.
  const samples = places.filter((_, index) => index % Math.ceil(places.length / PLACES_TRIED) === 0);
  const isRun = (from: Point, place: Base): boolean =>
    distance(from, place) <= budget &&
    !segmentWithin(target.base, from, place, place.inner) &&
    legCost(walkers[figure.id], from, place) <= budget;
  for (const { x, y } of places.length > 0 ? NEARBY : []) {
    const at = { x: figure.base.x + x / 2, y: figure.base.y + y / 2 };
    if (distance(figure.base, at) > budget || isTaken(scene, figure, figure.base, at)) continue;
    if (!samples.some((place) => isRun(at, place))) continue;
    const stop = turnedToFit(ground, placed(figure.base, at, 0));
    if (!stop || foesAt(scene, figure, stop).length > 0) continue;
    const move = moveTo(mover, stop);
    if (move) return move;
  }
  return undefined;
}
