import { headingOf } from "../geometry/angle.ts";
import { type Base, cornersOf, furthestAlong } from "../geometry/base.ts";
import { type Bounds, boundsOf, nearPoint } from "../geometry/bounds.ts";
import { OVERLAP_TOLERANCE } from "../geometry/gap.ts";
import { distance, meanPoint, offset, type Point, plainPoint, roundPoint } from "../geometry/point.ts";
import { contains, distanceToOutline, nearestOnOutline, type Polygon } from "../geometry/polygon.ts";
import type { Edge, Table, Terrain } from "./table.ts";

/** A deployment zone or a place that scores, as a scenario writes it. */
export type Area =
  /** A strip along an edge; `own` is the edge of the side in question. */
  | { readonly edge: Edge | "own"; readonly within: number }
  | { readonly around: Point; readonly within: number }
  /** On or near every piece of terrain with this name or of this kind. */
  | { readonly terrain: string; readonly within: number }
  | { readonly polygon: Polygon }
  /** Several together. Only a circle among them may have a margin. */
  | { readonly parts: readonly Area[] };

/** An area made ready for measuring: all that lies within `margin` of some polygons or points. */
export interface Region {
  readonly cores: readonly Polygon[];
  readonly margin: number;
  /** Round the cores. */
  readonly bounds: Bounds;
  /** A point in the region, as near its middle as its shape allows. */
  readonly centre: Point;
}

/** The pieces with an outline that a name or kind refers to. */
export function piecesCalled(table: Table, name: string): Extract<Terrain, { polygon: Polygon }>[] {
  return table.terrain.filter((piece) => "polygon" in piece).filter((piece) => [piece.name, piece.kind].includes(name));
}

export function regionOf(area: Area, table: Table, ownEdge: Edge): Region {
  if ("parts" in area)
    return makeRegion(
      area.parts.flatMap((part) => outlinesOf(regionOf(part, table, ownEdge))),
      0,
    );
  if ("polygon" in area) return makeRegion([area.polygon], 0);
  if ("around" in area) return makeRegion([[area.around]], area.within);
  if ("edge" in area) return makeRegion([strip(table, area.edge === "own" ? ownEdge : area.edge, area.within)], 0);
  return makeRegion(
    piecesCalled(table, area.terrain).map((piece) => piece.polygon),
    area.within,
  );
}

const ROUND_A_CIRCLE = Array.from({ length: 48 }, (_, step) => headingOf(step * 7.5));

function outlinesOf({ cores, margin }: Region): readonly Polygon[] {
  return cores.map((core) =>
    core.length > 1 ? core : ROUND_A_CIRCLE.map((way) => roundPoint(offset(core[0], way, margin))),
  );
}

/** Whether an area is, or has a part that is, as `test` says. */
export function hasPart(area: Area, test: (part: Area) => boolean): boolean {
  return "parts" in area ? area.parts.some(test) : test(area);
}

function makeRegion(outlines: readonly Polygon[], margin: number): Region {
  const cores = outlines.map((outline) => outline.map(plainPoint));
  const middle = meanPoint(cores.map(meanPoint));
  const region = { cores, margin, bounds: boundsOf(cores.flat()), centre: middle };
  return distanceOutside(region, middle) === 0
    ? region
    : { cores, margin, bounds: region.bounds, centre: nearestRim(region, middle) };
}

function strip(table: Table, edge: Edge, depth: number): Polygon {
  const west = edge === "east" ? Math.max(table.width - depth, 0) : 0;
  const east = edge === "west" ? Math.min(depth, table.width) : table.width;
  const south = edge === "north" ? Math.max(table.depth - depth, 0) : 0;
  const north = edge === "south" ? Math.min(depth, table.depth) : table.depth;
  return [
    { x: west, y: south },
    { x: east, y: south },
    { x: east, y: north },
    { x: west, y: north },
  ];
}

/** The nearest point on the outline of any of a region's cores. */
export function nearestRim(region: Region, point: Point): Point {
  return region.cores
    .map((core) => nearestOnOutline(core, point))
    .reduce((best, next) => (distance(next, point) < distance(best, point) ? next : best));
}

/** How far a point is from a region; zero inside it. */
export function distanceOutside({ cores, margin }: Region, point: Point): number {
  let least = Infinity;
  for (let index = 0; index < cores.length; index++) {
    const core = cores[index];
    if (core.length > 1 && contains(core, point)) return 0;
    least = Math.min(least, core.length === 1 ? distance(core[0], point) : distanceToOutline(core, point));
  }
  return Math.max(least - margin, 0);
}

export function inRegion(region: Region, point: Point): boolean {
  const { bounds, cores, margin } = region;
  if (!nearPoint(bounds, point, margin + 2 * OVERLAP_TOLERANCE)) return false;
  if (cores.length === 1 && cores[0].length === 1) return distance(cores[0][0], point) - margin <= OVERLAP_TOLERANCE;
  return distanceOutside(region, point) <= OVERLAP_TOLERANCE;
}

const ROUND_THE_RIM = Array.from({ length: 16 }, (_, step) => headingOf(step * 22.5));

/** Whether a base lies wholly in a region, judged by its centre and its corners, or points round its rim. */
export function whollyInRegion(region: Region, base: Base): boolean {
  if (!inRegion(region, base)) return false;
  const isDeepInside = (core: Polygon): boolean =>
    contains(core, base)
      ? distanceToOutline(core, base) + region.margin >= base.outer
      : distanceToOutline(core, base) + base.outer <= region.margin;
  if (region.cores.some(isDeepInside)) return true;
  const outline = base.rounding === 0 ? cornersOf(base) : ROUND_THE_RIM.map((way) => furthestAlong(base, way));
  return outline.every((point) => inRegion(region, point));
}
