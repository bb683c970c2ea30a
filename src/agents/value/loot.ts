// How long loot will take to get off the table.

import { rankedBy } from "../../arrays/ranking.ts";
import type { Point } from "../../geometry/point.ts";
import type { CommonFigure, CommonScene } from "../../rules/common.ts";
import { homeOf } from "../../rules/edges.ts";
import { nearestTo } from "../../rules/figures.ts";
import { lyingMarkers } from "../../rules/markers.ts";
import { NONE } from "../../state/game-state.ts";
import type { Side } from "../../state/side.ts";
import { distanceFromEdge } from "../../table/table.ts";
import type { FigureForecast, Forecast } from "./forecast.ts";
import { clamp01 } from "./scaling.ts";

/** The turns that a marker out of all reach counts as. */
export const TURNS_OUT_OF_REACH = 30;

/** How a game's figures fetch and carry. */
export interface LootCarrying<F extends CommonFigure> {
  /** Whether a figure can go indoors and take a marker. */
  fetches(figure: F): boolean;
  /** The inches a turn that it makes, free and laden. */
  pace(figure: F): number;
  ladenPace(figure: F): number;
}

/** One marker's way home. */
export interface LootRun<F extends CommonFigure = CommonFigure> {
  readonly at: Point;
  readonly turns: number;
  readonly carrier?: FigureForecast<F>;
}

/** A side's loot runs, the quickest first. Each marker that is lying has a runner of its own, while there are enough. */
export function lootRunsOf<F extends CommonFigure>(
  scene: CommonScene<F>,
  { sides, walk }: Forecast<F>,
  side: Side,
  carrying: LootCarrying<F>,
): LootRun<F>[] {
  if (!scene.battle.takesLoot[side]) return [];
  const runs: LootRun<F>[] = [];
  let runners: F[] = [];
  for (const forecast of sides[side]) {
    const { figure, locked } = forecast;
    if (figure.marker !== NONE) {
      const way = walk(figure, homeOf(scene, figure, figure.base.outer)) + 0.5;
      runs.push({
        at: figure.base,
        turns: Math.min(way / carrying.ladenPace(figure) + 2 * locked, TURNS_OUT_OF_REACH),
        carrier: forecast,
      });
    } else if (carrying.fetches(figure)) runners.push(figure);
  }
  const fromHome = (at: Point): number =>
    distanceFromEdge(scene.battle.ground.table, scene.state.edges[side] ?? "south", at);
  for (const at of rankedBy(lyingMarkers(scene), (marker) => -fromHome(marker))) {
    const runner = nearestTo(at, runners);
    const fetching = runner
      ? walk(runner, at) / carrying.pace(runner) + 2 * Math.min(runner.foes.length, 1)
      : TURNS_OUT_OF_REACH;
    runs.push({
      at,
      turns: Math.min(0.5 + fetching + (runner ? fromHome(at) / carrying.ladenPace(runner) : 0), TURNS_OUT_OF_REACH),
    });
    if (runners.length > 1) runners = runners.filter((figure) => figure !== runner);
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
