interface OptionalRule {
  readonly name: string;
  /** Whether it is on unless a scenario says otherwise. */
  readonly byDefault: boolean;
}

export const OPTIONAL_RULES = {
  /** Melee is 1 less against a higher enemy, and Shooting is 1 more against a lower one. */
  hills: { name: "Higher ground", byDefault: true },
  /** A hit on a 1 whose save is a 6 kills outright, and the victim's friends nearby check morale. */
  song: { name: "Deaths worthy of song", byDefault: true },
  /** Three or more infantry with shields can form a slow wall, which has better Armour to its front. */
  shieldwall: { name: "Shieldwalls", byDefault: true },
  /** Missiles may carry 6" or 12" in place of 18", and cost less for it. */
  ranges: { name: "Short-range missiles", byDefault: true },
  /** Losing the Leader, a Hero or half the side calls for checks, and those who fail run away. */
  morale: { name: "Morale", byDefault: true },
  /** Melee is 1 less across an obstacle or when outnumbered, and Armour is 1 less from behind. */
  flanks: { name: "Flanks and rear", byDefault: false },
} satisfies Record<string, OptionalRule>;

export type Options = Readonly<Record<keyof typeof OPTIONAL_RULES, boolean>>;

/** The options of a scenario that sets none. */
export const OPTIONS = Object.fromEntries(
  Object.entries(OPTIONAL_RULES).map(([option, { byDefault }]) => [option, byDefault]),
) as Options;
