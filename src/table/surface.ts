import { boundsOf } from "../geometry/bounds.ts";
import { between, distance, type Point, plainPoint } from "../geometry/point.ts";
import { contains, edgesOf, lengthWhere } from "../geometry/polygon.ts";
import { PolygonIndex, type Shape } from "../geometry/polygon-index.ts";
import { segmentsWithin } from "../geometry/segment.ts";
import type { Table, Terrain } from "./table.ts";

export interface TerrainShape extends Shape {
  readonly height: number;
}

/** What lies underfoot, sorted by what it does. */
export interface Surface {
  /** Rough ground, fields, woods and fords. */
  readonly slow: PolygonIndex<TerrainShape>;
  /** Roads and bridges. */
  readonly paved: PolygonIndex<TerrainShape>;
  readonly fords: PolygonIndex<TerrainShape>;
  readonly water: PolygonIndex<TerrainShape>;
  readonly woods: PolygonIndex<TerrainShape>;
  /** Hills and platforms, the highest first. */
  readonly rises: PolygonIndex<TerrainShape>;
  readonly platforms: PolygonIndex<TerrainShape>;
  readonly stairs: PolygonIndex<TerrainShape>;
  readonly buildings: PolygonIndex<TerrainShape>;
}

export function surfaceOf(table: Table): Surface {
  const shapes = (...kinds: Terrain["kind"][]): TerrainShape[] =>
    table.terrain.flatMap((piece) =>
      "polygon" in piece && kinds.includes(piece.kind)
        ? [shapeOf(piece.polygon, "height" in piece ? piece.height : 0)]
        : [],
    );
  const highestFirst = (...kinds: Terrain["kind"][]): TerrainShape[] =>
    shapes(...kinds).sort((a, b) => b.height - a.height);
  const platforms = highestFirst("platform");
  const stairs = shapes("stairs").map((flight) => shapeOf(flight.polygon, heightServed(flight, platforms) / 2));
  return {
    slow: new PolygonIndex(shapes("rough", "field", "woods", "ford")),
    paved: new PolygonIndex(shapes("road", "bridge")),
    fords: new PolygonIndex(shapes("ford")),
    water: new PolygonIndex(shapes("water")),
    woods: new PolygonIndex(shapes("woods")),
    rises: new PolygonIndex(highestFirst("hill", "platform")),
    platforms: new PolygonIndex(platforms),
    stairs: new PolygonIndex(stairs),
    buildings: new PolygonIndex(shapes("building")),
  };
}

function shapeOf(corners: readonly Point[], height: number): TerrainShape {
  const polygon = corners.map(plainPoint);
  return { polygon, bounds: boundsOf(polygon), height };
}

function heightServed(flight: TerrainShape, platforms: readonly TerrainShape[]): number {
  const meets = (platform: TerrainShape): boolean =>
    contains(platform.polygon, flight.polygon[0]) ||
    edgesOf(platform.polygon).some((rim) =>
      edgesOf(flight.polygon).some((edge) => segmentsWithin(edge.a, edge.b, rim.a, rim.b, 0.01)),
    );
  return Math.max(0, ...platforms.filter(meets).map((platform) => platform.height));
}

export function heightAt(surface: Surface, point: Point): number {
  return (surface.stairs.at(point) ?? surface.rises.at(point))?.height ?? 0;
}

export function isWet(surface: Surface, point: Point): boolean {
  return surface.water.has(point) && !surface.paved.has(point) && !surface.fords.has(point);
}

export function isSlow(surface: Surface, point: Point): boolean {
  return surface.slow.has(point) && !surface.paved.has(point);
}

/** How much of a leg runs through slow ground, given where it crosses the edges of that and of roads, if it does. */
export function slowLength(surface: Surface, from: Point, to: Point, cuts: readonly number[] | undefined): number {
  if (!cuts) return isSlow(surface, between(from, to, 0.5)) ? distance(from, to) : 0;
  return lengthWhere(from, to, cuts, (point) => isSlow(surface, point));
}

export function woodsLength({ woods }: Surface, from: Point, to: Point): number {
  const cuts = woods.cutsOf(from, to);
  if (!cuts) return woods.has(between(from, to, 0.5)) ? distance(from, to) : 0;
  return lengthWhere(from, to, cuts, (point) => woods.has(point));
}
