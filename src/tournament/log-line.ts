import { z } from "zod";
import { resultFor } from "../state/outcome.ts";
import type { Ending, JobResult } from "./job.ts";
import { type Plan, seedOf, slotOf } from "./schedule.ts";

const terms = z.object({ score: z.number(), objectives: z.number(), loot: z.number(), losses: z.number() });
const flags = z.tuple([z.boolean(), z.boolean()]);
const aftermath = z.object({
  lootDice: z.tuple([z.number(), z.number()]),
  casualties: z.array(z.object({ figure: z.int(), by: z.int().nullable() })),
  prisoners: z.array(z.object({ figure: z.int(), delivered: z.boolean() })),
  bannerLeft: flags,
  healer: flags,
});
const outcome = z.object({
  winner: z.literal([0, 1, null]),
  reason: z.string(),
  turns: z.number(),
  terms: z.tuple([terms, terms]),
  aftermath: aftermath.optional(),
});
const place = z.object({ game: z.int().min(1), seed: z.number() });
const lineSchema = z.union([
  place.extend({ result: z.number(), outcome, decisions: z.number(), position: z.int() }),
  place.extend({ fault: z.string() }),
]);

/** One game's line in the result log. Games are numbered from 1 there. */
export function makeLine(plan: Plan, { id, ending, record }: JobResult): string {
  const { scenario, seated, pair } = slotOf(plan, id);
  const [first, second] = seated.map((entrant) => plan.entrants[entrant].name);
  const about = { game: id + 1, scenario: plan.scenarios[scenario].name, first, second, pair: pair + 1 };
  const rest = "fault" in ending ? { record: JSON.parse(record ?? "null") } : { result: resultFor(0, ending.outcome) };
  return JSON.stringify({ ...about, seed: seedOf(plan, id), ...ending, ...rest });
}

/** The game that a line tells of, or why the line cannot be trusted. */
export function parseLine(plan: Plan, value: unknown): { id: number; ending: Ending } | string {
  const line = lineSchema.safeParse(value).data;
  if (line === undefined) return "this line is not a game's result";
  const id = line.game - 1;
  if (line.seed !== seedOf(plan, id)) return `this line is not game ${line.game} of this run`;
  if ("outcome" in line && line.result !== resultFor(0, line.outcome)) return "this line's result and winner disagree";
  return { id, ending: line };
}
