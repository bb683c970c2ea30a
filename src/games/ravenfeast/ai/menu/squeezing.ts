// How a large base gets to grips with an enemy where terrain leaves it no place square to him.
import { headingOf } from "../../../../geometry/angle.ts";
import { type Base, placed } from "../../../../geometry/base.ts";
import { segmentWithin, within } from "../../../../geometry/gap.ts";
import { gridAround, offset } from "../../../../geometry/point.ts";
import { slideUntilTouch } from "../../../../geometry/sweep.ts";
import { inMelee } from "../../../../rules/figures.ts";
import { canStand } from "../../../../rules/standing.ts";
import { fits, turnedToFit } from "../../../../table/stop-map.ts";
import { legCost } from "../../../../table/walker.ts";
import type { FigureMove } from "../../rules/action.ts";
import { foesAt } from "../../rules/contact.ts";
import type { Figure } from "../../rules/state.ts";
import { BASE_GAP, charge, chargePositionsAt, straightAhead } from "./charges.ts";
import { type Mover, moveTo } from "./mover.ts";

const NEARBY = gridAround(12);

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

/** Into contact at any slant, or else to a place from which that can be done next turn. */
export function squeezeIn(mover: Mover, target: Figure): FigureMove | undefined {
  const { scene, figure, budget } = mover;
  const { ground, walkers } = scene.battle;
  if (figure.profile.infantry || inMelee(target) || !within(figure.base, target.base, budget)) return undefined;
  if (fits(ground, straightAhead(figure.base, target.base))) return undefined;
  // An ordinary charge that was open has been weighed already, and turned down.
  if (chargePositionsAt(mover, target).some((position) => charge(mover, position))) return undefined;
  const places = placesAgainst(mover, target);
  for (const place of places) {
    const move = moveTo(mover, place, [target.id]);
    if (move) return move;
  }
  for (const { x, y } of places.length > 0 ? NEARBY : []) {
    const stop = turnedToFit(ground, placed(figure.base, { x: figure.base.x + x / 2, y: figure.base.y + y / 2 }, 0));
    if (!stop || foesAt(scene, figure, stop).length > 0) continue;
    const isNext = (place: Base): boolean =>
      !segmentWithin(target.base, stop, place, stop.inner) && legCost(walkers[figure.id], stop, place) <= budget;
    const move = places.some(isNext) ? moveTo(mover, stop) : undefined;
    if (move) return move;
  }
  return undefined;
}
