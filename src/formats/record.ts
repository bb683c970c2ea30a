import { z } from "zod";
import { formatOf, GAMES, isRuleset, rulesetOf } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import { both, count, dice, figureId, side } from "../parsing/record-values.ts";
import type { Source } from "../parsing/source.ts";
import type { Action, Nudge, RosterEntry } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import type { Explanation } from "../state/explanation.ts";
import type { Outcome } from "../state/outcome.ts";
import type { Both, Side } from "../state/side.ts";
import { eventList } from "./record-events.ts";
import { type RecordedSetup, rosterSchema, sceneSchema } from "./record-scene.ts";
import { RECORD_FORMAT, readPart, readRecordJson, USE_THE_ORIGINAL } from "./record-text.ts";

export const RECORD_VERSION = 1;

const MEGABYTE = 1024 * 1024;
/** A usual game takes a tenth of a megabyte, and the longest that the other limits allow a few dozen. */
export const MAX_RECORD_BYTES = 64 * MEGABYTE;

/** An input and all that came of it. The action is as the file has it: nothing but its `type` has been checked. */
export type Step = (
  | { readonly side: Side; readonly action: Action; readonly why?: Explanation }
  | { readonly dice: readonly number[] }
  | { readonly nudge: Nudge }
) & {
  readonly events: readonly GameEvent[];
};

/** A whole game: enough to play it again under the same rules, and to show it under any. */
export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  readonly ruleset: string;
  readonly rulesVersion: number;
  readonly seed: number;
  /** Who played each seat. */
  readonly agents: Both<string>;
  readonly scene: RecordedSetup;
  readonly roster: readonly RosterEntry[];
  /** As `makeSetup` writes it. It is read only to check the game, since other rules may not understand it. */
  readonly setup: unknown;
  /** The events before the first step. */
  readonly opening: readonly GameEvent[];
  readonly steps: readonly Step[];
  /** Only if the game ended. */
  readonly outcome?: Outcome;
  /** Why the game broke off, if it did. */
  readonly fault?: string;
}

/** Whether the rules that a record was played under are the ones here. */
export function hasCurrentRules({ ruleset, rulesVersion }: Pick<GameRecord, "ruleset" | "rulesVersion">): boolean {
  return isRuleset(ruleset) && rulesetOf(ruleset).version === rulesVersion;
}

export function eventsOf({ opening, steps }: GameRecord): GameEvent[] {
  return [...opening, ...steps.flatMap(({ events }) => events)];
}

/** JSON with a line for each field and each step, so that two records can be compared line by line. */
export function makeRecord(record: GameRecord): string {
  const steps = `[\n${record.steps.map((step) => JSON.stringify(step)).join(",\n")}\n]`;
  const fields = Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `"${key}":${key === "steps" ? steps : JSON.stringify(value)}`);
  return `{\n${fields.join(",\n")}\n}\n`;
}

const terms = z.object({ score: z.number(), objectives: z.number(), loot: z.number(), losses: z.number() });

/** It allows the fields that any game adds. */
export function outcomeSchema(figureCount: number): z.ZodType<Outcome> {
  const common = { winner: side.nullable(), reason: z.string(), turns: count, terms: both(terms) };
  const added: object = Object.assign({}, ...Object.keys(GAMES).map((id) => formatOf(id).outcomeFields(figureCount)));
  return z.object({ ...common, ...added });
}

const headSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  ruleset: z.string(),
  rulesVersion: count,
  seed: z.number(),
  agents: both(z.string()),
  scene: sceneSchema,
  roster: rosterSchema,
  setup: z.unknown(),
});

function playSchema(
  events: z.ZodType<GameEvent[]>,
  figureCount: number,
): z.ZodType<Omit<GameRecord, keyof z.infer<typeof headSchema>>> {
  const action = z.looseObject({ type: z.string() });
  const reason = z.object({ purpose: z.string(), chance: z.number().min(0).max(1) });
  const why = reason.extend({ runnersUp: z.array(reason.extend({ action })) });
  const nudge = z.object({ figure: figureId(figureCount), x: z.number(), y: z.number(), facing: z.number() });
  // Not a union, which could only say that neither kind of step fitted.
  const step = z
    .object({
      side: side.optional(),
      action: action.optional(),
      why: why.optional(),
      dice: dice.optional(),
      nudge: nudge.optional(),
      events,
    })
    .transform(({ side, action, why, dice, nudge, events }, context): Step => {
      if (nudge && side === undefined && !action && !dice) return { nudge, events };
      if (side !== undefined && action && !dice && !nudge) return { side, action, ...(why && { why }), events };
      if (side === undefined && !action && !why && dice && !nudge) return { dice, events };
      context.addIssue({ code: "custom", message: "a step has either a side and its action, or dice, or a nudge" });
      return z.NEVER;
    });
  return z.object({
    opening: events,
    steps: z.array(step),
    outcome: outcomeSchema(figureCount).optional(),
    fault: z.string().optional(),
  });
}

/** A record that is safe to tell and to draw. Whether the game in it was legal is for `replay` to say. */
export function parseRecord(source: Source): GameRecord {
  const file = source.name;
  if (source.content.length > MAX_RECORD_BYTES) {
    const message = `the file is over the limit of ${MAX_RECORD_BYTES / MEGABYTE} MB for a record`;
    throw new InputError([{ file, message, fix: "is it the right file?" }]);
  }
  const json = readRecordJson(source);
  const { version } = readPart(z.object({ version: count }), json, file);
  if (version > RECORD_VERSION) {
    const message = `the record is in version ${version} of the format, and this Holmgang reads only version ${RECORD_VERSION}`;
    throw new InputError([{ file, message, fix: "update Holmgang" }]);
  }
  const head = readPart(headSchema, json, file);
  const events = eventList(head.roster.length, head.scene.markers.length, !hasCurrentRules(head));
  const record = { ...head, ...readPart(playSchema(events, head.roster.length), json, file) };
  const turns = eventsOf(record).filter((event) => event.type === "turn" && event.turn > 0).length;
  if (turns > head.scene.turns) {
    const message = `the record is damaged: it has ${turns} turns, in a game of ${head.scene.turns}`;
    throw new InputError([{ file, message, fix: USE_THE_ORIGINAL }]);
  }
  return record;
}
