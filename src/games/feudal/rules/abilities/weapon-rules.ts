import type { Ability } from "../../../../rules/abilities.ts";
import type { Changes } from "./effects.ts";

/** A weapon rule has no price of its own: that is in the weapon's. */
export const WEAPON_RULE_ENTRIES = {
  concussion: {
    name: "Concussion",
    description: "Every hit rolls an extra die, and a 6 knocks the victim out.",
    effects: [{ changes: { concussesOn: 6 } }],
  },
  "two-handed": {
    name: "Two-handed",
    description: "Its bearer has no hand free to parry with a shield.",
    effects: [{ changes: { cannotParry: true } }],
  },
  cumbersome: {
    name: "Cumbersome",
    description: "Its attack dice need 1 more.",
    effects: [{ changes: { attackBonus: -1 } }],
  },
  support: {
    name: "Support",
    description: 'An unengaged bearer gives one more Attack to a friend within 1" who is in a fight.',
    effects: [{ changes: { supports: true } }],
  },
  "thrown-rider": {
    name: "Throws riders",
    description: "A rider who takes a Hit from it must roll to keep his seat.",
    effects: [{ changes: { throwsRiders: true } }],
  },
  charge: {
    name: "Charge",
    description: "A rider can charge with it, which adds Strength and can throw an enemy from the saddle.",
    effects: [{ changes: { charges: true } }],
  },
  "move-or-shoot": {
    name: "Move or shoot",
    description: "It cannot be used in a turn when its bearer has moved.",
    effects: [{ changes: { cannotMoveAndShoot: true } }],
  },
  "reduced-movement": {
    name: "Reduced movement",
    description: "It cannot be used after more than half a move.",
    effects: [{ changes: { halfMoveToShoot: true } }],
  },
  sword: { name: "Sword", description: "Skills with a sword apply to it.", effects: [] },
  bow: { name: "Bow", description: "Skills with a bow apply to it.", effects: [] },
  crossbow: { name: "Crossbow", description: "Skills with a crossbow apply to it.", effects: [] },
} as const satisfies Record<string, Ability<Changes>>;

export type WeaponRule = keyof typeof WEAPON_RULE_ENTRIES;
