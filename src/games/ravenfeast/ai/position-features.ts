import { contextFeatures } from "../../../agents/value/context.ts";
import type { Forecast } from "../../../agents/value/forecast.ts";
import type { Features, PositionFeatures } from "../../../agents/value/linear.ts";
import { type LootRun, lootProgress, lootRunsOf } from "../../../agents/value/loot.ts";
import { expectedLosses, materialFeatures, mightOnTable } from "../../../agents/value/material.ts";
import { objectiveFeatures } from "../../../agents/value/objectives.ts";
import { threatFeatures } from "../../../agents/value/threats.ts";
import { forBoth, type Side } from "../../../state/side.ts";
import { moraleFailChance } from "../rules/chances.ts";
import { inShieldwall } from "../rules/figures.ts";
import { mayShootOrCast } from "../rules/shooting.ts";
import type { Figure, Scene } from "../rules/state.ts";
import { forecastOf } from "./forecast.ts";
import { rankedCastings } from "./menu/spells.ts";
import { isRaid, raider, raidFeatures } from "./raid-features.ts";

/** About the points that one unit of might costs. */
const POINTS_PER_MIGHT = 18;

function ravenfeastFeatures(scene: Scene, { sides }: Forecast<Figure>, total: number): Features {
  const { figures, phase, halved } = scene.state;
  const features = {
    spell: 0,
    walled: 0,
    walledInMelee: 0,
    brittle: 0,
    routing: 0,
    commanders: 0,
    halved: Number(halved[0]) - Number(halved[1]),
  };
  for (const side of sides) {
    for (const { figure, might, survival, locked, routs } of side) {
      const sign = figure.side === 0 ? 1 : -1;
      const share = (sign * might) / total;
      const { profile } = figure;
      const fails = moraleFailChance(figures[figure.chief]);
      if (inShieldwall(figure)) {
        features.walled += share;
        features.walledInMelee += share * locked;
      }
      features.brittle += share * fails * fails;
      features.routing += share * routs;
      if (profile.commands) features.commanders += sign * survival;
      if (phase === "magic" && profile.spells.length > 0 && mayShootOrCast(figure)) {
        features.spell +=
          (sign * Math.max(rankedCastings(scene, figure)[0]?.worth ?? 0, 0)) / (POINTS_PER_MIGHT * total);
      }
    }
  }
  return features;
}

/** What the value function sees once both sides have moved. `blend` mixes its three sets of weights: for any position, late in the game, and in a raid. */
export function positionFeaturesOf(scene: Scene): PositionFeatures {
  const { battle, state } = scene;
  const forecast = forecastOf(scene);
  const total = mightOnTable(forecast);
  const played = 1 - forecast.turnsLeft / battle.scenario.turns;
  const isInRaid = isRaid(battle.scenario);
  const runsFor = (side: Side): LootRun[] => lootRunsOf(scene, forecast, side, raider);
  return {
    features: [
      materialFeatures(forecast, total),
      threatFeatures(battle.ground, forecast, total),
      objectiveFeatures(scene, forecast, isInRaid ? undefined : forBoth(runsFor)),
      raidFeatures(scene, forecast),
      ravenfeastFeatures(scene, forecast, total),
    ],
    blend: [1, played * played, Number(isInRaid)],
    context: () => contextFeatures(scene, forecast, total),
    prizesOf: (side) => state.terms[side].loot + lootProgress(runsFor(side), forecast.turnsLeft),
    lossesOf: (side) => expectedLosses(scene, forecast, side),
  };
}
