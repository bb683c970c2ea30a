import { z } from "zod";
import { withoutBlanks } from "../parsing/blanks.ts";
import { MAX_CORNERS, MAX_TABLE_SIDE } from "../parsing/limits.ts";
import type { Source } from "../parsing/source.ts";
import type { Scenario } from "../state/scenario.ts";
import { forBoth, type Side } from "../state/side.ts";
import { EDGES, FLAT_KINDS, OBSTACLE_KINDS, RAISED_KINDS } from "../table/table.ts";
import { DRAFT_HEADER, plainDocument } from "./warband-draft.ts";

const { number, string, strictObject, literal } = z;
const point = z.tuple([number(), number()]).transform(([x, y]) => ({ x, y }));
const points = z.array(point).max(MAX_CORNERS);
const [polygon, name, role] = [points.min(1), string().optional(), string().optional()];
const side = number().min(1).max(MAX_TABLE_SIDE);

const piece = z.union([
  strictObject({ kind: z.enum(FLAT_KINDS), name, polygon }),
  strictObject({ kind: z.enum(RAISED_KINDS), name, polygon, height: number() }),
  strictObject({ kind: z.enum(OBSTACLE_KINDS), name, line: polygon, height: number() }),
  strictObject({ kind: literal("building"), name, polygon, doors: points }),
]);
const area = z.union([
  strictObject({ edge: z.enum(["own", ...EDGES]), within: number() }),
  strictObject({ around: point, within: number() }),
  strictObject({ terrain: string(), within: number() }),
  strictObject({ polygon }),
]);
const seat = strictObject({
  role: string(),
  edge: z.enum([...EDGES, "choice", "opposite"]),
  zone: area,
  outdoors: z.boolean().optional(),
  restArrive: number().optional(),
  list: string().optional(),
  winsAt: number().optional(),
});
const term = z.union([
  strictObject({ for: literal("kills"), role, timesCost: number() }),
  strictObject({ for: literal("holding"), role, place: area, points: number(), fromTurn: number() }),
  strictObject({ for: literal("reaching"), role, place: area, timesCost: number() }),
  strictObject({ for: literal("share"), role, place: area }),
  strictObject({ for: literal("loot"), role, points: number() }),
]);
const spoil = z.union([
  strictObject({ for: z.enum(["winning", "captive"]), dice: number() }),
  strictObject({ for: literal("markers"), role: string() }),
  strictObject({ for: literal("markers-kept"), role: string(), atLeast: number(), dice: number() }),
]);
const schema = strictObject({
  ...DRAFT_HEADER,
  table: strictObject({ width: side, depth: side }),
  terrain: z.array(piece),
  seats: z.tuple([seat, seat]),
  deploysFirst: role,
  turns: number(),
  points: number().optional(),
  maxFigures: number().optional(),
  options: z.record(string(), z.boolean()),
  markers: points,
  markerValues: z.array(number()).optional(),
  monks: strictObject({ role: string(), at: points }).optional(),
  captiveOf: role,
  scoring: z.array(term),
  spoils: z.array(spoil).optional(),
  winnerAtLimit: role,
});

/** Reads back all that `makeScenario` writes, sound or not. Undefined for a file that is written in any other way. */
export function parseScenarioDraft(source: Source): Scenario | undefined {
  const read = schema.safeParse(plainDocument(source)).data;
  if (!read) return undefined;
  const { version: _version, description = "", table, terrain, seats, monks, ...rest } = read;
  const roles = forBoth((each) => seats[each].role);
  const named = [rest.deploysFirst, rest.captiveOf, rest.winnerAtLimit, monks?.role];
  for (const each of [...rest.scoring, ...(rest.spoils ?? [])]) if ("role" in each) named.push(each.role);
  if (named.some((each) => each !== undefined && !roles.includes(each))) return undefined;
  const sideOf = (typed: string): Side => (typed === roles[0] ? 0 : 1);
  const anySide = (typed?: string): Side | undefined => (typed === undefined ? undefined : sideOf(typed));
  return withoutBlanks({
    ...rest,
    description,
    table: { ...table, terrain },
    seats,
    deploysFirst: anySide(rest.deploysFirst),
    captiveOf: anySide(rest.captiveOf),
    winnerAtLimit: anySide(rest.winnerAtLimit),
    monks: monks && { side: sideOf(monks.role), at: monks.at },
    scoring: rest.scoring.map(({ role: typed, ...each }) => withoutBlanks({ ...each, side: anySide(typed) })),
    spoils: rest.spoils?.map((each) => {
      if (!("role" in each)) return each;
      const { role: typed, ...kept } = each;
      return { ...kept, side: sideOf(typed) };
    }),
  });
}
