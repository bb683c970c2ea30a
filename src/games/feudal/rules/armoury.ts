export const WEAPON_RULES = [
  "concussion",
  "two-handed",
  "cumbersome",
  "support",
  "thrown-rider",
  "charge",
  "move-or-shoot",
  "reduced-movement",
  "sword",
  "bow",
  "crossbow",
] as const;

/** The last three only say which skills apply. `charge` is the lance's: Strength and Thrown rider on a charge. */
export type WeaponRule = (typeof WEAPON_RULES)[number];

export interface Weapon {
  readonly cost: number;
  /** Its own Strength. Left out, it strikes at its bearer's, plus `bonus`. */
  readonly strength?: number;
  readonly bonus: number;
  /** A missile weapon has one of these two: inches, or inches for each point of its bearer's Strength. */
  readonly range?: number;
  readonly rangePerStrength?: number;
  readonly rules: readonly WeaponRule[];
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

export const EQUIPMENT = ["shield", "light-armour", "heavy-armour", "barding", "banner", "horse", "mule"] as const;
export type EquipmentKind = (typeof EQUIPMENT)[number];

export interface Equipment {
  readonly cost: number;
  /** Added to the Grit of its wearer: for barding, the horse. */
  readonly grit: number;
  /** Inches taken from its wearer's move: for armour, on foot only. */
  readonly slows: number;
  /** Taken from jump rolls and, for armour, from climb and thrown-rider rolls. */
  readonly hampers: number;
}

const PLAIN = { grit: 0, slows: 0, hampers: 0 };

export const STOCK_EQUIPMENT: Readonly<Record<EquipmentKind, Equipment>> = {
  shield: { ...PLAIN, cost: 2 },
  "light-armour": { cost: 4, grit: 1, slows: 0, hampers: 0 },
  "heavy-armour": { cost: 8, grit: 2, slows: 1, hampers: 1 },
  barding: { cost: 4, grit: 1, slows: 2, hampers: 1 },
  banner: { ...PLAIN, cost: 12 },
  horse: { ...PLAIN, cost: 10 },
  mule: { ...PLAIN, cost: 8 },
};

export function isMissile(weapon: Weapon): boolean {
  return weapon.range !== undefined || weapon.rangePerStrength !== undefined;
}
