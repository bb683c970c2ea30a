// Where a scenario draws the sides to. The default deployment faces that way, so this is part of the rules.

import { bestBy } from "../arrays/ranking.ts";
import { directionTo, distance, offset, type Point } from "../geometry/point.ts";
import { type Scenario, worthOf } from "../state/scenario.ts";
import { type Both, enemyOf, forBoth, type Side } from "../state/side.ts";
import { type Area, inRegion, nearestRim, type Region } from "../table/area.ts";
import { centreOf, distanceFromEdge, type Edge } from "../table/table.ts";
import type { CommonFigure, CommonScene, Exit } from "./common.ts";
import { edgeOfExit } from "./edges.ts";
import { lyingMarkers } from "./markers.ts";
import { placeFor } from "./places.ts";
import { termsFor, turnsLeftIn } from "./scoring.ts";

/** The place that pays most for holding, to this side or, failing that, to the enemy; or else the one to share in. */
export function placeToHold(scene: CommonScene, side: Side): Region | undefined {
  const goal = goalsOf(scene)[side];
  return goal && placeFor(scene, goal.side, goal.place);
}

interface Goal {
  readonly side: Side;
  readonly place: Area;
}

const goals = new WeakMap<Scenario, Both<Goal | undefined>>();

/** Bots ask at every move, so the scenario's terms are gone through once. */
function goalsOf(scene: CommonScene): Both<Goal | undefined> {
  let found = goals.get(scene.battle.scenario);
  if (!found) {
    found = forBoth((side) => goalOf(scene, side));
    goals.set(scene.battle.scenario, found);
  }
  return found;
}

function goalOf(scene: CommonScene, side: Side): Goal | undefined {
  for (const holder of [side, enemyOf(side)]) {
    const term = bestBy(termsFor(scene, holder, "holding"), ({ points }) => points, 0);
    if (term) return { side: holder, place: term.place };
  }
  const [share] = termsFor(scene, side, "share");
  return share && { side, place: share.place };
}

/** The place where a side's figures score most for ending the game. */
export function placeToReach(scene: CommonScene, side: Side): Region | undefined {
  const term = bestBy(termsFor(scene, side, "reaching"), ({ timesCost }) => timesCost, 0);
  return term && placeFor(scene, side, term.place);
}

/** The edge by which a figure scores most for leaving, and of equals the nearest. */
export function edgeToLeaveBy(scene: CommonScene, { id, side, base }: CommonFigure): Edge | undefined {
  const { exits, roster, ground } = scene.battle;
  const merit = (exit: Exit): number =>
    worthOf(exit, roster[id].cost) - distanceFromEdge(ground.table, edgeOfExit(scene, side, exit), base) / 1000;
  const exit = exits && bestBy(exits[side], merit, 0);
  return exit && edgeOfExit(scene, side, exit);
}

/** Whether a figure should make for an edge or a place now: it is all that scores for its side, or time is short. */
export function isTimeToRun(scene: CommonScene, { side }: CommonFigure, moves: number): boolean {
  const { scoring } = scene.battle.scenario;
  const isRace = scoring.every(
    (term) => ["reaching", "leaving", "surviving"].includes(term.for) || (term.side ?? side) !== side,
  );
  return isRace || turnsLeftIn(scene) <= Math.ceil(moves);
}

/** A point some way inside a region, by its nearest border. */
export function pointInside(region: Region, from: Point, depth: number): Point {
  const rim = nearestRim(region, from);
  const way = inRegion(region, from) && region.margin === 0 ? directionTo(rim, from) : directionTo(from, rim);
  const point = offset(rim, way, depth - region.margin);
  return inRegion(region, point) ? point : region.centre;
}

/** Where the fighting is likely to be: at the loot, the place to hold, or the middle of the table. */
export function likelyBattleground(scene: CommonScene, side: Side, from: Point): Point {
  const marker = bestBy(lyingMarkers(scene), (at) => -distance(from, at));
  return marker ?? placeToHold(scene, side)?.centre ?? centreOf(scene.battle.ground.table);
}
