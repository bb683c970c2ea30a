// Quick estimates of how a fight or a shot will go, in pounds, for ranking candidates.

import { bestBy, rankedBy, tieBreak } from "../../../rules/ranking.ts";
import { NONE } from "../../../state/game-state.ts";
import type { ActionOf, Blow } from "../rules/action.ts";
import { chanceOf, woundChance } from "../rules/chances.ts";
import { opponentsIn, rollsDice } from "../rules/fight.ts";
import { attackNeed, mustConfirm, parries, parryNeed, strengthOf, throwsRiders } from "../rules/fight-roll.ts";
import { chanceToPass, type Obstruction } from "../rules/line-of-shot.ts";
import { isMounted, modelsOf } from "../rules/models.ts";
import type { Arm } from "../rules/profile.ts";
import { shotNeed } from "../rules/roll-chains.ts";
import type { Model, Scene } from "../rules/state.ts";
import { hitsToDeal, strikersOf } from "../rules/strikers.ts";
import type { Victory } from "../rules/task.ts";

/** Every model counts alike toward Head for the Hills, so each is worth this much whatever it cost. */
const MODEL_WORTH = 10;
const LEADER_WORTH = 20;
const LOOT_WORTH = 5;

/** What bringing down a mount is worth. */
const UNHORSING_WORTH = 9;

export function woundWorth({ profile, wounds, faith, marker }: Model): number {
  if (profile.kind !== "warrior") return 0;
  const whole =
    MODEL_WORTH +
    profile.cost * 0.7 +
    (profile.rank === "lord" ? LEADER_WORTH : 0) +
    (marker === NONE ? 0 : LOOT_WORTH);
  return whole / (wounds + faith / 2);
}

function hitWorth(
  scene: Scene,
  arm: Arm,
  strength: number,
  target: Model,
  manner: "fight" | "shot",
  mount: boolean,
): number {
  const { data, profiles } = scene.battle;
  const grit = mount ? profiles[target.mount].grit : target.profile.grit;
  return woundChance(data, strength, grit, manner, arm) * (mount ? UNHORSING_WORTH : woundWorth(target));
}

export function blowWorth(scene: Scene, by: Model, arm: Arm, target: Model, charge = by.charge): number {
  const strength = strengthOf(arm, charge);
  const onRider = hitWorth(scene, arm, strength, target, "fight", false);
  const best = isMounted(target) ? Math.max(onRider, hitWorth(scene, arm, strength, target, "fight", true)) : onRider;
  const unseats = isMounted(target) && throwsRiders(arm, charge);
  return best + (unseats ? UNHORSING_WORTH / 2 : 0) + (arm.effects.concussesOn !== null ? woundWorth(target) / 12 : 0);
}

/** One side's dice in a fight. */
interface DiceEstimate {
  mean: number;
  variance: number;
  parried: number;
  /** The sum over its expected successes of what each is worth as a Hit. */
  worth: number;
}

function addTo(
  pool: DiceEstimate,
  scene: Scene,
  model: Model,
  arm: Arm,
  enemy: Model,
  extraDice: number,
  charge: number,
): DiceEstimate {
  if (!rollsDice(model)) return pool;
  const { profile } = model;
  const chance = chanceOf(attackNeed(profile, arm)) * (mustConfirm(profile, arm) ? 0.5 : 1);
  const mean = (profile.attacks + extraDice) * chance;
  return {
    mean: pool.mean + mean,
    variance: pool.variance + mean * (1 - chance),
    parried: pool.parried + (parries(arm) ? chanceOf(parryNeed(profile)) : 0),
    worth: pool.worth + (model.stance === "standing" ? mean * blowWorth(scene, model, arm, enemy, charge) : 0),
  };
}

const NO_DICE: DiceEstimate = { mean: 0, variance: 0, parried: 0, worth: 0 };

/** The pounds that one pool can expect to take from another, treating the difference in successes as normal. */
function expectedGain(own: DiceEstimate, other: DiceEstimate): number {
  if (own.mean === 0) return 0;
  const landed = (pool: DiceEstimate, against: DiceEstimate): number =>
    pool.mean - Math.min(against.parried, 1.5) * (pool.mean / (1 + 0.6 * pool.mean)) * 0.9;
  const lead = landed(own, other) - landed(other, own);
  const hits = (lead + Math.sqrt(lead * lead + 0.55 * (own.variance + other.variance))) / 2;
  return (hits * own.worth) / own.mean;
}

