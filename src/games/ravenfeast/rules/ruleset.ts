import { pickEdgeStep } from "../../../rules/edges.ts";
import type { Procedures } from "../../../rules/procedure.ts";
import { gameOf, type Menu, type Rulebook, zoneChecks } from "../../../rules/rulebook.ts";
import type { Game, Ruleset } from "../../../rules/ruleset.ts";
import { endTurn, gameOverStep } from "../../../rules/scoring.ts";
import type { RavenfeastAction } from "./action.ts";
import { attack, cover, rollDeclared, save } from "./attack.ts";
import { makeBattle } from "./battle.ts";
import { cast, resist, spell } from "./casting.ts";
import { foesAt } from "./contact.ts";
import { copyFigure, copyState } from "./copy.ts";
import { OPTIONS, type RavenfeastData, STOCK_DATA, type Stats } from "./data.ts";
import { DEPLOYING } from "./default-deployment.ts";
import { arrive, deploy } from "./deployment.ts";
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
import type { Battle, Scene, State } from "./state.ts";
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
  arrive,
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

const RULEBOOK: Rulebook<Stats, RavenfeastData, Battle, State> = {
  makeBattle,
  openingState,
  procedures: PROCEDURES,
  copier: { state: copyState, figure: copyFigure },
  deploying: DEPLOYING,
  nudging: { groupOf: (scene, figure) => (inShieldwall(figure) ? membersOf(scene, figure) : [figure]), foesAt },
};

export function rulesetWith(menu: Menu<Scene, RavenfeastAction>): Ruleset<Stats, RavenfeastData, RavenfeastGame> {
  return {
    id: "ravenfeast",
    title: "Ravenfeast",
    version: 1,
    options: OPTIONS,
    data: STOCK_DATA,
    muster,
    ...zoneChecks(RULEBOOK),
    prepare: (setup) => gameOf(RULEBOOK, setup, menu),
  };
}
