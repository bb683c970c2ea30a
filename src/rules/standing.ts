import type { Base } from "../geometry/base.ts";
import { OVERLAP_TOLERANCE, overlaps, within } from "../geometry/gap.ts";
import type { Point } from "../geometry/point.ts";
import { type Region, whollyInRegion } from "../table/area.ts";
import type { Barrier } from "../table/barrier.ts";
import { isContactBlocked, liesOnTable, terrainUnder } from "../table/ground.ts";
import type { CommonFigure, CommonScene } from "./common.ts";
import { BOTH_SIDES } from "./figure-index.ts";
import { breachBy, figuresNear, NO_FOES, nameOf } from "./figures.ts";
import type { Breach } from "./ruleset.ts";

/** A path's rounded waypoints may make it this much longer than was meant. */
export const MOVE_TOLERANCE = 0.005;

/** Whether a coordinate or facing is a number small enough to be rounded. */
export function isRoundable(value: number): boolean {
  return Math.abs(value) <= 1e9;
}

/** Bases this close are touching. */
export const CONTACT = 0.05;

export function touches({ battle }: CommonScene, a: Base, b: Base): boolean {
  return within(a, b, CONTACT + 1e-9) && !isContactBlocked(battle.ground, a, b);
}

/** The figure that stands where `base` would, leaving aside its owner and any who are `leaving` their places. */
function occupant(scene: CommonScene, owner: CommonFigure, base: Base, leaving = NO_FOES): CommonFigure | undefined {
  for (const other of figuresNear(scene, base, 0, BOTH_SIDES, owner.id))
    if (overlaps(base, other.base) && !leaving.includes(other.id)) return other;
  return undefined;
}

/** Whether another figure surely leaves no room for a base with its centre at a point, whichever way it faces. */
export function isTaken({ battle, state }: CommonScene, owner: CommonFigure, base: Base, { x, y }: Point): boolean {
  return battle.figureIndex.isTaken(state.figures, x, y, base.inner - 2 * OVERLAP_TOLERANCE, owner.id);
}

/** The same answer as `standingBreach`, without the words. */
export function canStand(scene: CommonScene, figure: CommonFigure, base: Base, leaving = NO_FOES): boolean {
  const { ground } = scene.battle;
  return !occupant(scene, figure, base, leaving) && liesOnTable(ground.table, base) && !terrainUnder(ground, base);
}

export const BARRIER_NAMES: Readonly<Record<Barrier["kind"], string>> = {
  fence: "a fence",
  hedge: "a hedge",
  wall: "a wall",
  building: "a building",
  door: "a door that only infantry may use",
  shore: "water",
  drop: "a sheer edge",
};

export function standingBreach(
  scene: CommonScene,
  figure: CommonFigure,
  base: Base,
  leaving = NO_FOES,
): Breach | undefined {
  const { ground } = scene.battle;
  if (!liesOnTable(ground.table, base))
    return breachBy(scene, figure, "table.edge", "would hang over the table's edge");
  const terrain = terrainUnder(ground, base);
  if (terrain) return breachBy(scene, figure, "move.terrain", `cannot stand on ${BARRIER_NAMES[terrain]}`);
  const other = occupant(scene, figure, base, leaving);
  return other && breachBy(scene, figure, "move.through", `would stand on ${nameOf(scene, other)}`);
}

/** Why a figure cannot be set down on a base, beside those of its side that are `taken` already. */
export function settingDownBreach(
  scene: CommonScene,
  zone: Region,
  figure: CommonFigure,
  base: Base,
  taken: readonly Base[],
): Breach | undefined {
  if (!whollyInRegion(zone, base))
    return breachBy(scene, figure, "deploy.zone", "must stand wholly in its side's zone");
  if (taken.some((other) => overlaps(base, other)))
    return breachBy(scene, figure, "move.through", "would stand on a friend");
  return standingBreach(scene, figure, base);
}
