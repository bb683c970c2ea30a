import { between, type Point } from "./point.ts";

export interface Segment {
  readonly a: Point;
  readonly b: Point;
}

/** The result of `crossing` when two segments do not cross. */
export const NO_CROSSING = -1;

/** Positive if the way from `a` through `b` to `c` turns left, and negative if it turns right. */
function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/**
 * How far along `from`-`to`, as a fraction, it crosses `a`-`b`. A point exactly on a line counts as
 * lying to its right, so a path through a corner or with a waypoint on the line crosses exactly once.
 */
export function crossing(from: Point, to: Point, a: Point, b: Point): number {
  const start = turn(a, b, from);
  const end = turn(a, b, to);
  if (start > 0 === end > 0) return NO_CROSSING;
  if (turn(from, to, a) > 0 === turn(from, to, b) > 0) return NO_CROSSING;
  return start / (start - end);
}

function nearestFraction(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = (point.x - a.x) * dx + (point.y - a.y) * dy;
  if (along <= 0) return 0;
  const lengthSquared = dx * dx + dy * dy;
  return along >= lengthSquared ? 1 : along / lengthSquared;
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  return between(a, b, nearestFraction(point, a, b));
}

export function squaredDistanceToSegment(point: Point, a: Point, b: Point): number {
  const fraction = nearestFraction(point, a, b);
  const dx = a.x + (b.x - a.x) * fraction - point.x;
  const dy = a.y + (b.y - a.y) * fraction - point.y;
  return dx * dx + dy * dy;
}

/** Whether two segments come closer than `limit`. */
export function segmentsWithin(from: Point, to: Point, a: Point, b: Point, limit: number): boolean {
  const squared = limit * limit;
  return (
    crossing(from, to, a, b) !== NO_CROSSING ||
    squaredDistanceToSegment(a, from, to) < squared ||
    squaredDistanceToSegment(b, from, to) < squared ||
    squaredDistanceToSegment(to, a, b) < squared ||
    squaredDistanceToSegment(from, a, b) < squared
  );
}

/** The legs of an open line. */
export function legsOf(line: readonly Point[]): Segment[] {
  return line.slice(1).map((b, index) => ({ a: line[index], b }));
}
