import type { SkillList } from "./skills.ts";

/** Permission for some troops to carry some gear. */
export interface Allowance {
  readonly gear: readonly string[];
  /** Troop ids, or the words `heroes` (hiremen aside), `henchmen` or `anyone`. */
  readonly for: readonly string[];
  /** Replaces the armoury's price. */
  readonly cost?: number;
}

export interface WarbandList {
  /** The most of each troop that it may have. */
  readonly troops: Readonly<Record<string, number>>;
  /** Where two allowances cover the same model and gear, the first decides the price. */
  readonly gear: readonly Allowance[];
  readonly lifeIsCheap: boolean;
  readonly preferredSkills: readonly SkillList[];
}

/** More than a warband can hold. */
export const NO_LIMIT = 150;

/** What every list allows, after its own allowances. */
export const COMMON_GEAR: readonly Allowance[] = [
  { for: ["minstrel"], gear: ["shield"], cost: 4 },
  {
    for: ["anyone"],
    gear: [
      "dagger",
      "mace",
      "axe",
      "sword",
      "falchion",
      "two-handed-sword",
      "battle-axe",
      "stone",
      "shield",
      "light-armour",
    ],
  },
  { for: ["crossbowman"], gear: ["crossbow"] },
  { for: ["heroes", "serjeant", "routier", "weapons-master"], gear: ["heavy-armour"] },
  { for: ["henchmen"], gear: ["spear", "pike"], cost: 5 },
  { for: ["henchmen"], gear: ["polearm", "sling"] },
  { for: ["bishops-envoy"], gear: ["mule"] },
  { for: ["weapons-master"], gear: ["horse"] },
  { for: ["welsh-bowman"], gear: ["long-bow"] },
];

const BOWS: Allowance = { for: ["henchmen"], gear: ["bow", "javelin"] };
const LANCES: Allowance = { for: ["heroes"], gear: ["lance", "banner"] };
const FOR_HIRE = { "weapons-master": 1, healer: 1 };
const NOT_FOR_THE_ORDER = { minstrel: 1, "camp-follower": 1 };

export const STOCK_LISTS: Readonly<Record<string, WarbandList>> = {
  french: {
    troops: {
      lord: 1,
      knight: 1,
      "mounted-serjeant": 2,
      serjeant: 5,
      "man-at-arms": 6,
      crossbowman: 6,
      bowman: 4,
      serf: NO_LIMIT,
      ...FOR_HIRE,
      ...NOT_FOR_THE_ORDER,
      "bishops-envoy": 1,
    },
    gear: [LANCES, BOWS, { for: ["lord", "knight"], gear: ["barding"] }],
    lifeIsCheap: false,
    preferredSkills: ["fighting", "general", "shooting"],
  },
  english: {
    troops: {
      baron: 1,
      knight: 1,
      "mounted-serjeant": 2,
      serjeant: 4,
      "man-at-arms": 8,
      crossbowman: 4,
      bowman: 6,
      serf: NO_LIMIT,
      ...FOR_HIRE,
      ...NOT_FOR_THE_ORDER,
      "bishops-envoy": 1,
      "welsh-bowman": 1,
    },
    gear: [LANCES, BOWS, { for: ["baron", "knight"], gear: ["barding"] }],
    lifeIsCheap: false,
    preferredSkills: ["fighting", "general", "shooting"],
  },
  routiers: {
    troops: {
      captain: 1,
      escorcheur: 3,
      routier: 4,
      brigand: 8,
      crossbowman: 6,
      bowman: 8,
      villain: NO_LIMIT,
      ...FOR_HIRE,
      ...NOT_FOR_THE_ORDER,
      "welsh-bowman": 1,
    },
    gear: [BOWS, { for: ["captain"], gear: ["lance", "barding"] }],
    lifeIsCheap: true,
    preferredSkills: ["fighting", "shooting", "moving"],
  },
  order: {
    troops: {
      "brother-commander": 1,
      "brother-knight": 1,
      "brother-serjeant": 3,
      "man-at-arms": 8,
      crossbowman: 8,
      peasant: NO_LIMIT,
      ...FOR_HIRE,
      "bishops-envoy": 1,
    },
    gear: [LANCES, { for: ["heroes"], gear: ["barding"] }, { for: ["henchmen"], gear: ["shield"], cost: 4 }],
    lifeIsCheap: false,
    preferredSkills: ["general", "fighting", "moving"],
  },
};
