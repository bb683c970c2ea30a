import type { Point } from "./point.ts";

/** An upright box round a shape, to rule it out cheaply. */
export interface Bounds {
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

export function boundsOf(points: readonly Point[]): Bounds {
  let west = Infinity;
  let east = -Infinity;
  let south = Infinity;
  let north = -Infinity;
  for (const { x, y } of points) {
    west = Math.min(west, x);
    east = Math.max(east, x);
    south = Math.min(south, y);
    north = Math.max(north, y);
  }
  return { west, east, south, north };
}

export function boundsMeet(a: Bounds, b: Bounds): boolean {
  return a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north;
}

/** False only if the point is more than `margin` from the box. */
export function nearPoint(bounds: Bounds, point: Point, margin: number): boolean {
  return (
    point.x >= bounds.west - margin &&
    point.x <= bounds.east + margin &&
    point.y >= bounds.south - margin &&
    point.y <= bounds.north + margin
  );
}

/** False only if the whole leg is more than `margin` from the box. */
export function nearLeg(bounds: Bounds, from: Point, to: Point, margin: number): boolean {
  const west = bounds.west - margin;
  if (from.x < west && to.x < west) return false;
  const east = bounds.east + margin;
  if (from.x > east && to.x > east) return false;
  const south = bounds.south - margin;
  if (from.y < south && to.y < south) return false;
  const north = bounds.north + margin;
  if (from.y > north && to.y > north) return false;
  // A long slanting leg spans many boxes that its line misses.
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const offLine = dx * (south + north - 2 * from.y) - dy * (west + east - 2 * from.x);
  return Math.abs(offLine) <= Math.abs(dx) * (north - south) + Math.abs(dy) * (east - west) + 1e-9;
}
