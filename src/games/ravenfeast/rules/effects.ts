// What a trait can change. Changes are plain data, and are added up into a figure's profile.

import type { AttackType } from "./kinds.ts";

/** What a figure may do or cause that others do not. */
export interface Grants {
  /** It takes 1 off its side's Initiative roll. */
  readonly commands: boolean;
  /** It can be shot at only as the closest target. */
  readonly shotOnlyIfClosest: boolean;
  /** Its loss calls for a morale check by its whole side. */
  readonly lossShakesSide: boolean;
  /** Its loss calls for a morale check by friends within its Morale in inches. */
  readonly lossShakesNearby: boolean;
  readonly castsSpells: boolean;
  readonly flies: boolean;
  /** It can stand in a shieldwall, if it is infantry and does not fly. */
  readonly locksShields: boolean;
  readonly strikesFromSecondRank: boolean;
  readonly ignoresRough: boolean;
}

export const GRANTS = [
  "commands",
  "shotOnlyIfClosest",
  "lossShakesSide",
  "lossShakesNearby",
  "castsSpells",
  "flies",
  "locksShields",
  "strikesFromSecondRank",
  "ignoresRough",
] as const satisfies (keyof Grants)[];

export const RATING_CHANGES = ["melee", "attacks", "shooting", "shots", "armour", "enemyArmour", "morale"] as const;
export const LENGTH_CHANGES = ["move", "range"] as const;
export const REROLLS = ["hits", "saves"] as const;

/** Each number is added last, after every other bonus and penalty. More is better for the one who rolls. */
export interface Changes extends Partial<Readonly<Record<Amount, number>>> {
  /** Each die of these that fails is rolled once more. */
  readonly rerolls?: readonly (typeof REROLLS)[number][];
  readonly grants?: readonly (keyof Grants)[];
  /** Limits `armour`, `enemyArmour` and `rerolls` to one kind of attack. */
  readonly in?: keyof typeof ATTACKS_IN;
}

type Amount = (typeof RATING_CHANGES | typeof LENGTH_CHANGES)[number];

export const ATTACKS_IN = {
  melee: ["strike", "paranoia", "free-attack"],
  shooting: ["shoot"],
} satisfies Record<string, AttackType[]>;

/** What is added to one type of attack: by the attacker to `dice`, `hit` and `targetSave`, and by the target to `ownSave`. */
interface Modifiers extends Readonly<Record<"dice" | "hit" | "targetSave" | "ownSave", number>> {
  readonly rerollsHits: boolean;
  readonly rerollsSaves: boolean;
}

export interface CombinedEffects extends Grants {
  readonly modifiers: Readonly<Record<AttackType, Modifiers>>;
}

export function totalOf(all: readonly Changes[], amount: Amount): number {
  return all.reduce((total, changes) => total + (changes[amount] ?? 0), 0);
}

function modifiersFor(all: readonly Changes[], type: AttackType): Modifiers {
  const own = all.filter((changes) => !changes.in || ATTACKS_IN[changes.in].some((each) => each === type));
  const rerolls = own.flatMap((changes) => changes.rerolls ?? []);
  return {
    dice: type === "free-attack" ? 0 : totalOf(all, type === "shoot" ? "shots" : "attacks"),
    hit: totalOf(all, type === "shoot" ? "shooting" : "melee"),
    targetSave: type === "fireball" ? 0 : totalOf(own, "enemyArmour"),
    ownSave: totalOf(own, "armour"),
    rerollsHits: rerolls.includes("hits"),
    rerollsSaves: rerolls.includes("saves"),
  };
}

export function combineEffects(all: readonly Changes[]): CombinedEffects {
  const granted = all.flatMap(({ grants }) => grants ?? []);
  return {
    ...(Object.fromEntries(GRANTS.map((grant) => [grant, granted.includes(grant)])) as Record<keyof Grants, boolean>),
    modifiers: {
      shoot: modifiersFor(all, "shoot"),
      strike: modifiersFor(all, "strike"),
      "free-attack": modifiersFor(all, "free-attack"),
      fireball: modifiersFor(all, "fireball"),
      paranoia: modifiersFor(all, "paranoia"),
    },
  };
}
