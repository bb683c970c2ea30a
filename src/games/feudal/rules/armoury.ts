import type { Effect } from "../../../rules/abilities.ts";
import type { Changes } from "./abilities/effects.ts";
import { EQUIPMENT_ENTRIES, type Equipment, type EquipmentKind } from "./abilities/equipment.ts";
import { WEAPON_RULE_ENTRIES, type WeaponRule } from "./abilities/weapon-rules.ts";

export const WEAPON_RULES = Object.keys(WEAPON_RULE_ENTRIES) as readonly WeaponRule[];

export interface Weapon {
  readonly cost: number;
  /** Its own Strength. Left out, it strikes at its bearer's, plus `bonus`. */
  readonly strength?: number;
  readonly bonus: number;
  /** A missile weapon has one of these two: inches, or inches for each point of its bearer's Strength. */
  readonly range?: number;
  readonly rangePerStrength?: number;
  readonly rules: readonly WeaponRule[];
  /** What a rules file adds to its rules. Each is `with` this weapon. */
  readonly effects?: readonly Effect<Changes>[];
  readonly description?: string;
}

export const STOCK_WEAPONS: Readonly<Record<string, Weapon>> = {
  fists: { cost: 0, bonus: -1, rules: [] },
  dagger: { cost: 1, bonus: -1, rules: [] },
  mace: { cost: 2, bonus: 0, rules: ["concussion"] },
  axe: { cost: 2, bonus: 0, rules: [] },
  sword: { cost: 2, bonus: 0, rules: ["sword"] },
  falchion: { cost: 6, bonus: 1, rules: ["sword"] },
  "two-handed-sword": { cost: 4, bonus: 1, rules: ["two-handed", "cumbersome", "sword"] },
  "battle-axe": { cost: 4, bonus: 1, rules: ["two-handed", "cumbersome"] },
  spear: { cost: 4, bonus: 0, rules: ["support"] },
  pike: { cost: 5, bonus: 1, rules: ["two-handed", "support", "cumbersome"] },
  polearm: { cost: 7, bonus: 1, rules: ["two-handed", "support", "thrown-rider"] },
  lance: { cost: 7, bonus: 0, rules: ["charge"] },
  stone: { cost: 0, bonus: -1, rangePerStrength: 2, rules: ["concussion"] },
  sling: { cost: 2, bonus: -1, range: 12, rules: ["concussion", "reduced-movement"] },
  javelin: { cost: 3, bonus: 0, rangePerStrength: 2, rules: ["reduced-movement"] },
  bow: { cost: 6, strength: 3, bonus: 0, range: 20, rules: ["bow"] },
  crossbow: { cost: 8, strength: 4, bonus: 0, range: 24, rules: ["move-or-shoot", "crossbow"] },
  "long-bow": { cost: 8, strength: 4, bonus: 0, range: 24, rules: ["reduced-movement", "bow"] },
};

export const EQUIPMENT = Object.keys(EQUIPMENT_ENTRIES) as readonly EquipmentKind[];

function numbersOf(kind: EquipmentKind): Equipment {
  const { cost, armour } = EQUIPMENT_ENTRIES[kind];
  const { grit = 0, slows = 0, hampers = 0 } = armour ?? {};
  return { cost, grit, slows, hampers };
}

export const STOCK_EQUIPMENT = Object.fromEntries(EQUIPMENT.map((kind) => [kind, numbersOf(kind)])) as Readonly<
  Record<EquipmentKind, Equipment>
>;

export function isMissile(weapon: Weapon): boolean {
  return weapon.range !== undefined || weapon.rangePerStrength !== undefined;
}
