// The chance of a kill, built from the last roll back to the first. Each side spends its Power where it does most.

import type Fraction from "fraction.js";
import { D6, type Distribution, memoize, rolled } from "../../common/distribution.ts";
import { ALWAYS, NEVER, sum } from "../../common/fraction.ts";
import type { FeudalData } from "../rules/data.ts";
import type { Profile } from "../rules/profile.ts";
import {
  type Branch,
  concussionTest,
  faithTest,
  type Hit,
  seatTest,
  THROWN_HIT,
  woundChain,
} from "../rules/roll-chains.ts";
import type { Fighter } from "./fighter.ts";

const TWO_DICE = rolled(0, 2, (total, die) => total + die);

/** One model's attack on the other. */
export interface Attack {
  readonly data: FeudalData;
  readonly striker: Fighter;
  readonly victim: Fighter;
}

/** What is left of all that the rolls can use up. All but `strikerPower` are the victim's. */
interface Remaining {
  readonly strikerPower: number;
  readonly victimPower: number;
  readonly wounds: number;
  readonly faith: number;
  /** 0 once he is on foot. */
  readonly mountWounds: number;
}

/** The chance that the victim dies, from some point in the rolls on. */
export type KillChance = (remaining: Remaining) => Fraction;

export const SURVIVES: KillChance = () => NEVER;

export function remainingAtStart({ victim }: Attack, strikerPower: number, victimPower: number): Remaining {
  const mountWounds = victim.mount?.wounds ?? 0;
  return { strikerPower, victimPower, wounds: victim.profile.wounds, faith: victim.faith, mountWounds };
}

interface Test {
  /** Whose Power can raise it. Left out, it is plain luck. */
  readonly by?: "strikerPower" | "victimPower";
  readonly need: number;
  readonly dice?: Distribution<number>;
  /** A failure may be rolled again. */
  readonly again?: boolean;
}

function test(roll: Test, pass: KillChance, fail: KillChance): KillChance {
  const { by, need, dice = D6, again } = roll;
  const retry = again ? test({ ...roll, again: false }, pass, fail) : fail;
  const possible = dice.some(({ value }) => value >= need);
  function after(remaining: Remaining, short: number): Fraction {
    if (short <= 0) return pass(remaining);
    if (!by || !possible || short > remaining[by]) return retry(remaining);
    const [kept, raised] = [retry(remaining), pass({ ...remaining, [by]: remaining[by] - short })];
    return raised.compare(kept) > 0 === (by === "strikerPower") ? raised : kept;
  }
  return memoize((remaining: Remaining) =>
    sum(dice.map(({ value, chance }) => chance.mul(after(remaining, need - value)))),
  );
}

/** One die of a chain. */
export const exactly: Branch<KillChance> = ({ need, roller, luck, reroll }, pass, fail) =>
  test({ by: luck ? undefined : `${roller}Power`, need, again: reroll }, pass, fail);

export function pluckTest({ data, striker: { profile } }: Attack, pass: KillChance, fail: KillChance): KillChance {
  const need = data.rolls.pluck - profile.pluck;
  const last = test({ by: "strikerPower", need, dice: TWO_DICE }, pass, fail);
  return profile.effects.rerollsPluckOnce ? test({ need, dice: TWO_DICE }, pass, last) : last;
}

/** A wound on the victim himself, against which he spends Faith until it is cancelled. */
function wound({ data }: Attack, rest: KillChance): KillChance {
  const strikes: KillChance = (remaining) => {
    if (remaining.faith > 0) return spendsFaith({ ...remaining, faith: remaining.faith - 1 });
    return remaining.wounds === 1 ? ALWAYS : rest({ ...remaining, wounds: remaining.wounds - 1 });
  };
  const spendsFaith = exactly(faithTest(data), rest, strikes);
  return strikes;
}

export function concussion(hit: Hit, rest: KillChance): KillChance {
  const die = concussionTest(hit);
  // A rider who is knocked out is off his mount, and so cannot be thrown.
  return die ? exactly(die, (remaining) => rest({ ...remaining, mountWounds: 0 }), rest) : rest;
}

export function hitOnModel(attack: Attack, hit: Hit, then: KillChance): KillChance {
  const rest = concussion(hit, then);
  return woundChain(exactly, attack.data, hit, attack.victim, wound(attack, rest), rest);
}

export function hitOnMount(attack: Attack, hit: Hit, mount: Profile, rest: KillChance): KillChance {
  const falls = thrown(attack, rest);
  const wounded: KillChance = (remaining) =>
    remaining.mountWounds === 1 ? falls(remaining) : rest({ ...remaining, mountWounds: remaining.mountWounds - 1 });
  return woundChain(exactly, attack.data, hit, { profile: mount }, wounded, rest);
}

/** Keeping his seat makes no difference here: either his mount is dead, or the round is over. */
export function thrown(attack: Attack, rest: KillChance): KillChance {
  const tested = exactly(seatTest(attack.victim.profile), rest, hitOnModel(attack, THROWN_HIT, rest));
  return (remaining) => (remaining.mountWounds > 0 ? tested({ ...remaining, mountWounds: 0 }) : rest(remaining));
}
