import { angleBetween, bearing, headingOf } from "../geometry/angle.ts";
import { between, directionTo, offset, type Point, rightOf, roundPoint } from "../geometry/point.ts";
import { edgesOf } from "../geometry/polygon.ts";
import type { Segment } from "../geometry/segment.ts";
import { isSlow, isWet } from "./surface.ts";
import { isOnTable } from "./table.ts";
import { barriersFor, blockOn, type Walker } from "./walker.ts";

/** How much further from a corner a waypoint lies than a base needs. */
const MARGIN = 0.08;

/** Slow ground only costs time, so its corners are the first to go when a table has very many. */
const MOST_SLOW_CORNERS = 200;

/** The places where a short route may turn: just outside each corner, and on both sides of each door. */
export function waypointsOf(walker: Walker): Point[] {
  const { ground, radius } = walker;
  const clearance = radius + MARGIN;
  const slowEdges = walker.slowCost > 1 ? ground.slow.all.flatMap((shape) => edgesOf(shape.polygon)) : [];
  const blocks = barriersFor(walker, false);
  const doors = ground.barriers.all.filter((barrier) => barrier.kind === "door" && !blocks.includes(barrier));
  const obstacles = barriersFor(walker, true).filter(({ kind }) => kind !== "door");
  return [
    ...roundCorners(blocks, clearance),
    ...doors.flatMap((door) => eitherSide(door, clearance)),
    ...roundCorners(obstacles, clearance),
    ...roundCorners(slowEdges.length > MOST_SLOW_CORNERS ? [] : slowEdges, MARGIN).filter(
      (point) => !isSlow(ground, point),
    ),
  ]
    .map(roundPoint)
    .filter(
      (point) => isOnTable(ground.table, point, radius) && !isWet(ground, point) && !blockOn(walker, point, point),
    );
}

function eitherSide({ a, b }: Segment, clearance: number): Point[] {
  const across = rightOf(directionTo(a, b));
  return [clearance, -clearance].map((length) => offset(between(a, b, 0.5), across, length));
}

function roundCorners(segments: readonly Segment[], clearance: number): Point[] {
  const corners = new Map<string, { at: Point; arms: number[] }>();
  const addArm = (at: Point, toward: Point): void => {
    const key = `${Math.round(at.x * 20)} ${Math.round(at.y * 20)}`;
    const corner = corners.get(key) ?? { at, arms: [] };
    corner.arms.push(bearing(at, toward));
    corners.set(key, corner);
  };
  for (const { a, b } of segments) {
    addArm(a, b);
    addArm(b, a);
  }
  return [...corners.values()].flatMap(({ at, arms }) => {
    const sorted = arms.toSorted((first, second) => first - second);
    return sorted.flatMap((arm, index) => outside(at, arm, sorted[index + 1] ?? sorted[0] + 360, clearance));
  });
}

/** Points in the open angle between two arms of a corner, if it is wide enough to be gone round. */
function outside(corner: Point, firstArm: number, secondArm: number, clearance: number): Point[] {
  const bend = secondArm - firstArm - 180;
  if (bend < 1) return [];
  const facings = bend <= 100 ? [firstArm + 90 + bend / 2] : [firstArm + 90 + bend / 4, secondArm - 90 - bend / 4];
  const mitre = headingOf(angleBetween(facings[0], firstArm + 90)).y;
  return facings.map((facing) => offset(corner, headingOf(facing), clearance / mitre));
}
