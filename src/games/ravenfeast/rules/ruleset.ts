import { crowdedZones, packed } from "../../../rules/deployment/zone-room.ts";
import { undersizedZones } from "../../../rules/deployment/zone-size.ts";
import { pickEdgeStep } from "../../../rules/edges.ts";
import { type NudgeRules, nudgeBreach, takeNudge } from "../../../rules/nudge.ts";
import type { Procedures } from "../../../rules/procedure.ts";
import { Sequencer } from "../../../rules/procedure.ts";
import type { Candidate, Game, Ruleset, Setup } from "../../../rules/ruleset.ts";
import { endTurn, gameOverStep, outcomeOf } from "../../../rules/scoring.ts";
import type { RavenfeastAction } from "./action.ts";
import { attack, cover, rollDeclared, save } from "./attack.ts";
import { makeBattle } from "./battle.ts";
import { cast, resist, spell } from "./casting.ts";
import { foesAt } from "./contact.ts";
import { copyFigure, copyState } from "./copy.ts";
import { OPTIONS, type RavenfeastData, STOCK_DATA, type Stats } from "./data.ts";
import { DEPLOYING } from "./default-deployment.ts";
import { deploy } from "./deployment.ts";
import { inShieldwall } from "./figures.ts";
import { flee } from "./flight.ts";
import { groups } from "./groups.ts";
import { casualties } from "./losses.ts";
import { strike } from "./melee.ts";
import { groupCheck, morale, rally, rout } from "./morale.ts";
import { beginMovement, movement, withdraw } from "./movement.ts";
import { muster } from "./muster.ts";
import { openingState } from "./opening.ts";
import { shoot } from "./shooting.ts";
import type { Battle, Figure, Scene, State } from "./state.ts";
import { endPhase, order, phase, rollOff, turn } from "./turn.ts";
import { membersOf } from "./wall.ts";
import { dissolve, spears } from "./wall-forming.ts";

export interface RavenfeastGame extends Game<State, RavenfeastAction> {
  readonly battle: Battle;
}

const PROCEDURES: Procedures<Battle, State> = {
  "roll-off": rollOff,
  edge: pickEdgeStep,
  deploy,
  turn,
  order,
  phase,
  rally,
  rout,
  dissolve,
  "begin-movement": beginMovement,
  move: movement,
  withdraw,
  groups,
  cast,
  spell,
  resist,
  spears,
  shoot,
  strike,
  "roll-declared": rollDeclared,
  attack,
  cover,
  save,
  casualties,
  morale,
  "morale-roll": groupCheck,
  flee,
  "end-phase": endPhase,
  "end-turn": endTurn,
  over: gameOverStep,
};

const NUDGING: NudgeRules<Scene, Figure> = {
  groupOf: (scene, figure) => (inShieldwall(figure) ? membersOf(scene, figure) : [figure]),
  foesAt,
};

/** The candidates for the pending decision, given its default answer. */
type Menu = (scene: Scene, usual: RavenfeastAction) => Candidate<RavenfeastAction>[];

function prepare(setup: Setup<Stats, RavenfeastData>, menu: Menu): RavenfeastGame {
  const battle = makeBattle(setup);
  const sequencer = new Sequencer<Battle, State, RavenfeastAction>(battle, PROCEDURES, {
    state: copyState,
    figure: copyFigure,
  });
  return {
    setup,
    battle,
    roster: battle.roster,
    ...sequencer.transitions(openingState(battle)),
    candidates: (state) => menu({ battle, state }, sequencer.defaultAction(state)),
    checkNudge: (state, nudge) => nudgeBreach(NUDGING, { battle, state }, nudge),
    nudge: (state, nudge, listener) => sequencer.amend(state, (draft) => takeNudge(NUDGING, draft, nudge), listener),
    // Nothing on a Ravenfeast table is hidden.
    view: (state) => state,
    imagine: (view) => view,
    outcome: outcomeOf,
  };
}

/** The rules take the bots' menu from outside, so that tuning a bot cannot change a rule. */
export function rulesetWith(menu: Menu): Ruleset<Stats, RavenfeastData, RavenfeastGame> {
  return {
    id: "ravenfeast",
    title: "Ravenfeast",
    version: 1,
    options: OPTIONS,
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
