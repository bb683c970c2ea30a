import type { z } from "zod";
import type { GameRecord, Step } from "../formats/record.ts";
import { sceneOf } from "../formats/record-scene.ts";
import { readPart, USE_THE_ORIGINAL } from "../formats/record-text.ts";
import { parseSetup } from "../formats/setup.ts";
import { moduleOf, rulesetOf } from "../games/index.ts";
import { breachText, InputError } from "../parsing/problem.ts";
import { type Action, CONCEDE, type Game } from "../rules/ruleset.ts";
import type { GameEvent, Listener } from "../state/event.ts";
import type { GameState } from "../state/game-state.ts";
import { COLOURS } from "../state/side.ts";
import { spelledOut } from "../text/words.ts";
import { differenceBetween } from "./difference.ts";

interface Audit {
  readonly record: GameRecord;
  readonly file: string;
  readonly game: Game;
  readonly actions: z.ZodType<Action>;
}

/** Plays one input, and gives the state after it. */
type Advance = (listener: Listener) => GameState;

/** Plays a record's actions and dice again, and throws an `InputError` where it first disagrees with the rules. */
export function auditRecord(record: GameRecord, file: string, { mayBeUnfinished = false } = {}): void {
  const setup = parseSetup(record.setup, file);
  expectSame(file, "the ruleset", record.ruleset, setup.scenario.ruleset);
  const game = rulesetOf(record.ruleset).prepare(setup);
  expectSame(file, "the scene", record.scene, sceneOf(setup));
  expectSame(file, "the roster", record.roster, game.roster);
  let state: GameState | undefined;
  for (const next of replayedStates(record, file, game)) state = next;
  if (state === undefined || ((mayBeUnfinished || record.fault !== undefined) && record.outcome === undefined)) return;
  if (state.pending.kind !== "over") {
    throw refusal(file, `the record stops after step ${record.steps.length}, but the game is not over`);
  }
  expectSame(file, "the outcome", record.outcome, game.outcome(state));
}

/** How many of a record's first steps are legal in a game, and come to the same events there. */
export function agreeingSteps(record: GameRecord, file: string, game: Game): number {
  let agreed = 0;
  try {
    for (const state of replayedStates(record, file, game)) if (state) agreed++;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  // The opening is no step.
  return Math.max(agreed - 1, 0);
}

/** The state after the opening and after each step. The last is undefined if a recorded fault struck again. */
export function* replayedStates(record: GameRecord, file: string, game: Game): Generator<GameState | undefined> {
  const audit = { record, file, game, actions: moduleOf(record.ruleset).actionSchema(game.roster.length) };
  let state = playAndCompare(audit, "the opening", record.opening, (listener) => game.start(listener));
  yield state;
  for (const [index, step] of record.steps.entries()) {
    if (state === undefined) return;
    const place = `step ${index + 1} (${state.turn === 0 ? "deployment" : `turn ${state.turn}, ${spelledOut(state.phase)}`})`;
    state = playAndCompare(audit, place, step.events, checkedAdvance(audit, place, state, step, index));
    yield state;
  }
}

/** How to play a step, if the rules allow it here. */
function checkedAdvance(
  { game, file, actions }: Audit,
  place: string,
  state: GameState,
  step: Step,
  index: number,
): Advance {
  const { pending } = state;
  if (pending.kind === "over") throw refusal(file, `${place}: the game was already over`);
  if ("nudge" in step) {
    const breach = game.checkNudge(state, step.nudge);
    if (breach) throw refusal(file, `${place}: the nudge is illegal: ${breachText(breach)}`);
    return (listener) => game.nudge(state, step.nudge, listener);
  }
  if (pending.kind === "roll") {
    const wanted = `${COLOURS[pending.side]} is to roll ${pending.dice}D6 for ${spelledOut(pending.purpose)}`;
    if (!("dice" in step)) throw refusal(file, `${place}: ${wanted}, but the record has an action`);
    if (step.dice.length !== pending.dice) {
      throw refusal(file, `${place}: ${wanted}, but the record has ${step.dice.length}D6`);
    }
    return (listener) => game.roll(state, step.dice, listener);
  }
  const wanted = `${COLOURS[pending.side]} is to decide (${spelledOut(pending.topic)})`;
  if ("dice" in step) throw refusal(file, `${place}: ${wanted}, but the record has dice`);
  if (step.side !== pending.side)
    throw refusal(file, `${place}: ${wanted}, but in the record ${COLOURS[step.side]} does`);
  const action =
    step.action.type === CONCEDE.type ? CONCEDE : readPart(actions, step.action, file, ["steps", index, "action"]);
  const breach = game.check(state, action);
  if (breach) throw refusal(file, `${place}: ${COLOURS[step.side]}'s ${action.type} is illegal: ${breachText(breach)}`);
  return (listener) => game.apply(state, action, listener);
}

/**
 * Advances the game and compares the events. Where a game broke off, the fault may strike again
 * or may have been mended since, so there the recorded events need only be the first that happen.
 */
function playAndCompare(
  audit: Audit,
  place: string,
  recorded: readonly GameEvent[],
  advance: Advance,
): GameState | undefined {
  const { record, file } = audit;
  const brokeOff = record.fault !== undefined && recorded === (record.steps.at(-1)?.events ?? record.opening);
  const events: GameEvent[] = [];
  let state: GameState | undefined;
  try {
    state = advance((event) => events.push(event));
  } catch (error) {
    if (!brokeOff) throw error;
  }
  const length = brokeOff ? recorded.length : Math.max(recorded.length, events.length);
  for (let index = 0; index < length; index++) {
    const type = (events.at(index) ?? recorded[index]).type;
    expectSame(file, `${place}: event ${index + 1} (${type})`, recorded[index], events[index]);
  }
  return state;
}

function expectSame(file: string, what: string, recorded: unknown, played: unknown): void {
  const difference = differenceBetween(recorded, played);
  if (difference === undefined) return;
  const where = difference.path.length > 0 ? ` in "${difference.path.join(".")}"` : "";
  const values = `the record has ${brief(difference.first)}, and the rules give ${brief(difference.second)}`;
  throw refusal(file, `${what} is wrong${where}: ${values}`);
}

function brief(value: unknown): string {
  const json = JSON.stringify(value) ?? "nothing";
  return json.length > 60 ? `${json.slice(0, 60)}...` : json;
}

function refusal(file: string, message: string): InputError {
  return new InputError([{ file, message, fix: `the record seems to have been changed, so ${USE_THE_ORIGINAL}` }]);
}
