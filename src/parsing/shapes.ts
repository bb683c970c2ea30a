import type { ZodType } from "zod";
import { headingOf } from "../geometry/angle.ts";
import { directionTo, distance, meanPoint, offset, type Point, roundPoint } from "../geometry/point.ts";
import { contains, crossesItself, edgesOf, lengthInside, type Polygon, signedArea } from "../geometry/polygon.ts";
import { legsOf, type Segment } from "../geometry/segment.ts";
import { centreOf, type Table } from "../table/table.ts";
import { MAX_TABLE_SIDE } from "./limits.ts";
import type { Fields, Part } from "./part.ts";
import { amount, length } from "./values.ts";

/** A table as its file has it, and whether all of its terrain could be read. */
export interface TypedTable {
  readonly table: Table;
  readonly complete: boolean;
}

/** The ways to type an outline. */
export const OUTLINE_KEYS = ["polygon", "rectangle", "circle"] as const;
export type OutlineKey = (typeof OUTLINE_KEYS)[number];

/** Terrain may hang over the table's edge, but not by more than a table. */
const REACH = 2 * MAX_TABLE_SIDE;
const COORDINATE = length(-REACH, REACH);
const ANY_CORNER = length(-2 * REACH, 2 * REACH);
export const EXTENT = length(0.1, REACH);

const ANGLE = amount(-360, 360);
/** Keeps the outside of a hairpin from running far off. */
const SHARPEST_BEND = 0.25;

const CIRCLE_CORNERS = 16;
/** Points closer than this are one point. */
const SAME_POINT = 0.001;
const LEAST_AREA = 0.001;

