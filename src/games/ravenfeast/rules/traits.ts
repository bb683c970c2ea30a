import type { Effects } from "./effects.ts";

interface TraitRule extends Effects {
  /** In points, unless a rule data file says otherwise. */
  readonly price: number;
}

/** An entry here is all that a trait needs. Files, prices, play, odds and the bots' forecasts follow from it. */
export const TRAIT_RULES = {
  leader: {
    price: 15,
    grants: ["commands", "shotOnlyIfClosest", "lossShakesSide"],
  },
  hero: {
    price: 10,
    grants: ["commands", "shotOnlyIfClosest", "lossShakesNearby"],
  },
  wizard: {
    price: 15,
    grants: ["castsSpells", "shotOnlyIfClosest"],
  },
  mighty: {
    price: 5,
    modifiers: [{ moment: "targetSave", by: -1, attacks: ["strike", "paranoia"] }],
  },
  flyer: {
    price: 10,
    grants: ["flies"],
  },
  shield: {
    price: 1,
    grants: ["locksShields"],
  },
  spear: {
    price: 1,
    grants: ["strikesFromSecondRank"],
  },
} satisfies Record<string, TraitRule>;

export type Trait = keyof typeof TRAIT_RULES;
