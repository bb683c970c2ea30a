// How a race for loot stands.

import type { FigureForecast, Forecast } from "../../../agents/value/forecast.ts";
import type { Features } from "../../../agents/value/linear.ts";
import { type LootCarrying, type LootRun, lootRunsOf, TURNS_OUT_OF_REACH } from "../../../agents/value/loot.ts";
import { clamp01, lead, squash } from "../../../agents/value/scaling.ts";
import { distance, type Point } from "../../../geometry/point.ts";
import { homeOf } from "../../../rules/edges.ts";
import type { Scenario } from "../../../state/scenario.ts";
import { enemyOf, SIDES } from "../../../state/side.ts";
import { CARRIER_MOVE } from "../rules/loot.ts";
import type { Figure, Scene } from "../rules/state.ts";

export const raider: LootCarrying<Figure> = {
  fetches: ({ profile, fleeing }) => profile.infantry && !fleeing,
  pace: ({ profile }) => profile.move,
  ladenPace: () => CARRIER_MOVE,
};

/** Whether carrying off loot wins outright and nothing else scores. Elsewhere loot is only a part of the score. */
export function isRaid({ markers, scoring, seats }: Scenario): boolean {
  const canWinAtOnce = seats.some(({ winsAt }) => winsAt !== undefined);
  return markers.length > 0 && canWinAtOnce && scoring.every((term) => term.for === "loot");
}

function mightNear(forecasts: readonly FigureForecast[], point: Point): number {
  return forecasts.reduce(
    (sum, { might, figure }) => sum + might * clamp01((14 - distance(figure.base, point)) / 10),
    0,
  );
}

/** Roughly the chance that no defender gets to a carrier in time. */
function escapeChance(scene: Scene, { carrier, turns }: LootRun<Figure>, defenders: readonly FigureForecast[]): number {
  if (!carrier) return 0;
  const home = homeOf(scene, carrier.figure, carrier.figure.base.outer);
  let clear = carrier.survival * (1 - carrier.locked);
  for (const { figure, combat, locked } of defenders) {
    const late = distance(figure.base, home) / combat.reach + 2 * locked - turns;
    clear *= 0.3 + 0.7 * clamp01(late + 0.5);
  }
  return clear;
}

export function raidFeatures(scene: Scene, forecast: Forecast<Figure>): Features {
  const features = {
    raider: 0,
    lootHome: 0,
    lootHeld: 0,
    lootNear: 0,
    lootLast: 0,
    lootInTime: 0,
    lootTimeToSpare: 0,
    lootEscort: 0,
    lootClear: 0,
    raidersLeft: 0,
  };
  const { battle, state } = scene;
  if (!isRaid(battle.scenario)) return features;
  for (const side of SIDES) {
    if (!battle.takesLoot[side]) continue;
    const sign = side === 0 ? 1 : -1;
    const [raiders, defenders] = [forecast.sides[side], forecast.sides[enemyOf(side)]];
    const { loot, score } = state.terms[side];
    const points = battle.scenario.scoring.reduce((sum, term) => sum + (term.for === "loot" ? term.points : 0), 0);
    const toWin = Math.ceil(((battle.scenario.seats[side].winsAt ?? Infinity) - score) / Math.max(points, 1e-9));
    const runs = lootRunsOf(scene, forecast, side, raider).slice(0, Math.max(toWin, 1));
    const share = sign / Math.max(loot + runs.length, 1);
    features.raider += sign;
    features.lootHome += share * loot;
    for (const run of runs) {
      features.lootHeld += share * (run.carrier?.survival ?? 0);
      features.lootNear += share / (1 + run.turns / 3);
      features.lootEscort += share * lead(mightNear(raiders, run.at), mightNear(defenders, run.at), 1);
      features.lootClear += share * escapeChance(scene, run, defenders);
    }
    const last = runs.at(-1)?.turns ?? TURNS_OUT_OF_REACH;
    features.lootLast += sign / (1 + last / 3);
    features.lootInTime += sign * squash(forecast.turnsLeft - last);
    features.lootTimeToSpare += sign * squash((forecast.turnsLeft - last) / 5);
    features.raidersLeft += sign / (1 + raiders.reduce((sum, { survival }) => sum + survival, 0));
  }
  return features;
}