/** The hand weapon that should gain most in the fight that a model is about to roll. */
export function chooseWeapon(scene: Scene, model: Model): ActionOf<"weapon"> {
  const [enemy] = opponentsIn(scene, model);
  const theirs = addTo(NO_DICE, scene, enemy, enemy.profile.arms[0], model, 0, enemy.charge);
  const [best] = rankedBy(model.profile.arms, (arm) => {
    const own = addTo(NO_DICE, scene, model, arm, enemy, 0, model.charge);
    return expectedGain(own, theirs) - expectedGain(theirs, own);
  });
  return { type: "weapon", weapon: best.name };
}

function likelyArm({ profile: { arms } }: Model, charge: number): Arm {
  return arms.length === 1
    ? arms[0]
    : (bestBy(arms, (arm) => arm.strength + (arm.effects.charges ? charge - 0.1 : 0)) ?? arms[0]);
}

export interface Exchange {
  readonly dealt: number;
  readonly taken: number;
}

/** What it changes, this turn, if a model engages a target. Friends already fighting only that target pool their dice with it. */
export function exchangeWith(scene: Scene, model: Model, target: Model, charge: number): Exchange {
  let friends = NO_DICE;
  let count = 1;
  for (const id of target.foes) {
    const friend = scene.state.figures[id];
    if (id === model.id || friend.foes.length > 1) continue;
    friends = addTo(
      friends,
      scene,
      friend,
      likelyArm(friend, friend.charge),
      target,
      friend.onset === "joined" ? 1 : 0,
      friend.charge,
    );
    count++;
  }
  const joins = target.foes.length > 0 && !target.foes.includes(model.id);
  const together = addTo(friends, scene, model, likelyArm(model, charge), target, joins ? 1 : 0, charge);
  const theirs = addTo(NO_DICE, scene, target, likelyArm(target, target.charge), model, 0, target.charge);
  const doubled = (engaged: number): number => (engaged >= 3 || target.stance !== "standing" ? 1.7 : 1);
  const whole = woundWorth(target) * (target.wounds + target.faith / 2);
  const capped = (worth: number): number => (worth * whole) / (whole + worth * 0.6 + 1e-9);
  const before = count === 1 ? 0 : capped(expectedGain(friends, theirs) * doubled(count - 1));
  const tramples = isMounted(model) && !isMounted(target) && target.stance === "standing" ? 1.25 : 1;
  return {
    dealt: capped(expectedGain(together, theirs) * doubled(count)) * tramples - before,
    taken: expectedGain(theirs, together) - (count === 1 ? 0 : expectedGain(theirs, friends)),
  };
}

export function shotWorth(scene: Scene, shooter: Model, arm: Arm, target: Model, line: readonly Obstruction[]): number {
  const shielded = target.profile.shield ? chanceOf(scene.battle.data.inTheWay.shield) : 1;
  const onRider = hitWorth(scene, arm, arm.strength, target, "shot", false);
  const worth = isMounted(target) ? (onRider + hitWorth(scene, arm, arm.strength, target, "shot", true)) / 2 : onRider;
  const { figures } = scene.state;
  const friend =
    target.foes.length > 0
      ? target.foes[0]
      : line.find(({ model }) => model !== NONE && figures[model].side === shooter.side)?.model;
  const risk = friend === undefined ? 0 : hitWorth(scene, arm, arm.strength, figures[friend], "shot", false) / 2;
  return (
    chanceOf(shotNeed(shooter.profile, arm)) *
    (chanceToPass(line) * shielded * worth * (target.foes.length > 0 ? 0.5 : 1) - risk)
  );
}

/** The winners' Hits, each in turn put where it should do most harm. */
export function chooseBlows(scene: Scene, victory: Victory): ActionOf<"blows"> {
  const strikers = strikersOf(scene, victory);
  const blows: Blow[] = [];
  const options = strikers.flatMap(({ model, arm, dice }) =>
    modelsOf(scene, victory.losers).flatMap((target) =>
      (isMounted(target) ? [false, true] : [false]).map((mount) => {
        const worth =
          hitWorth(
            scene,
            model.profile.arms[arm],
            strengthOf(model.profile.arms[arm], model.charge),
            target,
            "fight",
            mount,
          ) + tieBreak(target.base);
        return {
          blow: { by: model.id, target: target.id, mount },
          dice,
          worth,
          lives: mount ? 1 : target.wounds + target.faith,
        };
      }),
    ),
  );
  for (let left = hitsToDeal(strikers, victory); left > 0; left--) {
    const best = bestBy(options, ({ blow, dice, worth, lives }) => {
      if (blows.filter(({ by }) => by === blow.by).length === dice) return -Infinity;
      return (
        worth /
        (1 + blows.filter(({ target, mount }) => target === blow.target && mount === blow.mount).length / (1.5 * lives))
      );
    });
    if (best) blows.push(best.blow);
  }
  return { type: "blows", blows };
}
