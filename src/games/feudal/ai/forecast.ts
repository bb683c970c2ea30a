// The odds of a turn's shooting and fighting, worked out from where the models have moved to.

import { type CombatStats, FigureForecast, type Forecast } from "../../../agents/value/forecast.ts";
import { bestBy, rankedBy } from "../../../arrays/ranking.ts";
import { figuresOf, inMelee } from "../../../rules/figures.ts";
import { enemyOf, forBoth } from "../../../state/side.ts";
import { routeCost } from "../../../table/route-map.ts";
import { cannotRetreat } from "../rules/blows.ts";
import { expectation, woundChance } from "../rules/die-chances.ts";
import { inReach, REACH } from "../rules/engagement.ts";
import { canSupport, drawWinnerOf, rollsDice } from "../rules/fight.ts";
import { diceChances, hitsBetween, NO_DICE, pooled, type Scores } from "../rules/fight-chances.ts";
import { isAbove } from "../rules/fight-dice.ts";
import { attackDiceOf, HITS_WHEN_BLOCKED } from "../rules/fight-roll.ts";
import { lineOfShot } from "../rules/line-of-shot.ts";
import { isMounted, isPrisoner, isReady, modelsOf } from "../rules/models.ts";
import { mobilityFor, paceOf } from "../rules/move-rules.ts";
import type { Arm } from "../rules/profile.ts";
import { type InTheWay, shotsOf, toHitTest } from "../rules/roll-chains.ts";
import { targetFault, weaponFault } from "../rules/shooting.ts";
import { splitBy } from "../rules/splitting.ts";
import type { Model, Scene } from "../rules/state.ts";
import { blowChance, shotExpectation } from "../rules/wound-chances.ts";
import { likelyArm, woundWorth } from "./estimates.ts";

type ModelForecast = FigureForecast<Model>;

/** The Strength and Grit of a common man, against which a model's own are rated. */
const COMMON_STRENGTH = 3;
const COMMON_GRIT = 4;

/** Lines are the costly part of a forecast, so a shooter looks at only its best few targets. */
const TARGETS_TRIED = 3;

/** The forecast, with what the first seat can expect to gain over the second short of wounds. */
export interface FeudalForecast extends Forecast<Model> {
  /** Fights won. */
  readonly wins: number;
  /** Enemies ridden down. */
  readonly floored: number;
  /** Hits on riders, which may fall on the horse. */
  readonly hitsOnRiders: number;
}

/** A wound on a horse counts for this share of one on its rider. */
const MOUNT_WOUND = 0.5;

/** One side's dice in a fight. */
interface Pool {
  readonly scores: Scores;
  /** The chance that one of its Hits wounds. */
  readonly wounds: number;
}

export function combatStatsOf(scene: Scene, model: Model): CombatStats {
  const { data } = scene.battle;
  const { profile } = model;
  const arm = likelyArm(model, model.charge);
  const rating = (weapon: Arm, source: "fight" | "shot"): number =>
    3 * woundChance(data, weapon.strength, COMMON_GRIT, source, weapon);
  const missile: Arm | undefined = profile.missiles[0];
  const shotsOnTarget = missile ? shotsOf(missile) * expectation(toHitTest(profile, missile), 1, 0) : 0;
  const { mean, parried } = diceChances(profile, arm, profile.attacks);
  return {
    cost: profile.cost,
    lives: Math.max(model.wounds, 1) + model.faith / 2,
    fullLives: profile.wounds + profile.faith / 2,
    meleeHits: mean * (0.5 + rating(arm, "fight") / 2),
    missileHits: missile ? (shotsOnTarget * rating(missile, "shot") * missile.range) / 48 : 0,
    hitsPerWound: (1 + parried) / Math.max(woundChance(data, COMMON_STRENGTH, profile.grit, "shot"), 0.1),
    reach: paceOf(scene, model) / (model.stance === "standing" ? 1 : 2) + REACH,
    range: missile?.range ?? 0,
    leader: profile.rank === "lord",
  };
}

class Forecaster {
  readonly sides: Forecast<Model>["sides"];
  wins = 0;
  floored = 0;
  hitsOnRiders = 0;
  private readonly scene: Scene;
  private readonly byId: (ModelForecast | undefined)[] = [];
  private supporters: Model[] = [];

  constructor(scene: Scene) {
    this.scene = scene;
    this.sides = forBoth((side) =>
      figuresOf(scene, side)
        .filter((model) => !isPrisoner(model))
        .map((model) => new FigureForecast(model, combatStatsOf(scene, model))),
    );
    for (const side of this.sides) {
      for (const forecast of side) {
        this.byId[forecast.figure.id] = forecast;
        if (canSupport(forecast.figure)) this.supporters.push(forecast.figure);
      }
    }
  }

