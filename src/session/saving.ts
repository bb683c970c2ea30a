import { z } from "zod";
import { type GameRecord, hasCurrentRules, makeRecord, parseRecord } from "../formats/record.ts";
import { readPart, readRecordJson } from "../formats/record-text.ts";
import { parseSetup } from "../formats/setup.ts";
import { isRuleset, rulesetOf } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import type { Source } from "../parsing/source.ts";
import { agreeingSteps, auditRecord } from "../play/audit.ts";
import { GameHistory } from "./game-history.ts";
import { confirmed, withTicksConfirmed } from "./real-table.ts";
import { Session } from "./session.ts";
import { type SessionState, sessionStateSchema } from "./session-state.ts";
import { positionOf } from "./table-position.ts";

/** A game as it was left. A plain record is one with no `progress`. */
export interface SavedGame {
  /** What messages call it. */
  readonly name: string;
  readonly record: GameRecord;
  readonly progress?: SessionState;
  /** The whole record from before each time that a change of the rules cut the game short. */
  readonly originals: readonly string[];
}

/** The game's record with further fields, so that whatever opens a record opens this too. */
export function makeSavedGame({ history, progress, originals }: Session): string {
  const saved = { ...history.record, progress, originals };
  return makeRecord(saved);
}

export function parseSavedGame(source: Source): SavedGame {
  const record = parseRecord(source);
  const schema = z.object({
    progress: sessionStateSchema(record).optional(),
    originals: z.array(z.string()).default([]),
  });
  return { name: source.name, record, ...readPart(schema, readRecordJson(source), source.name) };
}

/** Goes on with a game. One that was begun under other rules goes on from the last step that today's agree with. */
export function sessionOf(saved: SavedGame, now: () => number): Session {
  const { name, record, progress, originals } = saved;
  const history = historyOf(record, name);
  const steps = history.steps.length;
  if (steps === record.steps.length) return new Session(history, now, progress, originals);
  // The miniatures stand as the lost steps left them, and the game waits so that he is told before it goes on.
  const lastSeen = positionOf(record);
  const table = progress?.table ? withTicksConfirmed(progress.table, lastSeen) : confirmed(lastSeen);
  const cutShort = { undoMarks: progress?.undoMarks ?? [], isPaused: true, table, cutShortAt: steps };
  return new Session(history, now, cutShort, [...originals, makeRecord(record)]);
}

/** Replays a record, checking it. One of older rules is replayed only as far as today's rules agree with it. */
export function historyOf(record: GameRecord, file: string): GameHistory {
  if (!isRuleset(record.ruleset) || record.rulesVersion > rulesetOf(record.ruleset).version) {
    const message = "this game was begun under rules that this Holmgang does not have";
    throw new InputError([{ file, message, fix: "update Holmgang, or open it as a record to see it" }]);
  }
  if (hasCurrentRules(record)) auditRecord(record, file, { mayBeUnfinished: true });
  const game = rulesetOf(record.ruleset).prepare(parseSetup(record.setup, file));
  const history = new GameHistory(game, record.seed, record.agents);
  const steps = hasCurrentRules(record) ? record.steps : record.steps.slice(0, agreeingSteps(record, file, game));
  for (const { events: _events, ...input } of steps) history.play(input);
  return history;
}
