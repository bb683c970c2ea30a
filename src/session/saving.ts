import { InputError } from "../formats/problem.ts";
import { type GameRecord, hasCurrentRules, parseRecord } from "../formats/record.ts";
import { parseSetup } from "../formats/setup.ts";
import type { Source } from "../formats/source.ts";
import { auditRecord } from "../play/audit.ts";
import { rulesetOf } from "../rules/rulesets.ts";
import { Sitting } from "./sitting.ts";

/** Plays a record again, checking it, up to where it stops. */
export function sittingOf(record: GameRecord, file: string): Sitting {
  auditRecord(record, file, { mayBeUnfinished: true });
  const sitting = new Sitting(
    rulesetOf(record.ruleset).prepare(parseSetup(record.setup, file)),
    record.seed,
    record.agents,
  );
  for (const { events: _events, ...input } of record.steps) sitting.play(input);
  return sitting;
}

/** A game is saved as its record so far. */
export function resume(saved: Source): Sitting {
  const record = parseRecord(saved);
  if (hasCurrentRules(record)) return sittingOf(record, saved.name);
  throw new InputError([
    {
      file: saved.name,
      message: "this game was begun under other rules, and cannot go on",
      fix: "open it as a record to see it",
    },
  ]);
}
