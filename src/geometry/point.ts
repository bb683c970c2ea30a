/**
 * A place or a direction, in inches: x runs east and y north.
 *
 * V8 gives every literal `{ x, y }` one hidden class. If any of them holds something other than numbers, it boxes
 * the numbers of them all, and all geometry slows down.
 */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point alone. Geometry is quickest when all of its points have one hidden class in V8. */
export function plainPoint({ x, y }: Point): Point {
  return { x, y };
}

export function distanceSquared(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return dx * dx + dy * dy;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt(distanceSquared(a, b));
}

/** The point a given fraction of the way from `a` to `b`. */
export function between(a: Point, b: Point, fraction: number): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}

export function offset(from: Point, direction: Point, length: number): Point {
  return { x: from.x + direction.x * length, y: from.y + direction.y * length };
}

/** The unit vector from `a` to `b`; north if they coincide. */
export function directionTo(a: Point, b: Point): Point {
  const length = distance(a, b);
  // One literal, which V8 can do without making.
  return { x: length === 0 ? 0 : (b.x - a.x) / length, y: length === 0 ? 1 : (b.y - a.y) / length };
}

/** A direction turned a quarter clockwise. */
export function rightOf(direction: Point): Point {
  return { x: direction.y, y: -direction.x };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function meanPoint(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: x / points.length, y: y / points.length };
}

/** To a thousandth of an inch. Adding zero turns -0 into 0, as JSON does, so that a saved state equals the original. */
export function roundLength(length: number): number {
  return Math.round(length * 1000) / 1000 + 0;
}

export function roundPoint(point: Point): Point {
  return { x: roundLength(point.x), y: roundLength(point.y) };
}

/** The whole-number points up to `reach` each way from the origin, nearest first. */
export function gridAround(reach: number): Point[] {
  const side = 2 * reach + 1;
  const points = Array.from({ length: side * side }, (_, index) => ({
    x: (index % side) - reach,
    y: Math.floor(index / side) - reach,
  }));
  return points.sort((a, b) => dot(a, a) - dot(b, b));
}