/** The numbers of `[1, 2]` or of `{ x: 1, y: 2 }`. */
function readNumbers(part: Part, keys: readonly string[], schemas: readonly ZodType<number>[]): number[] | undefined {
  const fix = `write [${keys.join(", ")}]`;
  const parts = part.tree.kind === "map" ? Object.values(part.fields(keys)) : part.items();
  if (parts.length !== keys.length) {
    return part.fault(`${part.label} needs ${keys.length} numbers here, but has ${parts.length}`, fix);
  }
  const numbers = parts.map((each, index) => each.required(fix).read(schemas[index]));
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

export function readPoint(part: Part): Point | undefined {
  const numbers = readNumbers(part, ["x", "y"], [ANY_CORNER, ANY_CORNER]);
  return numbers && { x: numbers[0], y: numbers[1] };
}

/** The parts of a list of points. One point alone needs no outer brackets. */
export function pointParts(part: Part): Part[] {
  const items = part.items();
  return items.length > 0 && items.every(({ text }) => text !== undefined) ? [part] : items;
}

/** The points of a line or an outline, without any that repeats the one before. */
export function readPath(part: Part): Point[] | undefined {
  const points = pointParts(part).map(readPoint);
  if (!points.every((point) => point !== undefined)) return undefined;
  const path: Point[] = [];
  for (const point of points)
    if (path.length === 0 || distance(point, path[path.length - 1]) >= SAME_POINT) path.push(point);
  return path;
}

export function readCircle(part: Part): { centre: Point; radius: number } | undefined {
  const numbers = readNumbers(part, ["x", "y", "radius"], [COORDINATE, COORDINATE, EXTENT]);
  return numbers && { centre: { x: numbers[0], y: numbers[1] }, radius: numbers[2] };
}

/** The degrees clockwise by which a rectangle is turned about its middle. */
export function readAngle(part: Part, shape: string | undefined): number | undefined {
  if (part.given && shape !== "rectangle") return part.fault("angle goes only with a rectangle", "remove it");
  return (part.text === undefined ? part : part.piece(part.text.replace(/\s*(?:°|deg(?:rees?)?)$/i, ""))).read(ANGLE);
}

/** The outline of a line that has a width, with its bends mitred. */
export function widened(line: readonly Point[], width: number): Polygon {
  const ways = legsOf(line).map(({ a, b }) => directionTo(a, b));
  const banks = line.map((point, index) => {
    const [before, after] = [ways[index - 1] ?? ways[0], ways[index] ?? ways[index - 1]];
    const reach = width / 2 / Math.max(1 + before.x * after.x + before.y * after.y, SHARPEST_BEND);
    const aside = { x: before.y + after.y, y: -before.x - after.x };
    return [reach, -reach].map((by) => roundPoint(offset(point, aside, by)));
  });
  return [...banks.map(([right]) => right), ...banks.map(([, left]) => left).reverse()];
}

function turned(corners: Polygon, degrees: number): Polygon {
  const [middle, north] = [meanPoint(corners), headingOf(degrees)];
  const east = { x: north.y, y: -north.x };
  return corners.map(({ x, y }) => roundPoint(offset(offset(middle, east, x - middle.x), north, y - middle.y)));
}

/** The corners of a shape, not yet checked. */
export function readCorners(key: OutlineKey, part: Part, angle?: number): Polygon | undefined {
  if (key === "polygon") {
    const path = readPath(part);
    while (path && path.length > 1 && distance(path[0], path[path.length - 1]) < SAME_POINT) path.pop();
    return path;
  }
  if (key === "circle") {
    const circle = readCircle(part);
    const bearings = Array.from({ length: CIRCLE_CORNERS }, (_, step) => (step * 360) / CIRCLE_CORNERS);
    return circle && bearings.map((bearing) => roundPoint(offset(circle.centre, headingOf(bearing), circle.radius)));
  }
  const numbers = readNumbers(part, ["x", "y", "width", "depth"], [COORDINATE, COORDINATE, EXTENT, EXTENT]);
  const corners = numbers && rectangle(numbers[0], numbers[1], numbers[2], numbers[3]);
  return corners && angle ? turned(corners, angle) : corners;
}

function rectangle(x: number, y: number, width: number, depth: number): Polygon {
  const [east, north] = [x + width, y + depth];
  return [
    { x, y },
    { x: east, y },
    { x: east, y: north },
    { x, y: north },
  ].map(roundPoint);
}

/** The one of `keys` that is given. */
export function chooseKey<Key extends string>(fields: Fields<Key>, keys: readonly Key[]): Key | undefined {
  const [first, second] = keys.filter((key) => fields[key].given);
  if (second) fields[second].fault(`${first} and ${second} are both given`, "keep one");
  return first;
}

/** Whether a polygon is a simple outline with some of its inside on the table. If not, the fault is noted. */
export function checkOutline(part: Part, polygon: Polygon, table: Table): boolean {
  if (polygon.length < 3) part.fault("a polygon needs at least 3 corners", "write [[x, y], [x, y], [x, y]]");
  else if (crossesItself(polygon)) part.fault("the polygon crosses itself", "list its corners in order round the edge");
  else if (Math.abs(signedArea(polygon)) < LEAST_AREA)
    part.fault("the polygon has no area", "move a corner out of line");
  else if (contains(polygon, centreOf(table)) || entersTable(edgesOf(polygon), table, SAME_POINT)) return true;
  else offTable(part, table);
  return false;
}

/** Whether some of a line is on the table, more than `margin` from its edges. */
export function entersTable(legs: readonly Segment[], table: Table, margin: number): boolean {
  const outline = rectangle(margin, margin, table.width - 2 * margin, table.depth - 2 * margin);
  return legs.some(({ a, b }) => lengthInside(outline, a, b) > 0);
}

export function offTable(part: Part, table: Table, what = `the ${part.label}`): undefined {
  return part.fault(`${what} is off the table`, `x runs from 0 to ${table.width}, and y from 0 to ${table.depth}`);
}

export function makePoint({ x, y }: Point): [number, number] {
  return [x, y];
}

export function pointText({ x, y }: Point): string {
  return `[${x}, ${y}]`;
}
