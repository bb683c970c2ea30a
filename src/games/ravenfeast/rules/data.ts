import { OPTIONAL_RULES, type Options } from "./options.ts";
import { type StockTrait, TRAIT_RULES, type TraitRule } from "./traits.ts";

export const STOCK_TRAITS = Object.keys(TRAIT_RULES) as readonly StockTrait[];

export function traitIds({ traits }: Pick<RavenfeastData, "traits">): string[] {
  return [...new Set([...STOCK_TRAITS, ...Object.keys(traits)])];
}

export function traitOf(id: string, { traits, prices }: RavenfeastData): Required<TraitRule> {
  const own = Object.hasOwn(traits, id) ? traits[id] : undefined;
  return { ...(own ?? TRAIT_RULES[id as StockTrait]), price: own?.price ?? prices[id as StockTrait] };
}

/** Each has its entry in `SPELL_RULES`. */
export const SPELLS = ["fireball", "paranoia", "teleport"] as const;
export type Spell = (typeof SPELLS)[number];

/** A figure's stat line, as a player writes it. */
export interface Stats {
  readonly base: { readonly width: number; readonly depth: number };
  readonly move: number;
  /** 0 for a figure with no missiles. */
  readonly shooting: number;
  readonly range: number;
  readonly melee: number;
  readonly attacks: number;
  readonly armour: number;
  readonly wounds: number;
  readonly traits: readonly string[];
  readonly spells: readonly Spell[];
  /** For a troop with a cost of its own: how far that is above what the prices make of it. */
  readonly surcharge?: number;
}

export interface Span {
  readonly min: number;
  readonly max: number;
}

/** Every number that a player may override from a file. */
export interface RavenfeastData {
  readonly troops: Readonly<Record<string, Stats>>;
  readonly prices: {
    /** For each inch over `freeMove`. */
    readonly move: number;
    readonly freeMove: number;
    /** For each point of Shooting, for each 6" of range. */
    readonly shooting: number;
    /** For each point of Melee. */
    readonly melee: number;
    /** For Armour 1 to 5. */
    readonly armour: readonly number[];
    /** For each Attack after the first. */
    readonly attack: number;
    /** Each Wound after the first adds this share of the price of everything else. */
    readonly wound: number;
    readonly spell: number;
  } & Readonly<Record<StockTrait, number>>;
  readonly limits: {
    readonly wizards: number;
    readonly pointsPerHero: number;
    readonly figures: number;
    /** The Wounds that a base over 2x2 needs. */
    readonly bigBaseWounds: number;
  } & Readonly<Record<"move" | "shooting" | "melee" | "attacks" | "armour" | "wounds", Span>>;
  readonly magic: {
    readonly range: number;
    /** A spell works on this or less. */
    readonly roll: number;
    readonly fireballHits: number;
    readonly paranoiaReach: number;
    readonly teleportFriend: number;
    readonly teleportEnemy: number;
  };
  readonly values: {
    /** Added to Armour, to the front. */
    readonly wallBonus: number;
    readonly smallestWall: number;
    /** A piece of cover stops a shot on this or more. */
    readonly cover: number;
    /** Friends this near a death worthy of a song check morale. */
    readonly songReach: number;
    /** In inches of Move: for an obstacle or a door, and for each inch of rough ground. */
    readonly crossingCost: number;
    readonly roughCost: number;
    readonly carrierMove: number;
  };
  /** Those that a rules file adds or redefines. */
  readonly traits: Readonly<Record<string, TraitRule>>;
  /** The switches that a rules file sets, in every scenario. */
  readonly options: Partial<Options>;
}

/** No Shooting, Melee or Armour value goes above this, with any bonus. */
export const MAX_RATING = 5;
export const FULL_RANGE = 18;
export const RANGES: readonly number[] = [6, 12, FULL_RANGE];

/** What a stat line has unless it says otherwise. */
export const PLAIN_STATS: Stats = {
  base: { width: 1, depth: 1 },
  move: 6,
  shooting: 0,
  range: FULL_RANGE,
  melee: 1,
  attacks: 1,
  armour: 1,
  wounds: 1,
  traits: [],
  spells: [],
};

const CAVALRY = { width: 1, depth: 2 };
const MONSTER = { width: 2, depth: 2 };

export const STOCK_DATA: RavenfeastData = {
  troops: {
    jarl: { ...PLAIN_STATS, melee: 4, attacks: 2, armour: 4, wounds: 3, traits: ["leader", "shield"] },
    champion: { ...PLAIN_STATS, melee: 4, attacks: 2, armour: 3, wounds: 2, traits: ["hero", "mighty"] },
    huskarl: { ...PLAIN_STATS, melee: 4, armour: 4, wounds: 2, traits: ["shield"] },
    berserker: { ...PLAIN_STATS, move: 8, melee: 4, attacks: 2, wounds: 2 },
    hirdman: { ...PLAIN_STATS, melee: 3, armour: 3, traits: ["shield", "spear"] },
    bondi: { ...PLAIN_STATS, melee: 2, armour: 2, traits: ["shield", "spear"] },
    archer: { ...PLAIN_STATS, shooting: 3, melee: 2 },
    thrall: { ...PLAIN_STATS, shooting: 2, range: 6 },
    rider: { ...PLAIN_STATS, base: CAVALRY, move: 12, melee: 3, armour: 3, traits: ["shield"] },
    seer: { ...PLAIN_STATS, traits: ["wizard"], spells: SPELLS },
    troll: { ...PLAIN_STATS, base: MONSTER, melee: 4, attacks: 2, armour: 3, wounds: 3, traits: ["mighty"] },
    valkyrie: { ...PLAIN_STATS, base: CAVALRY, move: 12, melee: 4, armour: 3, wounds: 2, traits: ["flyer"] },
  },
  prices: {
    move: 1,
    freeMove: 6,
    shooting: 1,
    melee: 3,
    armour: [2, 4, 6, 8, 20],
    attack: 10,
    wound: 0.5,
    spell: 5,
    ...(Object.fromEntries(STOCK_TRAITS.map((trait) => [trait, TRAIT_RULES[trait].price])) as Record<
      StockTrait,
      number
    >),
  },
  limits: {
    move: { min: 6, max: 12 },
    shooting: { min: 0, max: 4 },
    melee: { min: 1, max: 5 },
    attacks: { min: 1, max: 3 },
    armour: { min: 1, max: 5 },
    wounds: { min: 1, max: 3 },
    wizards: 1,
    pointsPerHero: 100,
    figures: 24,
    bigBaseWounds: 3,
  },
  magic: { range: 12, roll: 3, fireballHits: 1, paranoiaReach: 1, teleportFriend: 6, teleportEnemy: 3 },
  values: { wallBonus: 2, smallestWall: 3, cover: 4, songReach: 3, crossingCost: 2, roughCost: 2, carrierMove: 4 },
  traits: {},
  options: {},
};

/** The options of a scenario that sets none. */
export const OPTIONS = Object.fromEntries(
  Object.entries(OPTIONAL_RULES).map(([option, { byDefault }]) => [option, byDefault]),
) as Options;
