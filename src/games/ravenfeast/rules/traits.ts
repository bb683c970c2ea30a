import type { Effects } from "./effects.ts";
import type { Wording } from "./kinds.ts";

export interface TraitRule extends Wording, Effects {
  /** In points, unless a rule data file says otherwise. */
  readonly price: number;
}

/** An entry here is all that a trait needs. Files, prices, play, odds and the bots' forecasts follow from it. */
export const TRAIT_RULES = {
  leader: {
    name: "Leader",
    description:
      "Helps to win the Initiative, is shot at only as the closest target, and shakes his whole side if lost.",
    price: 15,
    grants: ["commands", "shotOnlyIfClosest", "lossShakesSide"],
  },
  hero: {
    name: "Hero",
    description:
      "Helps to win the Initiative, is shot at only as the closest target, and shakes friends nearby if lost.",
    price: 10,
    grants: ["commands", "shotOnlyIfClosest", "lossShakesNearby"],
  },
  wizard: {
    name: "Wizard",
    description: "Can try one spell a turn, and is shot at only as the closest target.",
    price: 15,
    grants: ["castsSpells", "shotOnlyIfClosest"],
  },
  mighty: {
    name: "Mighty",
    description: "Saves against its melee hits are 1 worse.",
    price: 5,
    modifiers: [{ moment: "targetSave", by: -1, attacks: ["strike", "paranoia"] }],
  },
  flyer: {
    name: "Flyer",
    description: "Moves over terrain and figures, except when it carries loot or starts or ends indoors.",
    price: 10,
    grants: ["flies"],
  },
  shield: {
    name: "Shield",
    description: "Lets infantry stand in a shieldwall.",
    price: 1,
    grants: ["locksShields"],
  },
  spear: {
    name: "Spear",
    description: "From a shieldwall's second rank, strikes the enemies who touch the friend in front.",
    price: 1,
    grants: ["strikesFromSecondRank"],
  },
} satisfies Record<string, TraitRule>;

export type Trait = keyof typeof TRAIT_RULES;
