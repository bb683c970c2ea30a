import { contextFeatures } from "../../../agents/value/context.ts";
import type { FigureForecast } from "../../../agents/value/forecast.ts";
import { type Features, logistic, type PositionFeatures } from "../../../agents/value/linear.ts";
import { expectedLosses, materialFeatures, mightOnTable } from "../../../agents/value/material.ts";
import { objectiveFeatures } from "../../../agents/value/objectives.ts";
import { clamp01, lead } from "../../../agents/value/scaling.ts";
import { threatFeatures } from "../../../agents/value/threats.ts";
import { gap } from "../../../geometry/gap.ts";
import { nearestTo } from "../../../rules/figures.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { couchesLance } from "../rules/charge.ts";
import { chanceUnder } from "../rules/die-chances.ts";
import { isMounted } from "../rules/models.ts";
import { lossesToSpare } from "../rules/pluck.ts";
import type { Model, Scene } from "../rules/state.ts";
import { type FeudalForecast, forecastOf } from "./forecast.ts";
import { prizesInSight } from "./prizes.ts";

/** How near a warband is to heading for the hills. */
class Morale {
  /** The losses that it can expect to have to spare. */
  readonly spare: number;
  /** The chance that it must test next turn, and that it would fail. */
  readonly tests: number;
  readonly fails: number;
  /** The models that have yet to come on. */
  readonly late: number;

  constructor(scene: Scene, side: Side, forecasts: readonly FigureForecast<Model>[]) {
    let [losses, variance, best, led, ledPluck] = [0, 0, 0, 0, 0];
    for (const { figure, combat, survival } of forecasts) {
      losses += 1 - survival;
      variance += survival * (1 - survival);
      if (combat.leader) [led, ledPluck] = [survival, figure.pluck + figure.power];
      else best = Math.max(best, figure.pluck);
    }
    const toSpare = lossesToSpare(scene, side);
    const failing = (pluck: number): number => chanceUnder(scene.battle.data.rolls.pluck - pluck);
    this.spare = toSpare - losses;
    this.tests = toSpare <= 0 ? 1 : logistic((1.7 * (0.5 - this.spare)) / Math.sqrt(variance + 0.02));
    this.fails = led * failing(ledPluck) + (1 - led) * failing(best);
    this.late = scene.battle.members[side].filter((id) => scene.state.figures[id].presence === "reserve").length;
  }

  /** About how many more turns it will stay. */
  get stay(): number {
    return Math.max(this.spare, 0) + 1 / (this.fails + 0.15);
  }
}

function moraleFeatures(own: Morale, theirs: Morale): Features {
  return {
    spare: lead(Math.max(own.spare, 0), Math.max(theirs.spare, 0), 2),
    stay: lead(own.stay, theirs.stay, 0),
    testing: own.tests - theirs.tests,
    fleeing: own.tests * own.fails - theirs.tests * theirs.fails,
    reserves: (own.late - theirs.late) / 10,
  };
}

function ownFeatures(scene: Scene, forecast: FeudalForecast, total: number): Features {
  const features = { power: 0, mounted: 0, down: 0, downInReach: 0, lanceReady: 0 };
  const models = forecast.sides.map((side) => side.map(({ figure }) => figure));
  for (const side of forecast.sides) {
    for (const { figure, combat, might, survival, locked } of side) {
      const share = (figure.side === 0 ? 1 : -1) / total;
      features.power += share * figure.power * survival;
      if (isMounted(figure)) features.mounted += share * might;
      const lance = couchesLance(figure);
      if (figure.stance === "standing" && !lance) continue;
      const enemy = nearestTo(figure.base, models[enemyOf(figure.side)]);
      const apart = enemy ? gap(figure.base, enemy.base) : Infinity;
      if (lance) {
        const runUp = clamp01(apart - combat.reach / 2 + 1) * clamp01(combat.reach - apart);
        features.lanceReady += share * combat.meleeHits * survival * (1 - locked) * runUp;
      } else {
        features.down += share * might;
        features.downInReach += share * might * clamp01((8 - apart) / 2);
      }
    }
  }
  return {
    ...features,
    fightsWon: forecast.wins / total,
    floored: forecast.floored / total,
    hitsOnRiders: forecast.hitsOnRiders / total,
    hadTheDrop: scene.state.first === 0 ? 1 : -1,
  };
}

/** What the value function sees once both sides have moved. Each feature has one weight that always counts, and one for near a rout. */
export function positionFeaturesOf(scene: Scene): PositionFeatures {
  const { battle } = scene;
  const forecast = forecastOf(scene);
  const total = mightOnTable(forecast);
  const [own, theirs] = [new Morale(scene, 0, forecast.sides[0]), new Morale(scene, 1, forecast.sides[1])];
  const soon = 1 / (1 + forecast.turnsLeft / 2);
  const { score, scoreClose } = objectiveFeatures(scene, forecast);
  return {
    features: [
      materialFeatures(forecast, total),
      threatFeatures(battle.ground, forecast, total),
      { score: score * soon, scoreClose: scoreClose * soon },
      moraleFeatures(own, theirs),
      ownFeatures(scene, forecast, total),
    ],
    blend: [1, 1 / (1 + Math.max(Math.min(own.spare, theirs.spare), 0) / 2)],
    context: () => contextFeatures(scene, forecast, total),
    prizesOf: (side) => prizesInSight(scene, forecast, side),
    lossesOf: (side) => expectedLosses(scene, forecast, side),
  };
}