  shoot(shooter: Model): void {
    const { scene } = this;
    const { profile } = shooter;
    if (profile.missiles.length === 0 || shooter.shot || !isReady(shooter) || inMelee(shooter)) return;
    const arm = profile.missiles.find((missile) => !weaponFault(shooter, missile));
    if (!arm) return;
    const harm = (target: Model, line: readonly InTheWay[]): number =>
      shotExpectation(scene, shooter, arm, target, line, ({ id }, onMount) =>
        id !== target.id ? 0 : onMount ? MOUNT_WOUND : 1,
      );
    const open = this.sides[enemyOf(shooter.side)].filter(
      ({ figure }) => !inMelee(figure) && !targetFault(scene, shooter, figure, arm),
    );
    const ranked = rankedBy(open, ({ figure, survival }) => harm(figure, []) * woundWorth(figure) * survival);
    for (const target of ranked.slice(0, TARGETS_TRIED)) {
      const line = lineOfShot(scene, shooter, target.figure);
      if (!line) continue;
      const shots = shotsOf(arm);
      const chance = harm(target.figure, line);
      for (let shot = 0; shot < shots; shot++) target.risk(1 - chance, chance, 0);
      target.shotFor += shots * chance;
      return;
    }
  }

  fight(ids: readonly number[]): void {
    const models = modelsOf(this.scene, ids);
    const [first, second] = forBoth((side) => models.filter((model) => model.side === side));
    const [own, theirs] = [this.poolOf(first, second), this.poolOf(second, first)];
    const [won, lost] = hitsBetween(own.scores, theirs.scores, drawWinnerOf(first, second));
    const decided = this.strike(first, own, second, won, 1) + this.strike(second, theirs, first, lost, -1);
    for (const { id } of models) {
      const forecast = this.byId[id];
      if (forecast) forecast.locked = 1 - decided;
    }
  }

  private poolOf(models: readonly Model[], enemies: readonly Model[]): Pool {
    const { scene } = this;
    const victim = this.victimOf(enemies).profile;
    let scores = NO_DICE;
    let [successes, wounds] = [0, 0];
    for (const model of models) {
      if (!rollsDice(model)) continue;
      const { profile, onset } = model;
      const arm = likelyArm(model, model.charge);
      const supporter = this.supporters.find(
        ({ side, base }) => side === model.side && inReach(scene, base, model.base),
      );
      if (supporter) this.supporters = this.supporters.filter((other) => other !== supporter);
      const dice = attackDiceOf(profile, arm, {
        onset,
        higher: isAbove(scene, model, enemies),
        supported: supporter !== undefined,
      });
      const chances = diceChances(profile, arm, dice);
      scores = pooled(scores, chances.scores);
      successes += chances.mean;
      if (model.stance === "standing") wounds += chances.mean * blowChance(scene, model, arm, victim);
    }
    return { scores, wounds: successes === 0 ? 0 : wounds / successes };
  }

  private victimOf(losers: readonly Model[]): Model {
    return losers.length === 1
      ? losers[0]
      : (bestBy(losers, (model) => woundWorth(model) / model.profile.grit) ?? losers[0]);
  }

  /** Deals the winners' Hits, given the chance of each number of them, and gives their chance of winning. */
  private strike(
    winners: readonly Model[],
    pool: Pool,
    losers: readonly Model[],
    hits: readonly number[],
    sign: number,
  ): number {
    const victim = this.victimOf(losers);
    const each = cannotRetreat(victim) ? HITS_WHEN_BLOCKED : 1;
    const [wound, noWound] = [pool.wounds, 1 - pool.wounds];
    let [none, one, two] = [1, 0, 0];
    let [wins, expected, riskNone, riskOne, riskTwo] = [hits[0], 0, hits[0], 0, 0];
    for (let count = 1; count < hits.length; count++) {
      for (let roll = 0; roll < each; roll++)
        [none, one, two] = [none * noWound, one * noWound + none * wound, two * noWound + one * wound];
      wins += hits[count];
      expected += hits[count] * count;
      riskNone += hits[count] * none;
      riskOne += hits[count] * one;
      riskTwo += hits[count] * two;
    }
    this.byId[victim.id]?.risk(1 - wins + riskNone, riskOne, riskTwo);
    this.wins += sign * wins;
    if (isMounted(victim)) this.hitsOnRiders += sign * expected;
    else if (winners.some(isMounted)) this.floored += sign * wins * losers.length;
    return wins;
  }
}

export function forecastOf(scene: Scene): FeudalForecast {
  const { turn, phase } = scene.state;
  const diceToCome = phase !== "drop";
  const forecaster = new Forecaster(scene);
  const { sides } = forecaster;
  if (phase === "shoot") for (const side of sides) for (const { figure } of side) forecaster.shoot(figure);
  if (diceToCome) for (const fight of splitBy(scene, () => 0)) forecaster.fight(fight);
  return {
    sides,
    diceToCome,
    turnsLeft: scene.battle.scenario.turns - (diceToCome ? turn : turn - 1),
    walk: (model, to) => routeCost(mobilityFor(scene, model).planner, model.base, to),
    wins: forecaster.wins,
    floored: forecaster.floored,
    hitsOnRiders: forecaster.hitsOnRiders,
  };
}
