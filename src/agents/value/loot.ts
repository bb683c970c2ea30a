// How long loot will take to get off the table.

import { bestBy, rankedBy } from "../../arrays/ranking.ts";
import type { Point } from "../../geometry/point.ts";
import { distance } from "../../geometry/point.ts";
import type { CommonFigure } from "../../rules/common.ts";
import { homeOf } from "../../rules/edges.ts";
import { lyingMarkers } from "../../rules/markers.ts";
import { NONE } from "../../state/game-state.ts";
import type { Side } from "../../state/side.ts";
import { distanceFromEdge } from "../../table/table.ts";
import type { Combatant } from "./combatant.ts";
import type { Position } from "./position.ts";
import { clamp01 } from "./scaling.ts";

/** The turns that a marker out of all reach counts as. */
const TURNS_OUT_OF_REACH = 30;

/** One marker's way home. */
export interface LootRun<F extends CommonFigure = CommonFigure> {
  readonly at: Point;
  readonly turns: number;
  readonly carrier?: Combatant<F>;
}

/** A side's loot runs, the quickest first. Each marker that is lying has a runner of its own, while there are enough. */
export function lootRunsOf<F extends CommonFigure>(position: Position<F>, side: Side): LootRun<F>[] {
  const { scene, sides } = position;
  const { carrying } = position.assessor;
  if (!scene.battle.takesLoot[side]) return [];
  const runs: LootRun<F>[] = [];
  let runners: Combatant<F>[] = [];
  for (const self of sides[side]) {
    const { figure, locked, mayMove } = self;
    if (figure.marker !== NONE) {
      const way = position.walk(self, homeOf(scene, figure, figure.base.outer)) + 0.5;
      const turns = Math.max(way / carrying.ladenPace(figure) + 2 * locked - Number(mayMove), 0);
      runs.push({ at: figure.base, turns: Math.min(turns, TURNS_OUT_OF_REACH), carrier: self });
    } else if (carrying.fetches(figure)) runners.push(self);
  }
  const fromHome = (at: Point): number =>
    distanceFromEdge(scene.battle.ground.table, scene.state.edges[side] ?? "south", at);
  for (const at of rankedBy(lyingMarkers(scene), (marker) => -fromHome(marker))) {
    const runner = bestBy(runners, ({ figure, locked }) => -distance(figure.base, at) - 12 * locked);
    const turns = runner
      ? position.walk(runner, at) / carrying.pace(runner.figure) +
        fromHome(at) / carrying.ladenPace(runner.figure) +
        2 * runner.locked -
        Number(runner.mayMove) +
        0.5
      : TURNS_OUT_OF_REACH;
    runs.push({ at, turns: Math.min(Math.max(turns, 0), TURNS_OUT_OF_REACH) });
    if (runners.length > 1) runners = runners.filter((other) => other !== runner);
  }
  return rankedBy(runs, ({ turns }) => -turns);
}

/** A marker at the very edge counts for this much of one that is off it. */
const AT_THE_EDGE = 0.7;

/** A run of this many turns counts for nothing. */
const LONGEST_RUN = 14;

/** A marker that is still lying earns credit only if its run is among so many of the quickest. */
const QUICKEST_RUNS = 2;

/** Credit for markers on their way home. It rises evenly as they near it, so that every step counts. */
export function lootProgress(runs: readonly LootRun[], turnsLeft: number): number {
  let credit = 0;
  for (const [rank, { turns, carrier }] of runs.entries()) {
    if (!carrier && rank >= QUICKEST_RUNS) continue;
    const inTime = clamp01((turnsLeft - turns) / 2 + 1);
    credit += AT_THE_EDGE * clamp01(1 - turns / LONGEST_RUN) * inTime * (carrier?.survival ?? 0.9);
  }
  return credit;
}
