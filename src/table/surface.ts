import { type Bounds, boundsOf, nearLeg, nearPoint } from "../geometry/bounds.ts";
import type { Point } from "../geometry/point.ts";
import { addCuts, contains, edgesOf, lengthWhere, type Polygon } from "../geometry/polygon.ts";
import { segmentsWithin } from "../geometry/segment.ts";
import type { Table, Terrain } from "./table.ts";

export interface TerrainShape {
  readonly polygon: Polygon;
  readonly bounds: Bounds;
  readonly height: number;
}

/** What lies underfoot, sorted by what it does. */
export interface Surface {
  /** Rough ground, fields, woods and fords. */
  readonly slow: readonly TerrainShape[];
  /** Roads and bridges. */
  readonly paved: readonly TerrainShape[];
  readonly fords: readonly TerrainShape[];
  readonly water: readonly TerrainShape[];
  readonly woods: readonly TerrainShape[];
  /** Hills and platforms. */
  readonly rises: readonly TerrainShape[];
  readonly platforms: readonly TerrainShape[];
  readonly stairs: readonly TerrainShape[];
  readonly buildings: readonly TerrainShape[];
}

export function surfaceOf(table: Table): Surface {
  const shapes = (...kinds: Terrain["kind"][]): TerrainShape[] =>
    table.terrain.flatMap((piece) =>
      "polygon" in piece && kinds.includes(piece.kind)
        ? [{ polygon: piece.polygon, bounds: boundsOf(piece.polygon), height: "height" in piece ? piece.height : 0 }]
        : [],
    );
  const platforms = shapes("platform");
  return {
    slow: shapes("rough", "field", "woods", "ford"),
    paved: shapes("road", "bridge"),
    fords: shapes("ford"),
    water: shapes("water"),
    woods: shapes("woods"),
    rises: shapes("hill", "platform"),
    platforms,
    stairs: shapes("stairs").map((flight) => ({ ...flight, height: heightServed(flight, platforms) / 2 })),
    buildings: shapes("building"),
  };
}

function heightServed(flight: TerrainShape, platforms: readonly TerrainShape[]): number {
  const meets = (platform: TerrainShape): boolean =>
    contains(platform.polygon, flight.polygon[0]) ||
    edgesOf(platform.polygon).some((rim) =>
      edgesOf(flight.polygon).some((edge) => segmentsWithin(edge.a, edge.b, rim.a, rim.b, 0.01)),
    );
  return Math.max(0, ...platforms.filter(meets).map((platform) => platform.height));
}

export function shapeAt(shapes: readonly TerrainShape[], point: Point): TerrainShape | undefined {
  for (const shape of shapes) {
    if (nearPoint(shape.bounds, point, 0) && contains(shape.polygon, point)) return shape;
  }
  return undefined;
}

export function isIn(shapes: readonly TerrainShape[], point: Point): boolean {
  return shapeAt(shapes, point) !== undefined;
}

export function highestAt(shapes: readonly TerrainShape[], point: Point): number {
  let height = 0;
  for (const shape of shapes) {
    if (shape.height > height && nearPoint(shape.bounds, point, 0) && contains(shape.polygon, point)) {
      height = shape.height;
    }
  }
  return height;
}

export function heightAt(surface: Surface, point: Point): number {
  return shapeAt(surface.stairs, point)?.height ?? highestAt(surface.rises, point);
}

export function isWet(surface: Surface, point: Point): boolean {
  return isIn(surface.water, point) && !isIn(surface.paved, point) && !isIn(surface.fords, point);
}

export function isSlow(surface: Surface, point: Point): boolean {
  return isIn(surface.slow, point) && !isIn(surface.paved, point);
}

/** Adds to `cuts`, or to a new list, where a leg crosses the shapes. Undefined if it comes near none. */
export function cutsThrough(
  shapes: readonly TerrainShape[],
  from: Point,
  to: Point,
  cuts?: number[],
): number[] | undefined {
  let found = cuts;
  for (const shape of shapes) {
    if (!nearLeg(shape.bounds, from, to, 0)) continue;
    found ??= [0, 1];
    addCuts(shape.polygon, from, to, found);
  }
  return found;
}

/** How much of a leg runs through slow ground. */
export function slowLength(surface: Surface, from: Point, to: Point): number {
  const cuts = cutsThrough(surface.slow, from, to);
  if (!cuts) return 0;
  cutsThrough(surface.paved, from, to, cuts);
  return lengthWhere(from, to, cuts, (point) => isSlow(surface, point));
}

export function woodsLength(surface: Surface, from: Point, to: Point): number {
  const cuts = cutsThrough(surface.woods, from, to);
  return cuts ? lengthWhere(from, to, cuts, (point) => isIn(surface.woods, point)) : 0;
}
