import { aheadOf, type Base, besideOf } from "./base.ts";
import { distance, type Point } from "./point.ts";
import { squaredDistanceToSegment } from "./segment.ts";

/** An overlap this small counts as touching: it is what rounding two positions can cause. */
export const OVERLAP_TOLERANCE = 0.002;

/** The edge-to-edge distance between two bases. If they overlap it is negative: minus the depth. */
export function gap(a: Base, b: Base): number {
  const rounding = a.rounding + b.rounding;
  if (a.halfWidth === 0 && b.halfWidth === 0) return distance(a, b) - rounding;
  const apart = separation(a, b);
  return (apart <= 0 ? apart : betweenBoxes(a, b)) - rounding;
}

/** The distance between two rectangles that do not overlap. */
function betweenBoxes(a: Base, b: Base): number {
  return Math.sqrt(Math.min(squaredToNearestCorner(a, b), squaredToNearestCorner(b, a)));
}

/** Whether `gap(a, b) <= limit`, settled from the centres when that is enough. */
export function within(a: Base, b: Base, limit: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const squared = dx * dx + dy * dy;
  const far = a.outer + b.outer + limit;
  return squared <= far * far && nearBase(a, b, limit, squared);
}

function nearBase(a: Base, b: Base, limit: number, squared: number): boolean {
  const near = a.inner + b.inner + limit;
  if (squared < near * near) return true;
  if (a.halfWidth === 0 && b.halfWidth === 0) return gap(a, b) <= limit;
  const rounding = a.rounding + b.rounding;
  const apart = separation(a, b);
  return apart - rounding <= limit && (apart <= 0 || betweenBoxes(a, b) - rounding <= limit);
}

export function overlaps(a: Base, b: Base): boolean {
  return within(a, b, -OVERLAP_TOLERANCE - 1e-9);
}

/** The distance from a base's edge to a point; at most zero inside it. */
export function gapToPoint(base: Base, point: Point): number {
  return Math.sqrt(squaredToBox(base, besideOf(base, point), aheadOf(base, point))) - base.rounding;
}

/** The distance from a base's edge to a segment, negative if the segment cuts into it. */
export function gapToSegment(base: Base, from: Point, to: Point): number {
  const { halfWidth, halfDepth } = base;
  if (halfWidth === 0) return Math.sqrt(squaredDistanceToSegment(base, from, to)) - base.rounding;
  const a = { x: besideOf(base, from), y: aheadOf(base, from) };
  const b = { x: besideOf(base, to), y: aheadOf(base, to) };
  let apart = Math.max(
    Math.min(a.x, b.x) - halfWidth,
    -Math.max(a.x, b.x) - halfWidth,
    Math.min(a.y, b.y) - halfDepth,
    -Math.max(a.y, b.y) - halfDepth,
  );
  const length = distance(a, b);
  const normalX = b.y - a.y;
  const normalY = a.x - b.x;
  const side = normalX * a.x + normalY * a.y;
  if (length > 0) {
    apart = Math.max(apart, (Math.abs(side) - halfWidth * Math.abs(normalX) - halfDepth * Math.abs(normalY)) / length);
  }
  if (apart <= 0) return apart;
  // Away from the segment's ends, only the corner that leans furthest toward its line can be nearest.
  const corner = { x: side * normalX < 0 ? -halfWidth : halfWidth, y: side * normalY < 0 ? -halfDepth : halfDepth };
  return Math.sqrt(
    Math.min(squaredToBox(base, a.x, a.y), squaredToBox(base, b.x, b.y), squaredDistanceToSegment(corner, a, b)),
  );
}

/** Whether `gapToSegment(base, from, to) < limit`, settled from the centre when that is enough. */
export function segmentWithin(base: Base, from: Point, to: Point, limit: number): boolean {
  const far = base.outer + limit;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const offLine = dx * (base.y - from.y) - dy * (base.x - from.x);
  return offLine * offLine <= far * far * (dx * dx + dy * dy) && nearSegment(base, from, to, limit);
}

// Kept apart so that the quick test above is small enough to be inlined in loops over figures.
function nearSegment(base: Base, from: Point, to: Point, limit: number): boolean {
  const squared = squaredDistanceToSegment(base, from, to);
  const far = base.outer + limit;
  if (squared >= far * far) return false;
  const near = base.inner + limit;
  return squared < near * near || gapToSegment(base, from, to) < limit;
}

/** The widest clear band between two rectangles, along any of their four axes. */
function separation(a: Base, b: Base): number {
  const cos = Math.abs(a.forward.x * b.forward.x + a.forward.y * b.forward.y);
  const sin = Math.abs(a.forward.x * b.forward.y - a.forward.y * b.forward.x);
  return Math.max(
    Math.abs(aheadOf(a, b)) - a.halfDepth - b.halfDepth * cos - b.halfWidth * sin,
    Math.abs(besideOf(a, b)) - a.halfWidth - b.halfWidth * cos - b.halfDepth * sin,
    Math.abs(aheadOf(b, a)) - b.halfDepth - a.halfDepth * cos - a.halfWidth * sin,
    Math.abs(besideOf(b, a)) - b.halfWidth - a.halfWidth * cos - a.halfDepth * sin,
  );
}

function squaredToBox(box: Base, right: number, ahead: number): number {
  const across = positivePart(Math.abs(right) - box.halfWidth);
  const along = positivePart(Math.abs(ahead) - box.halfDepth);
  return across * across + along * along;
}

/** `Math.max(value, 0)`, without a branch that the processor would often guess wrong. */
function positivePart(value: number): number {
  return (value + Math.abs(value)) / 2;
}

/** From `box` to the nearest corner of `other`, worked in the frame of `box`. */
function squaredToNearestCorner(box: Base, other: Base): number {
  const right = besideOf(box, other);
  const ahead = aheadOf(box, other);
  const sin = other.forward.x * box.forward.y - other.forward.y * box.forward.x;
  const cos = other.forward.x * box.forward.x + other.forward.y * box.forward.y;
  const depthX = other.halfDepth * sin;
  const depthY = other.halfDepth * cos;
  const widthX = other.halfWidth * cos;
  const widthY = -other.halfWidth * sin;
  return Math.min(
    squaredToBox(box, right + depthX + widthX, ahead + depthY + widthY),
    squaredToBox(box, right + depthX - widthX, ahead + depthY - widthY),
    squaredToBox(box, right - depthX + widthX, ahead - depthY + widthY),
    squaredToBox(box, right - depthX - widthX, ahead - depthY - widthY),
  );
}
