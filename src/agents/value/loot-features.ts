// How a race for loot stands, where loot scores.

import type { Point } from "../../geometry/point.ts";
import { distance } from "../../geometry/point.ts";
import { homeOf } from "../../rules/edges.ts";
import { termsFor } from "../../rules/scoring.ts";
import type { Both, Side } from "../../state/side.ts";
import { enemyOf, SIDES } from "../../state/side.ts";
import type { Combatant } from "./combatant.ts";
import type { FeatureWriter } from "./feature-writer.ts";
import type { LootRun } from "./loot.ts";
import type { Position } from "./position.ts";
import { clamp01, lead, squash } from "./scaling.ts";

export const LOOT_FIGURE_FEATURES = 4;
export const LOOT_SIDE_FEATURES = 9;

function mightNear(side: readonly Combatant[], point: Point): number {
  let might = 0;
  for (const self of side) might += self.mightLeft * clamp01((14 - distance(self.figure.base, point)) / 10);
  return might;
}

/** Roughly the chance that no defender gets to a carrier in time. */
function escapeChance({ scene }: Position, { carrier, turns }: LootRun, defenders: readonly Combatant[]): number {
  if (!carrier) return 0;
  const home = homeOf(scene, carrier.figure, carrier.figure.base.outer);
  let clear = carrier.survival * (1 - carrier.locked);
  for (const { figure, combat, locked, mayMove } of defenders) {
    const late = distance(figure.base, home) / (combat.reach + 0.1) + 2 * locked - Number(mayMove) - turns;
    clear *= 0.3 + 0.7 * clamp01(late + 0.5);
  }
  return clear;
}

/** `runs` are both sides'. */
export function describeLootOfFigure(
  self: Combatant,
  runs: Both<readonly LootRun[]>,
  into: Float32Array,
  from: number,
): number {
  let at = from;
  const { side, base } = self.figure;
  let carrying = Infinity;
  let toLying = Infinity;
  let toCarrier = Infinity;
  for (const owner of SIDES) {
    for (const { at: place, carrier, turns } of runs[owner]) {
      if (carrier === self) carrying = turns;
      else if (carrier) toCarrier = Math.min(toCarrier, distance(base, place));
      else toLying = Math.min(toLying, distance(base, place));
    }
  }
  const isRaider = runs[side].length > 0;
  into[at++] = 2 / (1 + carrying / 3);
  into[at++] = isRaider ? 1 / (1 + toLying / 6) : 0;
  into[at++] = isRaider ? 0 : 1 / (1 + toLying / 6);
  into[at++] = (isRaider ? 1 : -1) / (1 + toCarrier / 6);
  return at;
}

export function describeLootOfSide(position: Position, side: Side, all: readonly LootRun[], out: FeatureWriter): void {
  if (all.length === 0) {
    for (let count = 0; count < LOOT_SIDE_FEATURES; count++) out.put(0);
    return;
  }
  const { scene, sides, turnsLeft } = position;
  const { loot, score } = scene.state.terms[side];
  const points = termsFor(scene, side, "loot").reduce((total, term) => total + term.points, 0);
  const toWin = Math.ceil(((scene.battle.scenario.seats[side].winsAt ?? Infinity) - score) / Math.max(points, 1e-9));
  const runs = all.slice(0, Math.max(toWin, 1));
  const share = 1 / (loot + runs.length);
  let held = 0;
  let near = 0;
  let escort = 0;
  let clear = 0;
  for (const run of runs) {
    held += share * (run.carrier?.survival ?? 0);
    near += share / (1 + run.turns / 3);
    escort += share * lead(mightNear(sides[side], run.at), mightNear(sides[enemyOf(side)], run.at), 1);
    clear += share * escapeChance(position, run, sides[enemyOf(side)]);
  }
  const last = runs[runs.length - 1].turns;
  out.put(1);
  out.put(share * loot);
  out.put(held);
  out.put(2 * near);
  out.put(escort);
  out.put(clear);
  out.put(2 / (1 + last / 3));
  out.put(squash(turnsLeft - last));
  out.put(squash((turnsLeft - last) / 5));
}
