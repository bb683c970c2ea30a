import { z } from "zod";
import { formatOf } from "../games/index.ts";
import { MAX_CORNERS, MAX_TABLE_SIDE } from "../parsing/limits.ts";
import { roleAsSide } from "../parsing/roles.ts";
import type { Source } from "../parsing/source.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Side } from "../state/side.ts";
import { EDGES, FLAT_KINDS, OBSTACLE_KINDS, RAISED_KINDS } from "../table/table.ts";
import { EXITS } from "./scoring.ts";
import { DRAFT_HEADER, plainDocument } from "./warband-draft.ts";

const { number, string, strictObject, literal } = z;
const point = z.tuple([number(), number()]).transform(([x, y]) => ({ x, y }));
const points = z.array(point).max(MAX_CORNERS);
const polygon = points.min(1);
const name = string().optional();
const tableSide = number().min(1).max(MAX_TABLE_SIDE);

const piece = z.union([
  strictObject({ kind: z.enum(FLAT_KINDS), name, polygon }),
  strictObject({ kind: z.enum(RAISED_KINDS), name, polygon, height: number() }),
  strictObject({ kind: z.enum(OBSTACLE_KINDS), name, line: polygon, height: number() }),
  strictObject({ kind: literal("building"), name, polygon, doors: points }),
]);
const onePart = z.union([
  strictObject({ edge: z.enum(["own", ...EDGES]), within: number() }),
  strictObject({ around: point, within: number() }),
  strictObject({ terrain: string(), within: number() }),
  strictObject({ polygon }),
]);
const area = z.union([
  onePart,
  z
    .array(onePart)
    .min(1)
    .transform((parts) => ({ parts })),
]);
const seat = strictObject({
  role: string(),
  edge: z.enum([...EDGES, "choice", "opposite"]),
  zone: area,
  outdoors: z.boolean().optional(),
  restArrive: number().optional(),
  list: string().optional(),
  points: number().optional(),
  winsAt: number().optional(),
});
const head = z.object({ ruleset: DRAFT_HEADER.ruleset, seats: z.tuple([seat, seat]) });

function draftSchema({ ruleset, seats }: z.infer<typeof head>): z.ZodType<Scenario> {
  const roles = seats.map((each) => each.role);
  const side = z.enum(roles).transform((typed): Side => (typed === roles[0] ? 0 : 1));
  const role = side.optional();
  const worth = { points: number(), timesCost: number() };
  const term = z.union([
    strictObject({ for: literal("kills"), role, timesCost: number() }).transform(roleAsSide),
    strictObject({ for: literal("holding"), role, place: area, points: number(), fromTurn: number() }).transform(
      roleAsSide,
    ),
    strictObject({ for: literal("reaching"), role, place: area, timesCost: number() }).transform(roleAsSide),
    strictObject({ for: literal("share"), role, place: area }).transform(roleAsSide),
    strictObject({ for: literal("loot"), role, points: number() }).transform(roleAsSide),
    strictObject({ for: literal("leader"), role, points: number() }).transform(roleAsSide),
    strictObject({ for: literal("leaving"), role, edge: z.enum(EXITS), ...worth }).transform(roleAsSide),
    strictObject({ for: literal("surviving"), role, ...worth }).transform(roleAsSide),
  ]);
  const added: object = formatOf(ruleset).scenario.draftFields(side, points);
  return strictObject({
    ...DRAFT_HEADER,
    table: strictObject({ width: tableSide, depth: tableSide }),
    terrain: z.array(piece),
    seats: head.shape.seats,
    deploysFirst: role,
    turns: number(),
    lastTurn: strictObject({ from: number(), roll: number() }).optional(),
    points: number().optional(),
    maxFigures: number().optional(),
    options: z.record(string(), z.boolean()),
    markers: points,
    scoring: z.array(term),
    winnerAtLimit: role,
    ...added,
  }).transform(({ version: _version, description = "", table, terrain, ...rest }) => ({
    ...rest,
    description,
    table: { ...table, terrain },
  }));
}

/** Reads back all that `makeScenario` writes, sound or not. Undefined for a file that is written in any other way. */
export function parseScenarioDraft(source: Source): Scenario | undefined {
  const document = plainDocument(source);
  const read = head.safeParse(document).data;
  return read && draftSchema(read).safeParse(document).data;
}
