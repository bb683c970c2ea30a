// A slow, plain geometry that shares no code with the engine's. A base is a list of corners here.
import type { BaseSize, Pose } from "../../src/geometry/base.ts";
import type { Point } from "../../src/geometry/point.ts";

export function length(a: Point, b: Point) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function along(a: Point, b: Point, share: number) {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** A base's outline, `shrink` inches smaller all round. A round one is given so many `corners`. */
export function outline(size: BaseSize, { x, y, facing }: Pose, shrink = 0, corners = 180): Point[] {
  if ("diameter" in size) {
    const radius = size.diameter / 2 - shrink;
    return Array.from({ length: corners }, (_, step) => ({
      x: x + radius * Math.cos((2 * step * Math.PI) / corners),
      y: y + radius * Math.sin((2 * step * Math.PI) / corners),
    }));
  }
  const [sin, cos] = [Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];
  const [right, ahead] = [size.width / 2 - shrink, size.depth / 2 - shrink];
  return [
    [-right, ahead],
    [right, ahead],
    [right, -ahead],
    [-right, -ahead],
  ].map(([r, a]) => ({
    x: x + r * cos + a * sin,
    y: y - r * sin + a * cos,
  }));
}

export function sides(polygon: readonly Point[]) {
  return polygon.map((a, index) => [a, polygon[(index + 1) % polygon.length]] as const);
}

/** By the winding of the outline round the point. */
export function inside(polygon: readonly Point[], point: Point) {
  let turned = 0;
  for (const [a, b] of sides(polygon)) {
    const [ax, ay, bx, by] = [a.x - point.x, a.y - point.y, b.x - point.x, b.y - point.y];
    turned += Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  }
  return Math.abs(turned) > Math.PI;
}

/** Where two segments meet, by Cramer's rule. */
export function meeting(a: Point, b: Point, c: Point, d: Point) {
  const determinant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const t = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / determinant;
  const u = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / determinant;
  return Math.abs(determinant) > 1e-12 && t >= 0 && t <= 1 && u >= 0 && u <= 1 ? along(a, b, t) : undefined;
}

export function toSegment(point: Point, a: Point, b: Point) {
  const share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / length(a, b) ** 2;
  return length(point, along(a, b, Math.min(Math.max(share || 0, 0), 1)));
}

export function toOutline(polygon: readonly Point[], point: Point) {
  return Math.min(...sides(polygon).map(([a, b]) => toSegment(point, a, b)));
}

/** Whether two shapes share any point. A shape of two corners is a segment. */
export function meet(first: readonly Point[], second: readonly Point[]) {
  const holds = (shape: readonly Point[], point: Point) => shape.length > 2 && inside(shape, point);
  return (
    holds(first, second[0]) ||
    holds(second, first[0]) ||
    sides(first).some(([a, b]) => sides(second).some(([c, d]) => meeting(a, b, c, d)))
  );
}

/** The distance between two shapes; 0 if they meet. */
export function apart(first: readonly Point[], second: readonly Point[]) {
  if (meet(first, second)) return 0;
  return Math.min(...first.map((point) => toOutline(second, point)), ...second.map((point) => toOutline(first, point)));
}

/** The length of a leg on which a test holds, by sampling. */
export function sampledLength(a: Point, b: Point, test: (point: Point) => boolean, samples = 2000) {
  let hits = 0;
  for (let step = 0; step < samples; step++) if (test(along(a, b, (step + 0.5) / samples))) hits++;
  return (length(a, b) * hits) / samples;
}
