import type { GameFormat } from "../games/common/file-format.ts";
import { formatOf } from "../games/index.ts";
import type { Point } from "../geometry/point.ts";
import { contains } from "../geometry/polygon.ts";
import { withoutBlanks } from "../parsing/blanks.ts";
import { MAX_FIGURES, MAX_POINTS, MAX_TURNS } from "../parsing/limits.ts";
import type { Part } from "../parsing/part.ts";
import { makeRole, readRole } from "../parsing/roles.ts";
import { readSwitches } from "../parsing/section.ts";
import { makePoint, offTable, pointParts, pointText, readPoint } from "../parsing/shapes.ts";
import type { Source } from "../parsing/source.ts";
import { whole } from "../parsing/values.ts";
import { readYaml } from "../parsing/yaml-tree.ts";
import type { Scenario } from "../state/scenario.ts";
import { isOnTable, type Table } from "../table/table.ts";
import { FILE_VERSION, HEADER_KEYS, readTitle } from "./header.ts";
import { ADDED_SCENARIO_KEYS, openAs, playedBy, SCENARIO_KEYS } from "./kind.ts";
import type { RuleData } from "./rule-data.ts";
import { makeTerm, readScoring } from "./scoring.ts";
import { checkOpposite, makeSeat, readSeats } from "./seats.ts";
import { makePiece, readTable } from "./terrain.ts";

const MAX_MARKERS = 50;
const TURNS = whole(1, MAX_TURNS);
const POINTS = whole(1, MAX_POINTS);
const FIGURES = whole(1, MAX_FIGURES, `use a whole number from 1 up; a side has at most ${MAX_FIGURES} figures`);

/**
 * Reads and checks a scenario file. Throws an `InputError` with all of the file's faults.
 * `rules` may add lists for a seat to name, and switch optional rules.
 */
export function parseScenario(source: Source, rules?: RuleData): Scenario {
  return underRules(
    readYaml(source, (root) => readScenario(root, source.name, rules)),
    rules,
  );
}

/** With the optional rules that a rules file switches. */
export function underRules(scenario: Scenario, rules?: RuleData): Scenario {
  if (rules?.ruleset !== scenario.ruleset) return scenario;
  return { ...scenario, options: { ...scenario.options, ...formatOf(rules.ruleset).optionsIn(rules.data) } };
}

/** A plain document that parses to an equal scenario. */
export function makeScenario(scenario: Scenario): unknown {
  const { table, seats } = scenario;
  const added = formatOf(scenario.ruleset).scenario.make(scenario);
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
    "last-turn": scenario.lastTurn && { ...scenario.lastTurn },
    points: scenario.points,
    "max-figures": scenario.maxFigures,
    options: { ...scenario.options },
    markers: scenario.markers.map(makePoint),
    ...added.afterMarkers,
    scoring: scenario.scoring.map((term) => makeTerm(term, seats)),
    ...added.afterScoring,
    "winner-at-limit": makeRole(scenario.winnerAtLimit, seats),
  });
}

export function readScenario(root: Part, file: string, rules?: RuleData): Scenario {
  const format = openAs("scenario", root);
  const typed = root.fields([...HEADER_KEYS, "points", ...SCENARIO_KEYS, ...ADDED_SCENARIO_KEYS]);
  const fields = playedBy(format, typed, ADDED_SCENARIO_KEYS, format.scenario.keys);
  const title = readTitle(fields, file);
  const ground = readTable(fields.table, fields.terrain, format.usual.tableSide);
  // If the number cannot be read, the largest stands in, and no from-turn is wrongly blamed.
  const turns = fields.turns.read(TURNS) ?? (fields.turns.given ? MAX_TURNS : format.usual.turns);
  const lists = format.lists(rules?.ruleset === format.id ? rules.data : format.data);
  const seats = readSeats(fields.seats, { ...ground, format, lists, turns });
  const deploysFirst = readRole(fields.deploysFirst, seats);
  checkOpposite(fields.seats, seats, deploysFirst);
  const markers = pointParts(fields.markers).length;
  const scoring = readScoring(fields.scoring, { ...ground, seats, turns, hasMarkers: markers > 0 });
  const added = format.scenario.read(fields, { ...ground, seats, markers });
  return withoutBlanks({
    ruleset: format.id,
    ...title,
    table: ground.table,
    seats,
    deploysFirst,
    turns,
    lastTurn: readLastTurn(fields.lastTurn, turns),
    points: fields.points.read(POINTS),
    maxFigures: fields.maxFigures.read(FIGURES),
    options: readOptions(fields.options, format),
    markers: readMarkers(fields.markers, ground.table),
    ...added.afterMarkers,
    scoring: scoring ?? format.usual.scoring(ground.table),
    ...added.afterScoring,
    winnerAtLimit: readRole(fields.winnerAtLimit, seats),
  });
}

function readLastTurn(part: Part, turns: number): Scenario["lastTurn"] {
  if (!part.given) return undefined;
  const fields = part.fields(["from", "roll"]);
  const early = whole(1, turns - 1, `use a turn before ${turns}, which "turns" makes the very last`);
  const from = fields.from.required("say after which turn the game may first end").read(early);
  return { from: from ?? 1, roll: fields.roll.read(whole(2, 6)) ?? 4 };
}

function readOptions(part: Part, format: GameFormat): Record<string, boolean> {
  const known = Object.keys(format.options);
  if (known.length > 0) return readSwitches(part, known);
  const isEmpty = part.tree.kind === "map" ? part.entries().length === 0 : !part.given;
  if (!isEmpty) part.fault(`${format.id} has no optional rules`, "remove options");
  return {};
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
