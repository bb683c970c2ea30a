import { type EquipmentKind, isMissile, type Weapon } from "./armoury.ts";
import { type FeudalData, lineOf, type Stats } from "./data.ts";
import { muster } from "./muster.ts";
import type { Skill } from "./skills.ts";
import { MOUNTS, type MountKind, type Rank, ridesByRight, type StatLine, statLine } from "./troops.ts";

/** A weapon in one model's hands. */
export interface Arm {
  readonly name: string;
  readonly strength: number;
  /** 0 for a hand weapon. */
  readonly range: number;
  readonly rules: Weapon["rules"];
}

/** A model as the rules read it in play. Grit and move have its armour in them. */
export interface Profile extends StatLine {
  /** Only warriors are a warband's models; the rest are never counted. */
  readonly kind: "warrior" | "mount" | "monk" | "captive";
  readonly troop: string;
  readonly rank: Rank;
  readonly cost: number;
  readonly move: number;
  /** Taken from its jump, climb and thrown-rider rolls. */
  readonly hampered: number;
  readonly shield: boolean;
  readonly banner: boolean;
  /** Never empty: a model with no hand weapon has its fists. */
  readonly arms: readonly Arm[];
  readonly missiles: readonly Arm[];
  readonly skills: readonly Skill[];
}

export const FOOT_BASE = { diameter: 1 };
export const MOUNTED_BASE = { diameter: 1.5 };

const CAPTIVE_MOVE = 4;

function armOf(name: string, bearer: StatLine, { weapons }: FeudalData): Arm {
  const { strength, bonus, range, rangePerStrength, rules } = weapons[name];
  return {
    name,
    strength: strength ?? bearer.strength + bonus,
    range: range ?? (rangePerStrength ?? 0) * bearer.strength,
    rules,
  };
}

type Outfit = Pick<Profile, "kind" | "troop" | "rank" | "cost" | "move" | "skills"> & {
  readonly gear: readonly string[];
};

function outfitted(line: StatLine, outfit: Outfit, worn: readonly EquipmentKind[], data: FeudalData): Profile {
  const { gear } = outfit;
  const armour = worn.filter((kind) => gear.includes(kind)).map((kind) => data.equipment[kind]);
  const sum = (field: "grit" | "slows" | "hampers"): number => armour.reduce((total, piece) => total + piece[field], 0);
  const weapons = gear.filter((item) => Object.hasOwn(data.weapons, item));
  const inHand = weapons.filter((name) => !isMissile(data.weapons[name]));
  return {
    shooting: line.shooting,
    fighting: line.fighting,
    strength: line.strength,
    grit: line.grit + sum("grit"),
    attacks: line.attacks,
    wounds: line.wounds,
    pluck: line.pluck,
    power: line.power,
    faith: line.faith,
    kind: outfit.kind,
    troop: outfit.troop,
    rank: outfit.rank,
    cost: outfit.cost,
    move: Math.max(outfit.move - sum("slows"), 1),
    hampered: sum("hampers"),
    shield: gear.includes("shield"),
    banner: gear.includes("banner"),
    arms: (inHand.length > 0 ? inHand : ["fists"]).map((name) => armOf(name, line, data)),
    missiles: weapons.filter((name) => !inHand.includes(name)).map((name) => armOf(name, line, data)),
    skills: outfit.skills,
  };
}

const NOBODY = { rank: "henchman", cost: 0, skills: [], gear: [] } as const;

export function warriorProfile(stats: Stats, data: FeudalData): Profile {
  const troop = lineOf(stats, data);
  const outfit = {
    ...stats,
    kind: "warrior",
    rank: troop.rank,
    cost: muster.cost(stats, data),
    move: troop.move,
  } as const;
  return outfitted(troop, outfit, ["light-armour", "heavy-armour"], data);
}

export function mountOf(stats: Stats, data: FeudalData): MountKind | undefined {
  return ridesByRight(data.troops[stats.troop]) ? "horse" : MOUNTS.find((kind) => stats.gear.includes(kind));
}

export function mountProfile(kind: MountKind, rider: Stats, data: FeudalData): Profile {
  const { move, grit, wounds } = data.mounts[kind];
  const gear = rider.gear.filter((item) => item === "barding");
  return outfitted(
    statLine([6, 6, 3, grit, 0, wounds, 3]),
    { ...NOBODY, kind: "mount", troop: kind, move, gear },
    ["barding"],
    data,
  );
}

export function monkProfile(data: FeudalData): Profile {
  return outfitted(data.monk, { ...NOBODY, kind: "monk", troop: "monk", move: data.footMove }, [], data);
}

export function captiveProfile(data: FeudalData): Profile {
  return outfitted(data.monk, { ...NOBODY, kind: "captive", troop: "captive", move: CAPTIVE_MOVE }, [], data);
}

export function isHero({ rank }: Profile): boolean {
  return rank !== "henchman";
}

export function isNoble({ rank }: Profile): boolean {
  return rank === "lord" || rank === "knight";
}
