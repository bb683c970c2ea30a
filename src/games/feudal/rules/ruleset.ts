import { crowdedZones, packed } from "../../../rules/deployment/zone-room.ts";
import { undersizedZones } from "../../../rules/deployment/zone-size.ts";
import { type NudgeRules, nudgeBreach, takeNudge } from "../../../rules/nudge.ts";
import { Sequencer } from "../../../rules/procedure.ts";
import type { Candidate, Game, Ruleset, Setup } from "../../../rules/ruleset.ts";
import { outcomeOf } from "../../../rules/scoring.ts";
import type { FeudalAction } from "./action.ts";
import { aftermathOf } from "./aftermath.ts";
import { type Battle, makeBattle } from "./battle.ts";
import { copyModel, copyState } from "./copy.ts";
import { type FeudalData, STOCK_DATA, type Stats } from "./data.ts";
import { foesAt } from "./engagement.ts";
import { DEPLOYING } from "./formations.ts";
import { imagined, viewOf } from "./hidden-information.ts";
import { muster } from "./muster.ts";
import { openingState } from "./opening.ts";
import type { FeudalOutcome } from "./outcome.ts";
import { PROCEDURES } from "./procedures.ts";
import type { Model, Scene, State } from "./state.ts";

export interface FeudalGame extends Game<State, FeudalAction> {
  readonly battle: Battle;
  outcome(state: State): FeudalOutcome;
}

const NUDGING: NudgeRules<Scene, Model> = {
  groupOf: (_scene, model) => [model],
  foesAt: (scene, model, base) => foesAt(scene, model, base, model.foes),
};

/** The candidates for the pending decision, given its default answer. */
type Menu = (scene: Scene, usual: FeudalAction) => Candidate<FeudalAction>[];

function prepare(setup: Setup<Stats, FeudalData>, menu: Menu): FeudalGame {
  const battle = makeBattle(setup);
  const sequencer = new Sequencer<Battle, State, FeudalAction>(battle, PROCEDURES, {
    state: copyState,
    figure: copyModel,
  });
  return {
    setup,
    battle,
    roster: battle.roster,
    ...sequencer.transitions(openingState(battle)),
    candidates: (state) => menu({ battle, state }, sequencer.defaultAction(state)),
    checkNudge: (state, nudge) => nudgeBreach(NUDGING, { battle, state }, nudge),
    nudge: (state, nudge, listener) => sequencer.amend(state, (draft) => takeNudge(NUDGING, draft, nudge), listener),
    view: (state, side) => viewOf({ battle, state }, side),
    imagine: (state, random) => imagined({ battle, state }, random),
    outcome(state) {
      const outcome = outcomeOf(state);
      return { ...outcome, aftermath: aftermathOf({ battle, state }, outcome.winner) };
    },
  };
}

/** The rules take the bots' menu from outside, so that tuning a bot cannot change a rule. */
export function rulesetWith(menu: Menu): Ruleset<Stats, FeudalData, FeudalGame> {
  return {
    id: "feudal",
    title: "Legends of the Feudal Times",
    version: 2,
    options: {},
    data: STOCK_DATA,
    muster,
    breaches(setup) {
      const battle = makeBattle(setup);
      return undersizedZones(setup, { battle, state: openingState(battle) }, (scene, side) =>
        packed(DEPLOYING, scene, side),
      );
    },
    risks(setup) {
      const battle = makeBattle(setup);
      return crowdedZones(DEPLOYING, setup, { battle, state: openingState(battle) });
    },
    prepare: (setup) => prepare(setup, menu),
  };
}
