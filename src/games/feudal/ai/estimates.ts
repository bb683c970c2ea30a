// Quick estimates of how a fight or a shot will go, in pounds, for ranking candidates.

import { bestBy, rankedBy } from "../../../arrays/ranking.ts";
import { inMelee } from "../../../rules/figures.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import { NONE } from "../../../state/game-state.ts";
import type { ActionOf, Blow } from "../rules/action.ts";
import { SURROUNDED } from "../rules/blows.ts";
import { chanceOf } from "../rules/die-chances.ts";
import { opponentsIn, rollsDice } from "../rules/fight.ts";
import { diceChances } from "../rules/fight-chances.ts";
import { type Advantages, attackDiceOf, throwsRiders } from "../rules/fight-roll.ts";
import type { Obstruction } from "../rules/line-of-shot.ts";
import { isMounted, modelsOf } from "../rules/models.ts";
import type { Arm, Profile } from "../rules/profile.ts";
import { shotsOf } from "../rules/roll-chains.ts";
import type { Model, Scene } from "../rules/state.ts";
import { hitsToDeal, strikersOf } from "../rules/strikers.ts";
import type { Victory } from "../rules/task.ts";
import { blowChance, shotExpectation } from "../rules/wound-chances.ts";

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

function hitWorth(scene: Scene, by: Model, arm: Arm, target: Model, onMount: boolean, charge = by.charge): number {
  const struck = onMount ? scene.battle.profiles[target.mount] : target.profile;
  return blowChance(scene, by, arm, struck, charge) * (onMount ? UNHORSING_WORTH : woundWorth(target));
}

/** Knocking a model out is worth this share of a wound. */
const KNOCKOUT = 0.5;

export function blowWorth(scene: Scene, by: Model, arm: Arm, target: Model, charge = by.charge): number {
  const { concussesOn } = arm.effects;
  const onRider = hitWorth(scene, by, arm, target, false, charge);
  const knockout = concussesOn === null ? 0 : chanceOf(concussesOn) * KNOCKOUT * woundWorth(target);
  if (!isMounted(target)) return onRider + knockout;
  const unseating = throwsRiders(arm, charge) ? UNHORSING_WORTH / 2 : 0;
  return Math.max(onRider, hitWorth(scene, by, arm, target, true, charge)) + unseating + knockout;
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
  onset: Advantages["onset"],
  charge: number,
): DiceEstimate {
  if (!rollsDice(model)) return pool;
  const { profile } = model;
  const dice = attackDiceOf(profile, arm, { onset, higher: false, supported: false });
  const { mean, variance, parried } = diceChances(profile, arm, dice);
  return {
    mean: pool.mean + mean,
    variance: pool.variance + variance,
    parried: pool.parried + parried,
    worth: pool.worth + (model.stance === "standing" ? mean * blowWorth(scene, model, arm, enemy, charge) : 0),
  };
}

const NO_DICE: DiceEstimate = { mean: 0, variance: 0, parried: 0, worth: 0 };

/** The pounds that one pool can expect to take from another, treating the difference in successes as normal: it is asked too often to be exact. */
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
  const theirs = addTo(NO_DICE, scene, enemy, enemy.profile.arms[0], model, enemy.onset, enemy.charge);
  const [best] = rankedBy(model.profile.arms, (arm) => {
    const own = addTo(NO_DICE, scene, model, arm, enemy, model.onset, model.charge);
    return expectedGain(own, theirs) - expectedGain(theirs, own);
  });
  return { type: "weapon", weapon: best.name };
}

/** The strongest, and a lance only on a charge. */
export function likelyArm({ profile: { arms } }: Model, charge: number): Arm {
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
    friends = addTo(friends, scene, friend, likelyArm(friend, friend.charge), target, friend.onset, friend.charge);
    count++;
  }
  const onset = target.foes.includes(model.id) ? model.onset : target.foes.length > 0 ? "joined" : "started";
  const together = addTo(friends, scene, model, likelyArm(model, charge), target, onset, charge);
  const theirs = addTo(NO_DICE, scene, target, likelyArm(target, target.charge), model, "none", target.charge);
  const doubled = (engaged: number): number => (engaged >= SURROUNDED || target.stance !== "standing" ? 1.7 : 1);
  const whole = woundWorth(target) * (target.wounds + target.faith / 2);
  const capped = (worth: number): number => (worth * whole) / (whole + worth * 0.6 + 1e-9);
  const before = count === 1 ? 0 : capped(expectedGain(friends, theirs) * doubled(count - 1));
  const tramples = isMounted(model) && !isMounted(target) && target.stance === "standing" ? 1.25 : 1;
  return {
    dealt: capped(expectedGain(together, theirs) * doubled(count)) * tramples - before,
    taken: expectedGain(theirs, together) - (count === 1 ? 0 : expectedGain(theirs, friends)),
  };
}

/** A turn's shooting at one target, less the risk to friends. */
export function shotWorth(scene: Scene, shooter: Model, arm: Arm, target: Model, line: readonly Obstruction[]): number {
  const worthOf = (wounded: Model, onMount: boolean): number => {
    const worth = onMount ? UNHORSING_WORTH : woundWorth(wounded);
    // Other enemies count for nothing, so that nothing in the way can make a shot better.
    return wounded.id === target.id ? worth : wounded.side === shooter.side ? -worth : 0;
  };
  return shotsOf(arm) * shotExpectation(scene, shooter, arm, target, line, worthOf);
}

/** For each weapon in a shooter's hands, the wounds that it can expect on a target and on its mount. A rider goes by his mount's profile. */
const openShots = new WeakMap<Arm, Map<Profile, readonly number[]>>();

/** `shotWorth` with nothing in the way. For a target in no fight the odds go by profiles alone, so they are kept. */
export function openShotWorth(scene: Scene, shooter: Model, arm: Arm, target: Model): number {
  if (inMelee(target)) return shotWorth(scene, shooter, arm, target, []);
  let known = openShots.get(arm);
  if (!known) {
    known = new Map();
    openShots.set(arm, known);
  }
  const key = isMounted(target) ? scene.battle.profiles[target.mount] : target.profile;
  let wounds = known.get(key);
  if (!wounds) {
    const on = (mount: boolean): number =>
      shotsOf(arm) * shotExpectation(scene, shooter, arm, target, [], (_, onMount) => Number(onMount === mount));
    wounds = [on(false), on(true)];
    known.set(key, wounds);
  }
  return wounds[0] * woundWorth(target) + wounds[1] * UNHORSING_WORTH;
}

/** The winners' Hits, each in turn put where it should do most harm. */
export function chooseBlows(scene: Scene, victory: Victory): ActionOf<"blows"> {
  const strikers = strikersOf(scene, victory);
  const blows: Blow[] = [];
  const options = strikers.flatMap(({ model, arm, dice }) =>
    modelsOf(scene, victory.losers).flatMap((target) =>
      (isMounted(target) ? [false, true] : [false]).map((mount) => {
        const worth = hitWorth(scene, model, model.profile.arms[arm], target, mount) + tieBreak(target.base);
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
