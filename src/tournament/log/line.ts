import { z } from "zod";
import { outcomeSchema } from "../../formats/record.ts";
import { type Ending, FORFEIT_CAUSES, type JobResult, resultOf } from "../../play/job.ts";
import { type Plan, placeOf, scheduledGame, seedFrom, seedOf } from "../../play/schedule.ts";
import type { Both } from "../../state/side.ts";
import type { Header } from "./header.ts";

export interface LoggedGame {
  readonly id: number;
  readonly scenario: number;
  /** The entrants in seat order. */
  readonly seated: Both<number>;
  readonly seed: number;
  readonly ending: Ending;
}

const place = z.object({
  game: z.int().min(1),
  scenario: z.string(),
  first: z.string(),
  second: z.string(),
  seed: z.number(),
});
/** A turn can add at most 1. */
const luck = z.number().min(-1000).max(1000).optional();

const lineSchema = z.union([
  place.extend({
    result: z.number(),
    luck,
    outcome: outcomeSchema(Number.MAX_SAFE_INTEGER).refine(({ turns }) => turns < 100_000),
    decisions: z.number(),
    position: z.int(),
    fallen: z.array(z.tuple([z.int(), z.int().nullable()])),
  }),
  place.extend({
    result: z.number(),
    luck,
    forfeit: z.object({ side: z.literal([0, 1]), cause: z.enum(FORFEIT_CAUSES), message: z.string() }),
  }),
  place.extend({ fault: z.string() }),
]);

/** One game's line in the result log. Games are numbered from 1 there. */
export function makeLine(plan: Plan, { id, ending, record }: JobResult): string {
  const { scenario, seated, pair } = scheduledGame(plan, id);
  const [first, second] = seated.map((entrant) => plan.entrants[entrant].name);
  const about = { game: id + 1, scenario: plan.scenarios[scenario].name, first, second, pair: pair + 1 };
  const rest =
    "fault" in ending ? { ...ending, record: JSON.parse(record ?? "null") } : { result: resultOf(ending), ...ending };
  return JSON.stringify({ ...about, seed: seedOf(plan, id), ...rest });
}

/** The game that a line tells of, or why the line cannot be trusted. */
export function parseLine({ seed, fixtures, scenarios, entrants }: Header, value: unknown): LoggedGame | string {
  const line = lineSchema.safeParse(value).data;
  if (line === undefined) return "this line is not a game's result";
  const id = line.game - 1;
  const { fixture, pair } = placeOf(id, fixtures.length);
  const { scenario } = fixtures[fixture];
  const [one, other] = fixtures[fixture].entrants;
  const seated: Both<number> = entrants[one].name === line.first ? [one, other] : [other, one];
  const [first, second] = seated.map((entrant) => entrants[entrant]);
  const players = [first, second].map(({ warband, agent }) => [warband, agent] as const);
  const { name } = scenarios[scenario];
  const isInPlace = line.first === first.name && line.second === second.name && line.scenario === name;
  if (!isInPlace || line.seed !== seedFrom(seed, name, players, pair, id)) {
    return `this line is not game ${line.game} of this run`;
  }
  if ("result" in line && line.result !== resultOf(line)) return "this line's result and winner disagree";
  return { id, scenario, seated, seed: line.seed, ending: line };
}
