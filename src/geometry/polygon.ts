import { between, distance, distanceSquared, type Point } from "./point.ts";
import {
  crossing,
  legsOf,
  NO_CROSSING,
  nearestOnSegment,
  type Segment,
  segmentsWithin,
  squaredDistanceToSegment,
} from "./segment.ts";

/** Corners in order, either way round; the last joins the first. */
export type Polygon = readonly Point[];

export function edgesOf(polygon: Polygon): Segment[] {
  return legsOf([...polygon, polygon[0]]);
}

export function contains(polygon: Polygon, { x, y }: Point): boolean {
  let inside = false;
  let a = polygon[polygon.length - 1];
  for (let corner = 0; corner < polygon.length; corner++) {
    const b = polygon[corner];
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

export function nearestOnOutline(polygon: Polygon, point: Point): Point {
  let a = polygon[polygon.length - 1];
  let nearest = a;
  let least = Infinity;
  for (const b of polygon) {
    const candidate = nearestOnSegment(point, a, b);
    const squared = distanceSquared(point, candidate);
    if (squared < least) {
      least = squared;
      nearest = candidate;
    }
    a = b;
  }
  return nearest;
}

export function distanceToOutline(polygon: Polygon, point: Point): number {
  let a = polygon[polygon.length - 1];
  let least = Infinity;
  for (const b of polygon) {
    least = Math.min(least, squaredDistanceToSegment(point, a, b));
    a = b;
  }
  return Math.sqrt(least);
}

/** Inserts a fraction of a leg into the sorted `cuts`, or into a new list of its two ends. */
export function withCut(cuts: number[] | undefined, fraction: number): number[] {
  if (!cuts) return [0, fraction, 1];
  let slot = cuts.length;
  cuts.push(fraction);
  for (; slot > 0 && cuts[slot - 1] > fraction; slot--) cuts[slot] = cuts[slot - 1];
  cuts[slot] = fraction;
  return cuts;
}

/** Inserts into the sorted `cuts` each fraction of the leg at which it crosses the outline. */
export function addCuts(polygon: Polygon, from: Point, to: Point, cuts: number[]): void {
  let a = polygon[polygon.length - 1];
  for (const b of polygon) {
    const fraction = crossing(from, to, a, b);
    if (fraction !== NO_CROSSING) withCut(cuts, fraction);
    a = b;
  }
}

/** The length of a leg on which `test` holds, given every fraction, 0 and 1 too, at which its answer can change. */
export function lengthWhere(from: Point, to: Point, cuts: readonly number[], test: (point: Point) => boolean): number {
  let share = 0;
  for (let index = 1; index < cuts.length; index++) {
    const start = cuts[index - 1];
    const end = cuts[index];
    if (end > start && test(between(from, to, (start + end) / 2))) share += end - start;
  }
  return share === 0 ? 0 : share * distance(from, to);
}

export function lengthInside(polygon: Polygon, from: Point, to: Point): number {
  const cuts = [0, 1];
  addCuts(polygon, from, to, cuts);
  return lengthWhere(from, to, cuts, (point) => contains(polygon, point));
}

/** Positive when the corners run anticlockwise. */
export function signedArea(polygon: Polygon): number {
  return edgesOf(polygon).reduce((sum, { a, b }) => sum + (a.x * b.y - b.x * a.y) / 2, 0);
}

/** Whether two edges that are not neighbours cross or touch. */
export function crossesItself(polygon: Polygon): boolean {
  const edges = edgesOf(polygon);
  for (let first = 0; first < edges.length; first++) {
    const last = first === 0 ? edges.length - 1 : edges.length;
    for (let second = first + 2; second < last; second++) {
      if (segmentsWithin(edges[first].a, edges[first].b, edges[second].a, edges[second].b, 1e-9)) return true;
    }
  }
  return false;
}
