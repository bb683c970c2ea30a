// What the dice were worth to each side, and what its decisions cost, after GNU Backgammon's match analysis.

import { mean, sum } from "d3-array";
import type { Tactics } from "../../agents/tactics.ts";
import { rankedBy } from "../../arrays/ranking.ts";
import type { GameRecord } from "../../formats/record.ts";
import { hasCurrentRules } from "../../formats/record.ts";
import { parseSetup } from "../../formats/setup.ts";
import { moduleOf, rulesetOf } from "../../games/index.ts";
import { InputError } from "../../parsing/problem.ts";
import { auditRecord, replayedStates } from "../../play/audit.ts";
import { roundedLuck } from "../../play/luck.ts";
import { luckAlong } from "../../play/record-luck.ts";
import { type Action, CONCEDE, type Game } from "../../rules/ruleset.ts";
import type { GameEvent } from "../../state/event.ts";
import type { Decision } from "../../state/game-state.ts";
import type { Both, Side } from "../../state/side.ts";
import { forBoth } from "../../state/side.ts";
import type { Verdict } from "./judge.ts";
import { Judge } from "./judge.ts";
import { reasonFor } from "./reasons.ts";

/** One answer to a decision. */
export interface ReviewedChoice {
  readonly action: Action;
  readonly purpose: string;
  /** Its side's chance of winning after it. */
  readonly chance: number;
  /** What it brings about, up to the next decision or roll. */
  readonly events: readonly GameEvent[];
}

export interface Mistake {
  /** In the record, from 1. */
  readonly step: number;
  readonly turn: number;
  readonly cost: number;
  readonly played: ReviewedChoice;
  readonly better: ReviewedChoice;
  readonly reason: string;
}

/** All are in the side's own chance of winning, from 0 to 1. */
export interface SideReview {
  readonly warband: string;
  readonly agent: string;
  readonly luck: number;
  readonly cost: number;
  /** How many were judged. */
  readonly decisions: number;
  /** The worst first. */
  readonly mistakes: readonly Mistake[];
}

export interface Review {
  readonly sides: Both<SideReview>;
}

interface Judged extends Verdict {
  readonly step: number;
  readonly side: Side;
}

const MISTAKES = 3;
/** A smaller cost is as likely to be the value's error as the player's. */
const LEAST_MISTAKE = 0.01;

/** Throws `InputError` for a record that today's rules cannot follow. It need not be finished. */
export function reviewOf(record: GameRecord, file: string): Review {
  if (!hasCurrentRules(record)) {
    const message = "this game was played under other rules, so its decisions cannot be judged";
    throw new InputError([{ file, message, fix: "replay can still tell it" }]);
  }
  auditRecord(record, file, { mayBeUnfinished: true });
  const { ruleset, tactics } = moduleOf(record.ruleset);
  const game = ruleset.prepare(parseSetup(record.setup, file));
  const judge = new Judge(game, tactics);
  const states = [...replayedStates(record, file, game)];
  const judged = record.steps.flatMap((step, index): Judged[] => {
    const [before, after] = [states[index], states[index + 1]];
    if (!("action" in step) || step.action.type === CONCEDE.type || !before || !after) return [];
    const verdict = judge.verdictOn(before, step.action, actionsAfter(record, index, step.side));
    return verdict ? [{ ...verdict, step: index + 1, side: step.side }] : [];
  });
  const luck = luckAlong(record, game, states).total;
  return {
    sides: forBoth((side) => {
      const own = judged.filter((each) => each.side === side);
      const worst = rankedBy(own, ({ cost }) => cost).slice(0, MISTAKES);
      return {
        warband: record.scene.warbands[side],
        agent: record.agents[side],
        luck: side === 0 ? luck : 0 - luck,
        cost: roundedLuck(sum(own, ({ cost }) => cost)),
        decisions: own.length,
        mistakes: worst.filter(({ cost }) => cost >= LEAST_MISTAKE).map((one) => mistakeOf(game, tactics, judge, one)),
      };
    }),
  };
}

/** What a side went on to do, before it could learn anything new. */
function actionsAfter({ steps }: GameRecord, index: number, side: Side): Action[] {
  const actions: Action[] = [];
  for (let next = index + 1; next < steps.length; next++) {
    const step = steps[next];
    if (!("action" in step) || step.side !== side || step.action.type === CONCEDE.type) break;
    actions.push(step.action);
  }
  return actions;
}

function mistakeOf(game: Game, tactics: Tactics, judge: Judge, judged: Judged): Mistake {
  const { state, step, cost, played, best } = judged;
  const { figure } = state.pending as Decision;
  const menu = game.candidates(state);
  function reviewed({ action, prospect }: Verdict["played"]): ReviewedChoice {
    const events: GameEvent[] = [];
    game.apply(state, action, (event) => events.push(event));
    const purpose = tactics.purposeOf(game, state, menu, action);
    return { action, purpose, chance: roundedLuck(prospect.winProbability), events };
  }
  const [before, after] = [played, best].map((choice) => judge.outlookAfter(state, choice));
  const warriors = game.roster.filter(({ extra }) => extra === undefined);
  const reason = reasonFor(before, after, {
    mover: tactics.effortOf(state) === "move" ? game.roster[figure]?.name : undefined,
    currency: rulesetOf(game.setup.scenario.ruleset).muster.currency,
    meanCost: mean(warriors, (entry) => entry.cost) ?? 1,
  });
  return { step, turn: state.turn, cost: roundedLuck(cost), played: reviewed(played), better: reviewed(best), reason };
}
