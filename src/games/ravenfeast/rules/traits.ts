import type { Ability } from "../../../rules/abilities.ts";
import type { Changes } from "./effects.ts";

export interface TraitRule extends Ability<Changes> {
  /** In points. */
  readonly price?: number;
}

/** A rules file writes a trait in just these terms. Files, prices, play, odds and the bots' forecasts follow from them. */
export const TRAIT_RULES = {
  leader: {
    name: "Leader",
    description:
      "Helps to win the Initiative, is shot at only as the closest target, and shakes his whole side if lost.",
    price: 15,
    effects: [{ changes: { grants: ["commands", "shotOnlyIfClosest", "lossShakesSide"] } }],
  },
  hero: {
    name: "Hero",
    description:
      "Helps to win the Initiative, is shot at only as the closest target, and shakes friends nearby if lost.",
    price: 10,
    effects: [{ changes: { grants: ["commands", "shotOnlyIfClosest", "lossShakesNearby"] } }],
  },
  wizard: {
    name: "Wizard",
    description: "Can try one spell a turn, and is shot at only as the closest target.",
    price: 15,
    effects: [{ changes: { grants: ["castsSpells", "shotOnlyIfClosest"] } }],
  },
  mighty: {
    name: "Mighty",
    description: "Saves against its melee hits are 1 worse.",
    price: 5,
    effects: [{ changes: { enemyArmour: -1, in: "melee" } }],
  },
  flyer: {
    name: "Flyer",
    description: "Moves over terrain and figures, except when it carries loot or starts or ends indoors.",
    price: 10,
    effects: [{ changes: { grants: ["flies"] } }],
  },
  shield: {
    name: "Shield",
    description: "Lets infantry stand in a shieldwall.",
    price: 1,
    effects: [{ changes: { grants: ["locksShields"] } }],
  },
  spear: {
    name: "Spear",
    description: "From a shieldwall's second rank, strikes the enemies who touch the friend in front.",
    price: 1,
    effects: [{ changes: { grants: ["strikesFromSecondRank"] } }],
  },
} satisfies Record<string, TraitRule>;

export type StockTrait = keyof typeof TRAIT_RULES;
