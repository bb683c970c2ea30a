import { pickEdgeStep } from "../../../rules/edges.ts";
import type { Procedures } from "../../../rules/procedure.ts";
import { endTurn, gameOverStep } from "../../../rules/scoring.ts";
import { arriveAt, getOn, getUp, meet } from "./arrival.ts";
import { blows, landBlows } from "./blows.ts";
import { power, reroll, rerolling, singleDie, verdict } from "./dice.ts";
import { compare, fight, weapon } from "./fight.ts";
import { attackDice, confirm, extraDice, parryDie, rerollOne } from "./fight-dice.ts";
import { heroic, heroicActions, rivalCalls } from "./heroics.ts";
import { curse, hearten, inspire, preach } from "./hiremen.ts";
import { travel } from "./hurdles.ts";
import { beginMove, movement } from "./movement.ts";
import { afterHills, headForTheHills, pluckTest } from "./pluck.ts";
import { goFree, parley, surrender, tryEscape, watchPrisoners } from "./prisoners.ts";
import { question } from "./question.ts";
import { goOver, push, tumble } from "./retreat.ts";
import { stun, thrown, unhorse } from "./riding.ts";
import { arrive, deal, deploy, gainFaith, hide, setOutTable } from "./setting-up.ts";
import { beginShoot, dash, dashRoll, shooting } from "./shooting.ts";
import { missileHit, shot } from "./shot.ts";
import { followUp, nextFight, split } from "./splitting.ts";
import { fall, fallProne, knockOut, stand, wake } from "./stance.ts";
import type { Battle, State } from "./state.ts";
import { endPhase, phase, rollOff, turn } from "./turn.ts";
import { concuss, faith, hit, spendFaith, wound } from "./wounds.ts";

export const PROCEDURES: Procedures<Battle, State> = {
  // Dice and questions
  "die-test": singleDie,
  verdict,
  reroll,
  rerolling,
  power,
  pluck: pluckTest,
  question,
  // Setting up
  "set-out": setOutTable,
  deal,
  "gain-faith": gainFaith,
  edge: pickEdgeStep,
  deploy,
  hide,
  // The turn
  turn,
  "roll-off": rollOff,
  hills: headForTheHills,
  "after-hills": afterHills,
  phase,
  heroic,
  "rival-calls": rivalCalls,
  "heroic-actions": heroicActions,
  "end-phase": endPhase,
  "end-turn": endTurn,
  over: gameOverStep,
  // Move
  "begin-move": beginMove,
  arrive,
  move: movement,
  travel,
  "arrive-at": arriveAt,
  meet,
  "get-on": getOn,
  "get-up": getUp,
  inspire,
  preach,
  hearten,
  curse,
  // Shoot
  "begin-shoot": beginShoot,
  shoot: shooting,
  shot,
  "missile-hit": missileHit,
  "dash-roll": dashRoll,
  dash,
  // Fight
  split,
  "next-fight": nextFight,
  fight,
  weapon,
  "attack-dice": attackDice,
  "parry-die": parryDie,
  "reroll-one": rerollOne,
  "extra-dice": extraDice,
  confirm,
  compare,
  blows,
  "land-blows": landBlows,
  push,
  tumble,
  "go-over": goOver,
  "follow-up": followUp,
  // Harm
  hit,
  concuss,
  faith,
  "spend-faith": spendFaith,
  wound,
  thrown,
  unhorse,
  stun,
  fall,
  "fall-prone": fallProne,
  "knock-out": knockOut,
  wake,
  stand,
  // Ransom
  parley,
  surrender,
  prisoners: watchPrisoners,
  "try-escape": tryEscape,
  "go-free": goFree,
};
