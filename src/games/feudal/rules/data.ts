import type { Equipment, EquipmentKind } from "./abilities/equipment.ts";
import { EQUIPMENT, STOCK_EQUIPMENT, STOCK_WEAPONS, type Weapon } from "./armoury.ts";
import { type CampaignTables, STOCK_TABLES } from "./campaign-tables.ts";
import { type Allowance, COMMON_GEAR, STOCK_LISTS, type WarbandList } from "./lists.ts";
import type { HouseSkills, Skill } from "./skills.ts";
import {
  type Mount,
  type MountKind,
  type Rank,
  STOCK_MONK,
  STOCK_MOUNTS,
  STOCK_TROOPS,
  type StatLine,
  type Troop,
} from "./troops.ts";

/** One model of a warband, as a player writes it. Its numbers and prices come from the data. */
export interface Stats {
  /** The warband's list, which prices the gear. */
  readonly list: string;
  readonly troop: string;
  readonly gear: readonly string[];
  readonly skills: readonly Skill[];
  /** What a campaign has made of it. It replaces the troop's own. */
  readonly veteran?: Veteran;
}

/** A veteran may have grown past the most that a troop can start with. */
export const MOST_OF_A_VETERAN = 12;

export interface Veteran extends Partial<StatLine> {
  readonly rank: Rank;
  /** On foot, before armour. */
  readonly move?: number;
}

/** A model's rank and numbers, before its gear. */
export function lineOf({ troop, veteran }: Stats, data: FeudalData): Troop & { readonly move: number } {
  return { ...data.troops[troop], move: data.footMove, ...veteran };
}

/** As `lineOf` gives it, without the copying: the campaign manager asks at every step. */
export function rankOf({ troop, veteran }: Stats, data: FeudalData): Troop["rank"] {
  return veteran?.rank ?? data.troops[troop].rank;
}

/** The id of every weapon and piece of equipment. */
export function gearIds({ weapons }: Pick<FeudalData, "weapons">): string[] {
  return [...Object.keys(weapons), ...EQUIPMENT];
}

const STOCK_VALUES = {
  leaderReach: 6,
  heroicReach: 6,
  bannerReach: 3,
  heartenReach: 4,
  curseReach: 8,
  musicReach: 6,
  captiveMove: 4,
  monksMoved: 3,
  fallStrength: 3,
  /** The rolls needed to be heeded when preaching or mocking, and not to tumble down stairs. */
  inspire: 4,
  stairs: 4,
};

/** Every number and table that a player may override from a file. */
export interface FeudalData extends HouseSkills {
  readonly troops: Readonly<Record<string, Troop>>;
  readonly monk: StatLine;
  readonly mounts: Readonly<Record<MountKind, Mount>>;
  readonly weapons: Readonly<Record<string, Weapon>>;
  readonly equipment: Readonly<Record<EquipmentKind, Equipment>>;
  readonly lists: Readonly<Record<string, WarbandList>>;
  readonly commonGear: readonly Allowance[];
  readonly limits: { readonly models: number; readonly skills: number; readonly skillCost: number };
  /** For a veteran's first step above its troop in each number, and for each inch of move. */
  readonly veteranPrices: StatLine & { readonly move: number };
  readonly rolls: {
    /** Two dice and Pluck must come to this. */
    readonly pluck: number;
    readonly faith: number;
    readonly wake: number;
    readonly escape: number;
  };
  /** What a hit needs to get past each thing in its way. */
  readonly inTheWay: Readonly<Record<"fence" | "hedge" | "woods" | "wall" | "model" | "shield", number>>;
  /**
   * The rolls needed to wound, by Grit less Strength: the first row is for -2 or lower, the next for -1, and so on.
   * A row of two needs both, one after the other. Past the last row there is no wound.
   */
  readonly woundChart: readonly (readonly number[])[];
  readonly footMove: number;
  readonly values: Readonly<Record<keyof typeof STOCK_VALUES, number>>;
  readonly campaign: CampaignTables;
}

export const STOCK_DATA: FeudalData = {
  troops: STOCK_TROOPS,
  monk: STOCK_MONK,
  mounts: STOCK_MOUNTS,
  weapons: STOCK_WEAPONS,
  equipment: STOCK_EQUIPMENT,
  lists: STOCK_LISTS,
  commonGear: COMMON_GEAR,
  limits: { models: 25, skills: 2, skillCost: 5 },
  veteranPrices: {
    shooting: 2,
    fighting: 2,
    strength: 4,
    grit: 4,
    attacks: 3,
    wounds: 7,
    pluck: 1,
    power: 2,
    faith: 1,
    move: 2,
  },
  rolls: { pluck: 10, faith: 4, wake: 4, escape: 4 },
  inTheWay: { fence: 3, hedge: 4, woods: 4, wall: 5, model: 4, shield: 4 },
  woundChart: [[3], [4], [4], [5], [5], [6], [6], [6, 4], [6, 5], [6, 6]],
  footMove: 6,
  values: STOCK_VALUES,
  campaign: STOCK_TABLES,
  skills: {},
};
