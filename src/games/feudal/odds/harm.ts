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
export interface Assault {
  readonly data: FeudalData;
  readonly striker: Fighter;
  readonly victim: Fighter;
}

/** All that the rolls can change. All but `strikerPower` are the victim's. */
interface Plight {
  readonly strikerPower: number;
  readonly victimPower: number;
  readonly wounds: number;
  readonly faith: number;
  /** 0 once he is on foot. */
  readonly mountWounds: number;
}

/** The chance that the victim dies, from some point in the rolls on. */
export type Rest = (plight: Plight) => Fraction;

export const SURVIVES: Rest = () => NEVER;

export function plightOf({ victim }: Assault, strikerPower: number, victimPower: number): Plight {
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

function test(roll: Test, pass: Rest, fail: Rest): Rest {
  const { by, need, dice = D6, again } = roll;
  const retry = again ? test({ ...roll, again: false }, pass, fail) : fail;
  const possible = dice.some(({ value }) => value >= need);
  function after(plight: Plight, short: number): Fraction {
    if (short <= 0) return pass(plight);
    if (!by || !possible || short > plight[by]) return retry(plight);
    const [kept, raised] = [retry(plight), pass({ ...plight, [by]: plight[by] - short })];
    return raised.compare(kept) > 0 === (by === "strikerPower") ? raised : kept;
  }
  return memoize((plight: Plight) => sum(dice.map(({ value, chance }) => chance.mul(after(plight, need - value)))));
}

/** One die of a chain. */
export const exactly: Branch<Rest> = ({ need, roller, luck, reroll }, pass, fail) =>
  test({ by: luck ? undefined : `${roller}Power`, need, again: reroll }, pass, fail);

export function pluckTest({ data, striker: { profile } }: Assault, pass: Rest, fail: Rest): Rest {
  const need = data.rolls.pluck - profile.pluck;
  const last = test({ by: "strikerPower", need, dice: TWO_DICE }, pass, fail);
  return profile.effects.rerollsPluckOnce ? test({ need, dice: TWO_DICE }, pass, last) : last;
}

/** A wound on the victim himself, against which he spends Faith until it is cancelled. */
function wound({ data }: Assault, rest: Rest): Rest {
  const strikes: Rest = (plight) => {
    if (plight.faith > 0) return prays({ ...plight, faith: plight.faith - 1 });
    return plight.wounds === 1 ? ALWAYS : rest({ ...plight, wounds: plight.wounds - 1 });
  };
  const prays = exactly(faithTest(data), rest, strikes);
  return strikes;
}

export function hitOnModel(assault: Assault, hit: Hit, then: Rest): Rest {
  const concussion = concussionTest(hit);
  // A rider who is knocked out is off his mount, and so cannot be thrown.
  const rest = concussion ? exactly(concussion, (plight) => then({ ...plight, mountWounds: 0 }), then) : then;
  return woundChain(exactly, assault.data, hit, assault.victim, wound(assault, rest), rest);
}

export function hitOnMount(assault: Assault, hit: Hit, mount: Profile, rest: Rest): Rest {
  const falls = thrown(assault, rest);
  const wounded: Rest = (plight) =>
    plight.mountWounds === 1 ? falls(plight) : rest({ ...plight, mountWounds: plight.mountWounds - 1 });
  return woundChain(exactly, assault.data, hit, { profile: mount }, wounded, rest);
}

/** Keeping his seat makes no difference here: either his mount is dead, or the round is over. */
export function thrown(assault: Assault, rest: Rest): Rest {
  const tested = exactly(seatTest(assault.victim.profile), rest, hitOnModel(assault, THROWN_HIT, rest));
  return (plight) => (plight.mountWounds > 0 ? tested({ ...plight, mountWounds: 0 }) : rest(plight));
}
