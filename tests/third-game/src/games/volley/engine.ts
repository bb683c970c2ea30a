import type { Engine } from "../../agents/engine.ts";
import { logistic } from "../../agents/value/scaling.ts";
import { resultFor } from "../../state/outcome.ts";
import { standing, volley } from "./rules/ruleset.ts";

export const engine: Engine = {
  ruleset: volley,
  campaignTactics: null,
  tactics: {
    styles: { plain: "throws at the first enemy in the line" },
    portfolio: [],
    styleFor: () => "plain",
    choose: (game, state) => game.defaultAction(state),
    effortOf: () => "ply",
    utilityWeights: { win: 1, prize: 0, enemyPrize: 0, losses: 0 },
    turnSims: 200,
    vary: () => undefined,
    purposeOf: () => "throw",
    haveMoved: () => false,
    isQuiet: ({ pending }) => pending.kind === "decision",
    newValue: () => ({
      chanceIn: (state) =>
        state.pending.kind === "over"
          ? resultFor(0, state.pending)
          : logistic(standing(state, 0).length - standing(state, 1).length),
      prizesInSight: () => 0,
      expectedLosses: () => 0,
    }),
    hasPrizes: () => false,
    prizesOf: () => 0,
  },
};
