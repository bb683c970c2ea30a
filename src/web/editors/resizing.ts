import { boundsOf } from "../../geometry/bounds.ts";
import { type Point, roundPoint } from "../../geometry/point.ts";
import { contains } from "../../geometry/polygon.ts";
import type { Scenario } from "../../state/scenario.ts";
import { forBoth } from "../../state/side.ts";
import type { Area } from "../../table/area.ts";
import type { Table, Terrain } from "../../table/table.ts";
import { cornersOf } from "./pieces.ts";

/** In inches: how far inside the edge a thing is put, that a smaller table would leave off. */
const INSIDE = 1;

/** One of a table's two directions, as it was and as it becomes. */
class Axis {
  private readonly before: number;
  private readonly after: number;

  constructor(before: number, after: number) {
    this.before = before;
    this.after = after;
  }

  /** A thing keeps its place from the middle, unless none of it would be left on the table. */
  shiftOf(low: number, high: number): number {
    const shift = (this.after - this.before) / 2;
    if (shift >= 0) return shift;
    return Math.min(
      Math.max(shift, Math.min(INSIDE - high, 0)),
      this.after - Math.min(INSIDE, this.before - low) - low,
    );
  }

  /** A building keeps all of itself on the table, since its doors must be. */
  shiftOfBuilding(low: number, high: number): number {
    const shift = (this.after - this.before) / 2;
    return Math.min(Math.max(shift, Math.min(INSIDE - low, 0)), this.after - Math.min(high + INSIDE, this.before));
  }

  /** A zone or a place that is a strip along one edge keeps its depth. */
  shiftOfArea(low: number, high: number): number {
    if (low <= 0 && high <= this.before / 3) return 0;
    if (high >= this.before && low >= (2 * this.before) / 3) return this.after - this.before;
    return this.shiftOf(low, high);
  }

  /** A corner on an edge still reaches it, so that a river still crosses the table. */
  reaching(value: number, shift: number): number {
    if (value <= 0) return Math.min(value + shift, 0);
    return value >= this.before ? Math.max(value + shift, this.after) : value + shift;
  }
}

/** Plain data, with every point in it moved. */
function withPointsMoved<Value>(value: Value, move: (point: Point) => Point): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => withPointsMoved(each, move)) as Value;
  if ("x" in value && "y" in value) return { ...value, ...move(value as Point) };
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withPointsMoved(each, move)])) as Value;
}

/** The scenario on a table of another size. Everything keeps its size, and its place from the middle. */
export function resized(scenario: Scenario, { width, depth }: Pick<Table, "width" | "depth">): Scenario {
  const { table, seats, scoring, ...rest } = scenario;
  const [across, along] = [new Axis(table.width, width), new Axis(table.depth, depth)];
  function shiftOf(corners: readonly Point[], way: "shiftOf" | "shiftOfBuilding" | "shiftOfArea" = "shiftOf"): Point {
    const { west, east, south, north } = boundsOf(corners);
    return { x: across[way](west, east), y: along[way](south, north) };
  }
  const shifted = (points: readonly Point[], by: Point): Point[] =>
    points.map(({ x, y }) => roundPoint({ x: x + by.x, y: y + by.y }));
  const stretched = (points: readonly Point[], by: Point): Point[] =>
    points.map(({ x, y }) => roundPoint({ x: across.reaching(x, by.x), y: along.reaching(y, by.y) }));
  function spot(point: Point): Point {
    const house = table.terrain.find((each) => each.kind === "building" && contains(each.polygon, point));
    return shifted([point], house ? shiftOf(cornersOf(house), "shiftOfBuilding") : shiftOf([point]))[0];
  }

  function piece(old: Terrain): Terrain {
    if ("line" in old) return { ...old, line: stretched(old.line, shiftOf(old.line)) };
    if (old.kind !== "building") return { ...old, polygon: stretched(old.polygon, shiftOf(old.polygon)) };
    const by = shiftOf(old.polygon, "shiftOfBuilding");
    return { ...old, polygon: shifted(old.polygon, by), doors: shifted(old.doors, by) };
  }
  function area(old: Area): Area {
    if ("parts" in old) return { parts: old.parts.map(area) };
    if ("around" in old) return { ...old, around: spot(old.around) };
    return "polygon" in old ? { polygon: stretched(old.polygon, shiftOf(old.polygon, "shiftOfArea")) } : old;
  }
  return {
    // The markers, and any places under a game's own keys.
    ...withPointsMoved(rest, spot),
    table: { width, depth, terrain: table.terrain.map(piece) },
    seats: forBoth((side) => ({ ...seats[side], zone: area(seats[side].zone) })),
    scoring: scoring.map((term) => ("place" in term ? { ...term, place: area(term.place) } : term)),
  };
}
