import { gameOf, type Menu, type Rulebook, zoneChecks } from "../../../rules/rulebook.ts";
import type { Game, Ruleset, Setup } from "../../../rules/ruleset.ts";
import type { FeudalAction } from "./action.ts";
import { aftermathOf } from "./aftermath.ts";
import { makeBattle } from "./battle.ts";
import { copyModel, copyState } from "./copy.ts";
import { type FeudalData, STOCK_DATA, type Stats } from "./data.ts";
import { foesAt } from "./engagement.ts";
import { DEPLOYING } from "./formations.ts";
import { imagined, viewOf } from "./hidden-information.ts";
import { muster } from "./muster.ts";
import { openingState } from "./opening.ts";
import type { FeudalOutcome } from "./outcome.ts";
import { PROCEDURES } from "./procedures.ts";
import type { Battle, Scene, State } from "./state.ts";

export interface FeudalGame extends Game<State, FeudalAction> {
  readonly battle: Battle;
  outcome(state: State): FeudalOutcome;
}

const RULEBOOK: Rulebook<Stats, FeudalData, Battle, State> = {
  makeBattle,
  openingState,
  procedures: PROCEDURES,
  copier: { state: copyState, figure: copyModel },
  deploying: DEPLOYING,
  nudging: {
    groupOf: (_scene, model) => [model],
    foesAt: (scene, model, base) => foesAt(scene, model, base, model.foes),
  },
};

function prepare(setup: Setup<Stats, FeudalData>, menu: Menu<Scene, FeudalAction>): FeudalGame {
  const game = gameOf(RULEBOOK, setup, menu);
  const { battle } = game;
  return {
    ...game,
    view: (state, side) => viewOf({ battle, state }, side),
    imagine: (state, random) => imagined({ battle, state }, random),
    outcome(state) {
      const outcome = game.outcome(state);
      return { ...outcome, aftermath: aftermathOf({ battle, state }, outcome.winner) };
    },
  };
}

export function rulesetWith(menu: Menu<Scene, FeudalAction>): Ruleset<Stats, FeudalData, FeudalGame> {
  return {
    id: "feudal",
    title: "Legends of the Feudal Times",
    version: 2,
    options: {},
    data: STOCK_DATA,
    muster,
    ...zoneChecks(RULEBOOK),
    prepare: (setup) => prepare(setup, menu),
  };
}
