// The chains of single dice from a shot to a hit, and from a hit to a wound. Each is written once, and works on whatever
// its `Branch` makes of a die: tasks to roll for the procedures, fractions for the exact odds, numbers for forecasts.

import { NONE } from "../../../state/game-state.ts";
import type { FeudalData } from "./data.ts";
import { withinTheDie } from "./fight-roll.ts";
import type { Purpose } from "./kinds.ts";
import type { Arm, Profile } from "./profile.ts";

/** One die that passes on `need` or more. */
export interface DieTest {
  readonly purpose: Purpose;
  readonly need: number;
  readonly roller: "striker" | "victim";
  /** The id of the model that it is rolled against, or `NONE`, where that is not the other of the two. */
  readonly against?: number;
  readonly reroll?: boolean;
  /** Power cannot raise it. */
  readonly luck?: boolean;
}

/** Joins what follows if a die passes with what follows if it fails. */
export type Branch<Next> = (test: DieTest, pass: Next, fail: Next) => Next;

/** Something that a missile must get past. */
export interface InTheWay {
  readonly need: number;
  /** The model that it is, or `NONE` for terrain. */
  readonly model: number;
}

export interface Missile {
  readonly shooter: Profile;
  readonly arm: Arm;
  readonly target: Profile;
  /** Nearest first. */
  readonly line: readonly InTheWay[];
  /** The shooter's friend who is fighting the target, or `NONE`. */
  readonly friend: number;
}

interface MissileEnds<Next> {
  readonly onTarget: Next;
  readonly missed: Next;
  readonly onOther: (model: number) => Next;
}

const INTO_FIGHT: DieTest = { purpose: "into-fight", need: 4, roller: "striker", luck: true };

/** A missile that strikes a rider falls on him if this passes, and otherwise on his mount. */
export const RIDER_TEST: DieTest = { purpose: "rider", need: 4, roller: "striker", luck: true };

export function shotsOf({ effects }: Arm): number {
  return 1 + effects.extraShots;
}

export function shotNeed(shooter: Profile, { effects }: Arm): number {
  return withinTheDie(shooter.shooting - effects.shotBonus);
}

export function toHitTest(shooter: Profile, arm: Arm): DieTest {
  return { purpose: "shoot", need: shotNeed(shooter, arm), roller: "striker", reroll: arm.effects.rerollsShot };
}

/** The roll to hit, each thing in the way, the fight that the target is in, and his shield. It is built from the end. */
export function missileChain<Next>(
  branch: Branch<Next>,
  data: FeudalData,
  { shooter, arm, target, line, friend }: Missile,
  { onTarget, missed, onOther }: MissileEnds<Next>,
): Next {
  let next = onTarget;
  if (target.effects.shieldsFromMissiles)
    next = branch({ purpose: "shield", need: data.inTheWay.shield, roller: "striker" }, next, missed);
  if (friend !== NONE) next = branch(INTO_FIGHT, next, onOther(friend));
  next = line.reduceRight(
    (pass, { need, model }) =>
      branch(
        { purpose: "in-the-way", need, roller: "striker", against: model },
        pass,
        model === NONE ? missed : onOther(model),
      ),
    next,
  );
  return branch(toHitTest(shooter, arm), next, missed);
}

export interface Hit {
  readonly source: "fight" | "shot" | "fall";
  readonly strength: number;
  /** Nobody deals a fall's hits, so no weapon or skill bears on them. */
  readonly arm?: Arm;
}

/** The rolls that a hit needs to wound, one after the other; undefined if it cannot. */
function woundNeeds(
  { woundChart }: FeudalData,
  { source, strength, arm }: Hit,
  grit: number,
): readonly number[] | undefined {
  const needs: readonly number[] | undefined = woundChart[Math.max(grit - strength + 2, 0)];
  if (!arm) return needs;
  const { woundsOn, shotWoundBonus } = arm.effects;
  if (source === "fight" && woundsOn !== null) return [Math.min(needs?.[0] ?? woundsOn, woundsOn)];
  if (source === "shot" && shotWoundBonus !== 0) return needs?.map((need) => Math.max(need - shotWoundBonus, 1));
  return needs;
}

/** The rolls to wound, by the chart. */
export function toWoundChain<Next>(
  branch: Branch<Next>,
  data: FeudalData,
  hit: Hit,
  grit: number,
  wounded: Next,
  unhurt: Next,
): Next {
  const needs = woundNeeds(data, hit, grit);
  if (!needs) return unhurt;
  let next = wounded;
  for (let roll = needs.length - 1; roll >= 0; roll--) {
    const need = needs[roll];
    const test: DieTest =
      hit.source === "fall"
        ? { purpose: "fall", need, roller: "victim", against: NONE, luck: true }
        : { purpose: "wound", need, roller: "striker" };
    next = branch(test, next, unhurt);
  }
  return next;
}

interface Victim {
  readonly profile: Profile;
  /** A minstrel is playing for him. */
  readonly hearsMinstrel?: boolean;
}

const MINSTREL_SAVE: DieTest = { purpose: "minstrel", need: 5, roller: "victim" };

/** The rolls to wound, and then each save that the victim has. Faith comes after these, as it is his choice. */
export function woundChain<Next>(
  branch: Branch<Next>,
  data: FeudalData,
  hit: Hit,
  { profile, hearsMinstrel }: Victim,
  wounded: Next,
  unhurt: Next,
): Next {
  const dodge = hit.source === "shot" ? profile.effects.savesMissileOn : null;
  let next = wounded;
  if (dodge !== null) next = branch({ purpose: "dodge", need: dodge, roller: "victim" }, unhurt, next);
  if (hearsMinstrel) next = branch(MINSTREL_SAVE, unhurt, next);
  return toWoundChain(branch, data, hit, profile.grit, next, unhurt);
}

/** The extra die that a hit on a model rolls, wound or no wound, if its weapon can knock him out. */
export function concussionTest({ arm }: Pick<Hit, "arm">): DieTest | undefined {
  const need = arm?.effects.concussesOn ?? null;
  return need === null ? undefined : { purpose: "concussion", need, roller: "striker" };
}

export function faithTest({ rolls }: FeudalData): DieTest {
  return { purpose: "faith", need: rolls.faith, roller: "victim" };
}

/** A rider who fails this lands on the ground, and takes `THROWN_HIT`. */
export function seatTest({ hampered, effects }: Profile): DieTest {
  return { purpose: "thrown", need: Math.min(2 + hampered, 6), roller: "victim", reroll: effects.rerollsSeat };
}

export const THROWN_HIT: Hit = { source: "fall", strength: 2 };
