// The score that each side is heading for, by the scenario's terms.
import type { CommonScene } from "../../rules/common.ts";
import { placeFor } from "../../rules/places.ts";
import { costOf, termsFor } from "../../rules/scoring.ts";
import { type Both, enemyOf, SIDES, type Side } from "../../state/side.ts";
import { distanceOutside, type Region } from "../../table/area.ts";
import type { FigureForecast, Forecast } from "./forecast.ts";
import type { Features } from "./linear.ts";
import { type LootRun, lootProgress } from "./loot.ts";
import { clamp01, lead, squash } from "./scaling.ts";

/** A side's cost in a place, within a move of it, and weighted by how far it has to come. */
interface CostNearPlace {
  readonly inside: number;
  readonly near: number;
  readonly coming: number;
}

function costNear(scene: CommonScene, place: Region, forecasts: readonly FigureForecast[]): CostNearPlace {
  let [inside, near, coming] = [0, 0, 0];
  for (const { figure, combat, survival, locked } of forecasts) {
    const outside = distanceOutside(place, figure.base);
    const cost = combat.cost * survival;
    if (outside === 0 && scene.battle.holdsGround(figure)) inside += cost;
    near += outside === 0 ? cost : cost * (1 - locked) * clamp01(combat.reach - outside);
    coming += cost / (1 + outside / (combat.reach + 1));
  }
  return { inside, near, coming };
}

/** The cost that a side can expect to have in a place when the game ends. */
function costArriving(place: Region, forecasts: readonly FigureForecast[], turnsLeft: number): number {
  let cost = 0;
  for (const { figure, combat, survival, locked } of forecasts) {
    const outside = distanceOutside(place, figure.base);
    const slack = (turnsLeft - 2 * locked) * combat.reach * 0.7 - outside;
    cost += combat.cost * survival * (outside === 0 ? 1 : 0.9 * clamp01(slack / (combat.reach + 1)));
  }
  return cost;
}

function weightedCost(forecasts: readonly FigureForecast[], share: (forecast: FigureForecast) => number): number {
  return forecasts.reduce((cost, forecast) => cost + forecast.combat.cost * share(forecast), 0);
}

/** The first seat's lead in score, and the points that could yet change it. */
class ScoreTotals {
  lead = 0;
  atStake = 1e-9;
  holding = 0;
  inside = 0;
  near = 0;
  coming = 0;

  add(scene: CommonScene, { sides, diceToCome, turnsLeft }: Forecast, side: Side, lootRuns: readonly LootRun[]): void {
    const sign = side === 0 ? 1 : -1;
    const [own, theirs] = [sides[side], sides[enemyOf(side)]];
    const shareToCome = turnsLeft / (turnsLeft + 3);
    for (const { timesCost } of termsFor(scene, side, "kills")) {
      this.lead += sign * timesCost * weightedCost(theirs, ({ survival }) => 1 - survival);
      this.atStake += (Math.abs(timesCost) * shareToCome * weightedCost(theirs, ({ survival }) => survival)) / 2 + 2;
    }
    for (const { place, points, fromTurn } of termsFor(scene, side, "holding")) {
      const region = placeFor(scene, side, place);
      const [ours, enemy] = [costNear(scene, region, own), costNear(scene, region, theirs)];
      const holds = ours.inside === 0 ? 0 : 0.5 + squash(6 * lead(ours.inside, enemy.inside, 1)) / 2;
      if (diceToCome && scene.state.turn >= fromTurn) this.lead += sign * points * holds;
      const stake = points * Math.min(turnsLeft, scene.battle.scenario.turns - fromTurn + 1);
      this.atStake += Math.abs(stake) / 2 + Math.abs(points) / 8;
      this.holding += sign * stake * holds;
      this.inside += sign * stake * lead(ours.inside, enemy.inside, 30);
      this.near += sign * stake * lead(ours.near, enemy.near, 30);
      this.coming += sign * stake * lead(ours.coming, enemy.coming, 10);
    }
    for (const { place, timesCost } of termsFor(scene, side, "reaching")) {
      this.lead += sign * timesCost * (1 - shareToCome) * costArriving(placeFor(scene, side, place), own, turnsLeft);
    }
    for (const { place } of termsFor(scene, side, "share")) {
      const whole = costOf(scene, scene.battle.members[side]);
      this.lead +=
        (sign * 100 * (1 - shareToCome) * costArriving(placeFor(scene, side, place), own, turnsLeft)) / whole;
      this.atStake += 2 + 50 * shareToCome;
    }
    for (const { points } of lootRuns.length > 0 ? termsFor(scene, side, "loot") : []) {
      this.lead += sign * points * lootProgress(lootRuns, turnsLeft);
      this.atStake += (Math.abs(points) * (shareToCome * lootRuns.length + 1)) / 4;
    }
  }
}

/** `lootRuns` are each side's, where loot is to count toward the score. */
export function objectiveFeatures(
  scene: CommonScene,
  forecast: Forecast,
  lootRuns?: Both<readonly LootRun[]>,
): Features {
  const totals = new ScoreTotals();
  for (const side of SIDES) totals.add(scene, forecast, side, lootRuns?.[side] ?? []);
  const { terms } = scene.state;
  const ahead = totals.atStake < 1e-6 ? 0 : (totals.lead + terms[0].score - terms[1].score) / totals.atStake;
  return {
    score: squash(ahead),
    scoreClose: squash(3 * ahead),
    scoreSettled: squash((ahead * ahead * ahead) / 2),
    holding: totals.holding / totals.atStake,
    inPlace: totals.inside / totals.atStake,
    nearPlace: totals.near / totals.atStake,
    comingToPlace: totals.coming / totals.atStake,
  };
}
