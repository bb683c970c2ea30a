import { z } from "zod";
import { MAX_FIGURES, MAX_TURNS } from "../parsing/limits.ts";
import { baseSize, both, count, length, point, side } from "../parsing/record-values.ts";
import type { RosterEntry, Setup } from "../rules/ruleset.ts";
import type { Scenario } from "../state/scenario.ts";
import { type Both, forBoth } from "../state/side.ts";
import { EDGES, FLAT_KINDS, OBSTACLE_KINDS, RAISED_KINDS } from "../table/table.ts";
import { EXITS } from "./scoring.ts";

/** What telling and drawing need of a setup. No ruleset reads it, so it outlives any change to the rules. */
export interface RecordedSetup
  extends Pick<Scenario, "name" | "table" | "seats" | "turns" | "lastTurn" | "markers" | "scoring"> {
  /** The warbands' names, in seat order. */
  readonly warbands: Both<string>;
}

export function sceneOf({ scenario, warbands }: Setup): RecordedSetup {
  const { name, table, seats, turns, lastTurn, markers, scoring } = scenario;
  return {
    name,
    warbands: forBoth((seat) => warbands[seat].name),
    turns,
    ...(lastTurn && { lastTurn }),
    table,
    seats,
    markers,
    scoring,
  };
}

/** Two warbands with a mount for every figure, and as many again who belong to the scenario. */
const MAX_ROSTER = 6 * MAX_FIGURES;

const polygon = z.array(point).min(3);
const name = z.string().optional();

const terrain = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(FLAT_KINDS), name, polygon }),
  z.object({ kind: z.enum(RAISED_KINDS), name, polygon, height: length }),
  z.object({ kind: z.enum(OBSTACLE_KINDS), name, line: z.array(point).min(2), height: length }),
  z.object({ kind: z.literal("building"), name, polygon, doors: z.array(point) }),
]);

const onePart = z.union([
  z.object({ edge: z.enum([...EDGES, "own"]), within: length }),
  z.object({ around: point, within: length }),
  z.object({ terrain: z.string(), within: length }),
  z.object({ polygon }),
]);

const area = z.union([onePart, z.object({ parts: z.array(onePart).min(1) })]);

const term = z.object({ side: side.optional() });
const points = z.number();

export const sceneSchema: z.ZodType<RecordedSetup> = z.object({
  name: z.string(),
  warbands: both(z.string()),
  turns: count.max(MAX_TURNS),
  lastTurn: z.object({ from: count, roll: count }).optional(),
  table: z.object({ width: length.positive(), depth: length.positive(), terrain: z.array(terrain) }),
  seats: both(
    z.object({
      role: z.string(),
      edge: z.enum([...EDGES, "choice", "opposite"]),
      zone: area,
      outdoors: z.boolean().optional(),
      restArrive: count.optional(),
      list: z.string().optional(),
      points: points.optional(),
      winsAt: points.optional(),
    }),
  ),
  markers: z.array(point),
  scoring: z.array(
    z.discriminatedUnion("for", [
      term.extend({ for: z.literal("kills"), timesCost: points }),
      term.extend({ for: z.literal("holding"), place: area, points, fromTurn: count }),
      term.extend({ for: z.literal("reaching"), place: area, timesCost: points }),
      term.extend({ for: z.literal("share"), place: area }),
      term.extend({ for: z.literal("loot"), points }),
      term.extend({ for: z.literal("leader"), points }),
      term.extend({ for: z.literal("leaving"), edge: z.enum(EXITS), points, timesCost: points }),
      term.extend({ for: z.literal("surviving"), points, timesCost: points }),
    ]),
  ),
});

export const rosterSchema: z.ZodType<RosterEntry[]> = z
  .array(
    z.object({
      side,
      name: z.string(),
      troop: z.string(),
      cost: z.number(),
      wounds: count,
      base: baseSize,
      extra: z.string().optional(),
    }),
  )
  .max(MAX_ROSTER);
