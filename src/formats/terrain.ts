import type { Point } from "../geometry/point.ts";
import { crossesItself } from "../geometry/polygon.ts";
import { legsOf } from "../geometry/segment.ts";
import { withoutBlanks } from "../parsing/blanks.ts";
import { MAX_CORNERS, MAX_PIECES, MAX_TABLE_SIDE } from "../parsing/limits.ts";
import type { Fields, Part } from "../parsing/part.ts";
import {
  checkOutline,
  chooseKey,
  EXTENT,
  entersTable,
  makePoint,
  OUTLINE_KEYS,
  offTable,
  readAngle,
  readCorners,
  readPath,
  type TypedTable,
  widened,
} from "../parsing/shapes.ts";
import { oneOf } from "../parsing/spelling.ts";
import { length, NAME, readSize } from "../parsing/values.ts";
import { FLAT_KINDS, OBSTACLE_KINDS, RAISED_KINDS, type Table, type Terrain } from "../table/table.ts";
import { readDoors } from "./doors.ts";
import { kindCalled } from "./terrain-words.ts";

const KINDS = [...FLAT_KINDS, ...RAISED_KINDS, ...OBSTACLE_KINDS, "building"] as const;
const SHAPE_KEYS = [...OUTLINE_KEYS, "line"] as const;
const PIECE_KEYS = ["kind", "name", ...SHAPE_KEYS, "width", "angle", "height", "doors"] as const;

const MIN_SIDE = 6;
const SIDE = length(
  MIN_SIDE,
  MAX_TABLE_SIDE,
  `a table is from ${MIN_SIDE}" to ${MAX_TABLE_SIDE}" a side; write feet as 4x4ft`,
);
const HEIGHT = length(0.1, 48);
const USUAL_HEIGHT = 1;
/** High enough to put its top out of reach from the ground. */
const PLATFORM_HEIGHT = 3;

type Kind = (typeof KINDS)[number];
type PieceFields = Fields<(typeof PIECE_KEYS)[number]>;

/** `complete` is false if a piece was left out for its faults, so that what refers to it is not blamed too. */
export function readTable(sizePart: Part, list: Part, usualSide: number): TypedTable {
  // If the size cannot be read, the largest stands in, and nothing is wrongly called off the table.
  const side = sizePart.given ? MAX_TABLE_SIDE : usualSide;
  const size = readSize(sizePart, SIDE, "write { width: 36, depth: 36 } or 36x36") ?? { width: side, depth: side };
  const empty = { ...size, terrain: [] };
  const parts = list.items().filter(({ given }) => given);
  if (parts.length > MAX_PIECES) {
    list.refuse(`there are ${parts.length} pieces of terrain`, `a table has at most ${MAX_PIECES}`);
  }
  let corners = 0;
  const terrain = parts.flatMap((part) => {
    const piece = readPiece(part, empty, (added) => {
      corners += added;
      if (corners > MAX_CORNERS) part.refuse("the terrain has too many corners", "a table has at most 4,000 in all");
    });
    return piece ? withoutBlanks(piece) : [];
  });
  return { table: { ...size, terrain }, complete: terrain.length === parts.length };
}

export function makePiece(piece: Terrain): unknown {
  return withoutBlanks({
    kind: piece.kind,
    name: piece.name,
    height: "height" in piece ? piece.height : undefined,
    ...("line" in piece ? { line: piece.line.map(makePoint) } : { polygon: piece.polygon.map(makePoint) }),
    doors: "doors" in piece ? piece.doors.map(makePoint) : undefined,
  });
}

function isOneOf<Some extends Kind>(kinds: readonly Some[], kind: Kind): kind is Some {
  return kinds.some((each) => each === kind);
}

function readPiece(part: Part, table: Table, countCorners: (added: number) => void): Terrain | undefined {
  if (part.tree.kind !== "map") return part.unfit('write each piece like "- { kind: woods, circle: [9, 9, 3] }"');
  const fields = part.fields(PIECE_KEYS);
  const called = kindCalled(fields.kind.text ?? "");
  const kind = called ?? fields.kind.required(`use ${oneOf(KINDS)}`).word(KINDS, "kind of terrain");
  const name = fields.name.read(NAME) ?? (called && fields.kind.read(NAME)?.toLowerCase());
  const height = fields.height.read(HEIGHT) ?? (kind === "platform" ? PLATFORM_HEIGHT : USUAL_HEIGHT);
  if (!kind) return undefined;
  const isObstacle = isOneOf(OBSTACLE_KINDS, kind);
  if (fields.height.given && !isObstacle && !isOneOf(RAISED_KINDS, kind)) {
    fields.height.fault(`${kind} has no height`, `only a ${oneOf([...RAISED_KINDS, ...OBSTACLE_KINDS])} has one`);
  }
  if (fields.doors.given && kind !== "building") fields.doors.fault(`${kind} has no doors`, "only a building has them");
  const points = readShape(part, fields, kind, table, countCorners);
  if (!points) return undefined;
  if (isObstacle) return { kind, name, line: points, height };
  if (isOneOf(RAISED_KINDS, kind)) return { kind, name, polygon: points, height };
  if (kind === "building") return { kind, name, polygon: points, doors: readDoors(fields.doors, points, table) };
  return { kind, name, polygon: points };
}

/** An obstacle's line or any other piece's outline. An obstacle typed as an outline runs all the way round it. */
function readShape(
  piece: Part,
  fields: PieceFields,
  kind: Kind,
  table: Table,
  countCorners: (added: number) => void,
): readonly Point[] | undefined {
  const isObstacle = isOneOf(OBSTACLE_KINDS, kind);
  const fix = isObstacle ? "give it a line, like [[10, 12], [15, 12]]" : `give it a ${oneOf(OUTLINE_KEYS)}`;
  const key = chooseKey(fields, SHAPE_KEYS);
  if (!key) return piece.fault(`the ${kind} has no shape`, fix);
  const part = fields[key];
  const angle = readAngle(fields.angle, key);
  if (key === "line" && !isObstacle) return readStrip(fields, kind, table, countCorners);
  if (fields.width.given)
    fields.width.fault("width goes only with the line of a river, a road or the like", "remove it");
  const points = key === "line" ? readPath(part) : readCorners(key, part, angle);
  if (!points) return undefined;
  const closes = isObstacle && key !== "line";
  countCorners(points.length + (closes ? 1 : 0));
  if (key !== "line" && !checkOutline(part, points, table)) return undefined;
  if (!isObstacle) return points;
  const line = closes ? [...points, points[0]] : points;
  if (line.length < 2) return part.fault("a line needs at least 2 different points", fix);
  // The margin lets a wall run along the very edge.
  return entersTable(legsOf(line), table, -0.01) ? line : offTable(part, table);
}

function readStrip(
  { line, width }: PieceFields,
  kind: Kind,
  table: Table,
  countCorners: (added: number) => void,
): readonly Point[] | undefined {
  if (!width.given)
    return line.fault(
      `${kind} cannot be a line with no width`,
      `add one, like "width: 3", or give it a ${oneOf(OUTLINE_KEYS)}`,
    );
  const [path, across] = [readPath(line), width.read(EXTENT)];
  if (!path || across === undefined) return undefined;
  if (path.length < 2)
    return line.fault("a line needs at least 2 different points", "write it like [[0, 18], [36, 20]]");
  countCorners(2 * path.length);
  const outline = widened(path, across);
  if (crossesItself(outline))
    return line.fault(
      "the line bends too sharply for its width, or crosses itself",
      "ease the bend, or make two pieces of it",
    );
  return checkOutline(line, outline, table) ? outline : undefined;
}
