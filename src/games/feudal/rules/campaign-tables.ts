// The tables that a campaign rolls on. They are rule data, so that a rules file can change them.

import { SKILL_LISTS, type Skill, type SkillList } from "./skills.ts";
import type { StatLine } from "./troops.ts";

export const INJURY_IDS = [
  "dead",
  "several",
  "leg-wound",
  "arm-wound",
  "madness",
  "bad-nerves",
  "chest-wound",
  "lost-eye",
  "old-wound",
  "quack",
  "hand-wound",
  "deep-wound",
  "robbed",
  "recovers",
  "captured",
  "hardened",
  "wiser",
] as const;
export type InjuryId = (typeof INJURY_IDS)[number];

/** A choice of stats, or something else. */
export type Upgrade = readonly (keyof StatLine)[] | "preferred-skill" | "any-skill" | "promotion";

/** Each result is at the highest roll that gives it. */
export type RollTable<Result> = Readonly<Record<number, Result>>;

export interface CampaignTables {
  /** By two dice as tens and units, and by one die. */
  readonly heroInjuries: RollTable<InjuryId>;
  readonly henchmanInjuries: RollTable<InjuryId>;
  /** The experience at which each advance comes. */
  readonly heroAdvances: readonly number[];
  readonly henchmanAdvances: readonly number[];
  /** By the sum of two dice, and by one die. */
  readonly heroUpgrades: RollTable<Upgrade>;
  readonly henchmanUpgrades: RollTable<Upgrade>;
  readonly skillLists: Readonly<Record<SkillList, readonly Skill[]>>;
  readonly mostPluck: number;
  /** The best that Shooting or Fighting can become, and how far any other number can grow. */
  readonly bestRoll: number;
  readonly mostGrowth: number;
  /** In pounds, before the dice. */
  readonly ransom: number;
  /** A banner left on the field is lost on this or less. */
  readonly bannerLost: number;
  readonly infamyPerModel: number;
  readonly hiremen: Readonly<Record<string, Readonly<Record<"retainer" | "infamy", number>>>>;
}

/** A hireman from a rules file is on terms like the others': two fifths of his fee, and half of it in Infamy. */
export function usualRates(fee: number): CampaignTables["hiremen"][string] {
  return { retainer: Math.round(0.4 * fee), infamy: Math.round(fee / 2) };
}

export function resultOn<Result>(table: RollTable<Result>, roll: number): Result {
  return table[
    Math.min(
      ...Object.keys(table)
        .map(Number)
        .filter((highest) => highest >= roll),
    )
  ];
}

export const STOCK_TABLES: CampaignTables = {
  heroInjuries: {
    15: "dead",
    21: "several",
    22: "leg-wound",
    23: "arm-wound",
    24: "madness",
    25: "bad-nerves",
    26: "chest-wound",
    31: "lost-eye",
    32: "old-wound",
    33: "quack",
    34: "hand-wound",
    35: "deep-wound",
    36: "robbed",
    61: "recovers",
    62: "captured",
    64: "hardened",
    65: "captured",
    66: "wiser",
  },
  henchmanInjuries: { 2: "dead", 6: "recovers" },
  heroAdvances: [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90],
  henchmanAdvances: [2, 5, 9, 14],
  heroUpgrades: {
    4: "preferred-skill",
    5: ["shooting", "fighting"],
    6: ["fighting"],
    7: ["attacks", "strength"],
    8: ["grit"],
    9: ["wounds"],
    10: ["pluck"],
    11: ["power", "faith"],
    12: "any-skill",
  },
  henchmanUpgrades: {
    1: ["strength", "grit"],
    2: ["shooting", "wounds"],
    3: ["attacks"],
    4: ["fighting"],
    5: ["pluck"],
    6: "promotion",
  },
  skillLists: SKILL_LISTS,
  mostPluck: 7,
  bestRoll: 2,
  mostGrowth: 2,
  ransom: 6,
  bannerLost: 3,
  infamyPerModel: 5,
  hiremen: {
    "bishops-envoy": { retainer: 10, infamy: 15 },
    "weapons-master": { retainer: 13, infamy: 15 },
    minstrel: { retainer: 8, infamy: 7 },
    "welsh-bowman": { retainer: 10, infamy: 15 },
    healer: { retainer: 6, infamy: 5 },
    "camp-follower": { retainer: 7, infamy: 6 },
  },
};
