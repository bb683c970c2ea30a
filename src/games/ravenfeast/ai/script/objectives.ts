import type { Point } from "../../../../geometry/point.ts";
import { placeToHold, placeToReach, pointInside } from "../../../../rules/goals.ts";
import { strengthIn, turnsLeftIn } from "../../../../rules/scoring.ts";
import { enemyOf } from "../../../../state/side.ts";
import { inRegion, type Region } from "../../../../table/area.ts";
import { type Mover, walkingDistance } from "../menu/mover.ts";
import type { PreferredPlace } from "./charges.ts";

/** What a charge must be worth to draw a figure off a place that its side would then lose. */
const HOLDING_WORTH = 8;

/** Whether a side holds a place even without this figure. */
export function heldWithout({ scene, figure }: Mover, place: Region): boolean {
  const own = inRegion(place, figure.base) ? figure.profile.cost : 0;
  const others = strengthIn(scene, figure.side, place) - own;
  return others > 0 && others > strengthIn(scene, enemyOf(figure.side), place);
}

/** Where a figure runs to from the first turn, if getting there is all that its side scores for. */
export function raceGoal({ scene, figure }: Mover): { place: Region; goal: Point } | undefined {
  const { side, base } = figure;
  const isRace = scene.battle.scenario.scoring.every((term) => term.for === "reaching" || (term.side ?? side) !== side);
  const place = isRace ? placeToReach(scene, side) : undefined;
  return place && { place, goal: pointInside(place, base, base.outer + 2.5) };
}

/** The place that a figure must set out for now, to be in it when the game ends. */
export function moveForLastTurn({ scene, figure }: Mover): { preferred: PreferredPlace; goal: Point } | undefined {
  const turnsLeft = turnsLeftIn(scene) + 1;
  const place = turnsLeft <= 4 ? placeToReach(scene, figure.side) : undefined;
  if (!place) return undefined;
  const { base, profile } = figure;
  const goal = pointInside(place, base, base.outer + 2.5);
  const inside = inRegion(place, base);
  const turnsNeeded = inside ? 1 : Math.ceil((walkingDistance(scene, figure, goal) - 1) / profile.move);
  if (turnsLeft > turnsNeeded + (inside ? 0 : 1) || turnsNeeded > turnsLeft + 1) return undefined;
  return { preferred: { place, worth: profile.cost / 2 }, goal };
}

/** The place that a figure is needed to hold, if its side would lose it without this figure. */
export function placeToKeep(mover: Mover): PreferredPlace | undefined {
  const place = placeToHold(mover.scene, mover.figure.side);
  return place && inRegion(place, mover.figure.base) && !heldWithout(mover, place)
    ? { place, worth: HOLDING_WORTH }
    : undefined;
}
