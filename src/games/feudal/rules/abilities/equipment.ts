import type { Ability } from "../../../../rules/abilities.ts";
import type { Changes } from "./effects.ts";

/** The numbers of a piece of equipment, which a rule data file can change. */
export interface Equipment {
  readonly cost: number;
  /** Added to the Grit of its wearer. */
  readonly grit: number;
  /** Inches taken from its wearer's move. A rider goes at his mount's pace. */
  readonly slows: number;
  /** Taken from its wearer's rolls to jump, climb, mount and keep his seat. */
  readonly hampers: number;
}

interface EquipmentEntry extends Ability<Changes> {
  readonly cost: number;
  readonly armour?: Omit<Equipment, "cost"> & { readonly wornBy: "warrior" | "mount" };
}

const ENTRIES = {
  shield: {
    name: "Shield",
    description: "It gives a parry die in a fight, and a missile must roll to get past it.",
    cost: 2,
    effects: [{ changes: { parries: true, shieldsFromMissiles: true } }],
  },
  "light-armour": {
    name: "Light armour",
    description: "It adds to its wearer's Grit.",
    cost: 4,
    armour: { wornBy: "warrior", grit: 1, slows: 0, hampers: 0 },
    effects: [],
  },
  "heavy-armour": {
    name: "Heavy armour",
    description: "It adds more to its wearer's Grit, but slows him on foot, hampers him and rules out missile weapons.",
    cost: 8,
    armour: { wornBy: "warrior", grit: 2, slows: 1, hampers: 1 },
    effects: [],
  },
  barding: {
    name: "Barding",
    description: "It adds to a horse's Grit, but slows it and hampers its jumps.",
    cost: 4,
    armour: { wornBy: "mount", grit: 1, slows: 2, hampers: 1 },
    effects: [],
  },
  banner: {
    name: "Banner",
    description: 'Its bearer and his friends within 3" may each re-roll one die in a fight.',
    cost: 12,
    effects: [{ changes: { bearsBanner: true } }],
  },
  horse: { name: "Horse", description: "A fast mount, which can jump.", cost: 10, effects: [] },
  mule: { name: "Mule", description: "A slower and hardier mount, which cannot jump.", cost: 8, effects: [] },
} as const satisfies Record<string, EquipmentEntry>;

export type EquipmentKind = keyof typeof ENTRIES;
export const EQUIPMENT_ENTRIES: Readonly<Record<EquipmentKind, EquipmentEntry>> = ENTRIES;
