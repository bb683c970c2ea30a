import { type Effect, standingChanges } from "../../../rules/abilities.ts";
import {
  type Changes,
  combined,
  type Effects,
  NO_EFFECTS,
  NO_WEAPON_EFFECTS,
  totalOf,
  type WeaponEffects,
} from "./abilities/effects.ts";
import { EQUIPMENT_ENTRIES } from "./abilities/equipment.ts";
import { WEAPON_RULE_ENTRIES } from "./abilities/weapon-rules.ts";
import { EQUIPMENT, isMissile, type Weapon } from "./armoury.ts";
import { type FeudalData, lineOf, type Stats } from "./data.ts";
import { muster } from "./muster.ts";
import { type Skill, skillOf } from "./skills.ts";
import { MOUNTS, type MountKind, type Rank, ridesByRight, type StatLine, statLine } from "./troops.ts";

/** A weapon in one model's hands. */
export interface Arm {
  readonly name: string;
  readonly strength: number;
  /** 0 for a hand weapon. */
  readonly range: number;
  readonly rules: Weapon["rules"];
  /** Of its own rules, and of its bearer's skills and equipment. */
  readonly effects: WeaponEffects;
}

/** A model as the rules read it in play, worked out once for a battle. Grit and move have its armour in them. */
export interface Profile extends StatLine {
  /** Only warriors are a warband's models; the rest are never counted. */
  readonly kind: "warrior" | "mount" | "monk" | "captive";
  readonly troop: string;
  readonly rank: Rank;
  readonly cost: number;
  readonly move: number;
  /** The part of that which comes from abilities, and which it keeps when it rides. */
  readonly extraMove: number;
  /** Taken from its jump, climb and thrown-rider rolls. */
  readonly hampered: number;
  readonly shield: boolean;
  /** Never empty: a model with no hand weapon has its fists. */
  readonly arms: readonly Arm[];
  readonly missiles: readonly Arm[];
  readonly skills: readonly Skill[];
  /** Of its skills and equipment, whichever weapon it uses. */
  readonly effects: Effects;
}

export const FOOT_BASE = { diameter: 1 };
export const MOUNTED_BASE = { diameter: 1.5 };

function armOf(name: string, bearer: StatLine, changes: readonly Changes[], data: FeudalData): Arm {
  const { strength, bonus, range, rangePerStrength, rules } = data.weapons[name];
  const used = changes.filter((each) => each.with === undefined || [name, ...rules].includes(each.with));
  const rulesKept = [...new Set(rules)].filter((rule) => !used.some(({ ignores }) => ignores === rule));
  // A weapon with a Strength of its own gains only from what is meant for it.
  const added = totalOf(strength === undefined ? used : used.filter((each) => each.with !== undefined), "strength");
  return {
    name,
    strength: (strength ?? bearer.strength + bonus) + added,
    range: range ?? (rangePerStrength ?? 0) * bearer.strength,
    rules,
    effects: combined(NO_WEAPON_EFFECTS, [
      ...rulesKept.flatMap((rule) => standingChanges<Changes>(WEAPON_RULE_ENTRIES[rule].effects)),
      ...used,
      { attackBonus: totalOf(used, "fighting"), shotBonus: totalOf(used, "shooting") },
    ]),
  };
}

/** Of a model's skills and weapons. */
export function effectsOf({ skills, gear }: Pick<Stats, "skills" | "gear">, data: FeudalData): Effect<Changes>[] {
  return [
    ...[...new Set(skills)].flatMap((skill) => skillOf(skill, data).effects),
    ...gear.flatMap((item) => (Object.hasOwn(data.weapons, item) && data.weapons[item].effects) || []),
  ];
}

type Outfit = Pick<Profile, "kind" | "troop" | "rank" | "cost" | "move" | "skills"> & {
  readonly gear: readonly string[];
};

function outfitted(line: StatLine, outfit: Outfit, data: FeudalData, situational: readonly Changes[] = []): Profile {
  const { gear } = outfit;
  const carried = EQUIPMENT.filter(
    (kind) => gear.includes(kind) && (EQUIPMENT_ENTRIES[kind].armour?.wornBy ?? "warrior") === outfit.kind,
  );
  const equipment = carried.flatMap((kind) => EQUIPMENT_ENTRIES[kind].effects);
  const changes = [...standingChanges([...effectsOf(outfit, data), ...equipment]), ...situational];
  const effects = combined(NO_EFFECTS, changes);
  const arm = (name: string): Arm => armOf(name, line, changes, data);
  const sum = (field: "grit" | "slows" | "hampers"): number =>
    carried.reduce((total, kind) => total + data.equipment[kind][field], 0);
  const weapons = gear.filter((item) => Object.hasOwn(data.weapons, item));
  const inHand = weapons.filter((name) => !isMissile(data.weapons[name]));
  return {
    shooting: line.shooting,
    fighting: line.fighting,
    strength: line.strength,
    grit: Math.max(line.grit + sum("grit") + totalOf(changes, "grit"), 1),
    attacks: Math.max(line.attacks + totalOf(changes, "attacks"), Math.min(line.attacks, 1)),
    wounds: line.wounds,
    pluck: Math.max(line.pluck + totalOf(changes, "pluck"), 0),
    power: line.power,
    faith: line.faith,
    kind: outfit.kind,
    troop: outfit.troop,
    rank: outfit.rank,
    cost: outfit.cost,
    move: Math.max(outfit.move - sum("slows") + totalOf(changes, "move"), 1),
    extraMove: totalOf(changes, "move"),
    hampered: sum("hampers"),
    shield: effects.shieldsFromMissiles,
    arms: (inHand.length > 0 ? inHand : ["fists"]).map(arm),
    missiles: weapons.filter((name) => !inHand.includes(name)).map(arm),
    skills: outfit.skills,
    effects,
  };
}

const UNEQUIPPED = { rank: "henchman", cost: 0, skills: [], gear: [] } as const;

/** `situational` is what conditions and auras add just now. */
export function warriorProfile(stats: Stats, data: FeudalData, situational?: readonly Changes[]): Profile {
  const line = lineOf(stats, data);
  const cost = muster.cost(stats, data);
  return outfitted(line, { ...stats, kind: "warrior", rank: line.rank, cost, move: line.move }, data, situational);
}

export function mountOf(stats: Stats, data: FeudalData): MountKind | undefined {
  return ridesByRight(data.troops[stats.troop]) ? "horse" : MOUNTS.find((kind) => stats.gear.includes(kind));
}

export function mountProfile(kind: MountKind, rider: Stats, data: FeudalData): Profile {
  const { move, grit, wounds } = data.mounts[kind];
  const gear = rider.gear.filter((item) => !Object.hasOwn(data.weapons, item));
  const line = statLine([6, 6, 3, grit, 0, wounds, 3]);
  return outfitted(line, { ...UNEQUIPPED, kind: "mount", troop: kind, move, gear }, data);
}

export function monkProfile(data: FeudalData): Profile {
  return outfitted(data.monk, { ...UNEQUIPPED, kind: "monk", troop: "monk", move: data.footMove }, data);
}

export function captiveProfile(data: FeudalData): Profile {
  return outfitted(
    data.monk,
    { ...UNEQUIPPED, kind: "captive", troop: "captive", move: data.values.captiveMove },
    data,
  );
}

export function isHero({ rank }: Profile): boolean {
  return rank !== "henchman";
}

export function isNoble({ rank }: Profile): boolean {
  return rank === "lord" || rank === "knight";
}
