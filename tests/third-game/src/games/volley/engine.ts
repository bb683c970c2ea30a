import type { Engine } from "../../agents/engine.ts";
import { standing, volley } from "./rules/ruleset.ts";

export const engine: Engine = {
  ruleset: volley,
  campaignTactics: null,
  tactics: {
    styles: { plain: "throws at the first enemy in the line" },
    portfolio: [],
    styleFor: () => "plain",
    choose: (game, state) => game.defaultAction(state),
    effortOf: () => 1,
    utilityWeights: { win: 1, prize: 0, enemyPrize: 0, losses: 0 },
    turnSims: 200,
    vary: () => undefined,
    purposeOf: () => "throw",
    haveMoved: () => false,
    positionFeatures: (_game, state) => ({
      features: [{ lead: standing(state, 0).length - standing(state, 1).length }],
      blend: [1],
      context: () => [],
      prizesOf: () => 0,
      lossesOf: () => 0,
    }),
    weights: { lead: [1] },
    intents: [],
    prizesOf: () => 0,
  },
};
