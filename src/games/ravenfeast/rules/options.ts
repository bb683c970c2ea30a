import type { Wording } from "./kinds.ts";

export interface OptionalRule extends Wording {
  /** Whether it is on unless a scenario says otherwise. */
  readonly byDefault: boolean;
}

export const OPTIONAL_RULES = {
  hills: {
    name: "Higher ground",
    description: "Melee is 1 less against a higher enemy, and Shooting is 1 more against a lower one.",
    byDefault: true,
  },
  song: {
    name: "Deaths worthy of song",
    description: "A hit on a 1 whose save is a 6 kills outright, and the victim's friends nearby check morale.",
    byDefault: true,
  },
  shieldwall: {
    name: "Shieldwalls",
    description: "Infantry with shields can form a slow wall, which has better Armour to its front.",
    byDefault: true,
  },
  ranges: {
    name: "Short-range missiles",
    description: 'Missiles may carry 6" or 12" in place of 18", and cost less for it.',
    byDefault: true,
  },
  morale: {
    name: "Morale",
    description: "Losing the Leader, a Hero or half the side calls for checks, and those who fail run away.",
    byDefault: true,
  },
  flanks: {
    name: "Flanks and rear",
    description: "Melee is 1 less across an obstacle or when outnumbered, and Armour is 1 less from behind.",
    byDefault: false,
  },
} satisfies Record<string, OptionalRule>;

export type Options = Readonly<Record<keyof typeof OPTIONAL_RULES, boolean>>;
