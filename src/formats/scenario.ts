import type { Point } from "../geometry/point.ts";
import { contains } from "../geometry/polygon.ts";
import type { Scenario } from "../state/scenario.ts";
import { isOnTable, type Table } from "../table/table.ts";
import { FILE_VERSION, HEADER_KEYS, readTitle, withoutBlanks } from "./header.ts";
import { openAs, SCENARIO_KEYS } from "./kind.ts";
import { MAX_FIGURES, MAX_POINTS, MAX_TURNS } from "./limits.ts";
import { type Part, readWhole } from "./part.ts";
import type { RulesetFormat } from "./ruleset-format.ts";
import { makeTerm, readScoring } from "./scoring.ts";
import { makeRole, makeSeat, readRole, readSeats } from "./seats.ts";
import { makePoint, offTable, pointParts, pointText, readPoint } from "./shapes.ts";
import type { Source } from "./source.ts";
import { makePiece, readTable } from "./terrain.ts";
import { whole, YES_OR_NO } from "./values.ts";
import { parseTree } from "./yaml-tree.ts";

const USUAL_TURNS = 10;
const MAX_MARKERS = 50;
const TURNS = whole(1, MAX_TURNS);
const POINTS = whole(1, MAX_POINTS);
const FIGURES = whole(1, MAX_FIGURES, `use a whole number from 1 up; a side has at most ${MAX_FIGURES} figures`);

/** The one door from a typed file to a sound scenario. Throws an `InputError` with all of the file's faults. */
export function parseScenario(source: Source): Scenario {
  return readWhole(parseTree(source), source.name, (root) => readScenario(root, source.name));
}

/** A plain document that parses to an equal scenario. */
export function makeScenario(scenario: Scenario): unknown {
  const { table, seats } = scenario;
  return withoutBlanks({
    version: FILE_VERSION,
    ruleset: scenario.ruleset,
    name: scenario.name,
    description: scenario.description || undefined,
    table: { width: table.width, depth: table.depth },
    terrain: table.terrain.map(makePiece),
    seats: seats.map(makeSeat),
    "deploys-first": makeRole(scenario.deploysFirst, seats),
    turns: scenario.turns,
    points: scenario.points,
    "max-figures": scenario.maxFigures,
    options: { ...scenario.options },
    markers: scenario.markers.map(makePoint),
    scoring: scenario.scoring.map((term) => makeTerm(term, seats)),
    "winner-at-limit": makeRole(scenario.winnerAtLimit, seats),
  });
}

export function readScenario(root: Part, file: string): Scenario {
  const format = openAs("scenario", root);
  const fields = root.fields([...HEADER_KEYS, "points", ...SCENARIO_KEYS]);
  const title = readTitle(fields, file);
  const ground = readTable(fields.table, fields.terrain);
  const seats = readSeats(fields.seats, ground);
  // If the number cannot be read, the largest stands in, and no from-turn is wrongly blamed.
  const turns = fields.turns.read(TURNS) ?? (fields.turns.given ? MAX_TURNS : USUAL_TURNS);
  return withoutBlanks({
    ruleset: format.id,
    ...title,
    table: ground.table,
    seats,
    deploysFirst: readRole(fields.deploysFirst, seats),
    turns,
    points: fields.points.read(POINTS),
    maxFigures: fields.maxFigures.read(FIGURES),
    options: readOptions(fields.options, format),
    markers: readMarkers(fields.markers, ground.table),
    scoring: readScoring(fields.scoring, { ...ground, seats, turns, hasMarkers: fields.markers.items().length > 0 }),
    winnerAtLimit: readRole(fields.winnerAtLimit, seats),
  });
}

function readOptions(part: Part, format: RulesetFormat): Record<string, boolean> {
  const options: Record<string, boolean> = {};
  for (const [option, field] of Object.entries(part.fields(Object.keys(format.options), "option"))) {
    const on = field.read(YES_OR_NO);
    if (on !== undefined) options[option] = on;
  }
  return options;
}

function readMarkers(list: Part, table: Table): Point[] {
  const parts = pointParts(list);
  if (parts.length > MAX_MARKERS) list.fault(`a scenario has at most ${MAX_MARKERS} markers`, "remove some");
  return parts.slice(0, MAX_MARKERS).flatMap((part) => {
    const point = readPoint(part);
    if (!point) return [];
    const marker = `the marker at ${pointText(point)}`;
    if (!isOnTable(table, point)) offTable(part, table, marker);
    else if (isInWater(table, point)) part.fault(`${marker} is in water`, "move it to where a figure can stand");
    return point;
  });
}

function isInWater(table: Table, point: Point): boolean {
  const kinds = table.terrain
    .filter((piece) => "polygon" in piece && contains(piece.polygon, point))
    .map(({ kind }) => kind);
  return kinds.includes("water") && !kinds.some((kind) => kind === "bridge" || kind === "ford" || kind === "road");
}
