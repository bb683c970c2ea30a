import { type Base, extentAlong } from "../geometry/base.ts";
import { OVERLAP_TOLERANCE, segmentWithin } from "../geometry/gap.ts";
import type { Point } from "../geometry/point.ts";
import { edgesOf } from "../geometry/polygon.ts";
import { crossing, NO_CROSSING, type Segment } from "../geometry/segment.ts";
import { SegmentIndex } from "../geometry/segment-index.ts";
import { type Barrier, barriersOf, isObstacle } from "./barrier.ts";
import { heightAt, isWet, type Surface, surfaceOf } from "./surface.ts";
import { HIGH, type Table } from "./table.ts";

/** A table sorted for quick questions. It is built once and shared by every game on that table. */
export interface Ground extends Surface {
  readonly table: Table;
  readonly barriers: SegmentIndex<Barrier>;
  /** Fences, hedges and walls. */
  readonly obstacles: SegmentIndex<Barrier>;
  /** The barriers that block sight and contact. */
  readonly screens: SegmentIndex<Barrier>;
  /** Every line at which sight can be blocked or cover met. */
  readonly hindrances: SegmentIndex<Segment>;
}

const grounds = new WeakMap<Table, Ground>();

export function groundOf(table: Table): Ground {
  let ground = grounds.get(table);
  if (!ground) {
    const surface = surfaceOf(table);
    const barriers = barriersOf(table, surface);
    ground = {
      table,
      barriers: new SegmentIndex(barriers),
      obstacles: new SegmentIndex(barriers.filter(isObstacle)),
      screens: new SegmentIndex(barriers.filter(isScreen)),
      hindrances: new SegmentIndex(
        [
          ...barriers.filter((barrier) => isObstacle(barrier) || isScreen(barrier)),
          ...[...surface.woods.all, ...surface.rises.all].flatMap(({ polygon }) => edgesOf(polygon)),
        ].map(({ a, b }) => ({ a, b })),
      ),
      ...surface,
    };
    grounds.set(table, ground);
  }
  return ground;
}

function isScreen({ kind, height }: Barrier): boolean {
  return kind !== "drop" && height > HIGH;
}

export function crosses(barrier: Barrier, from: Point, to: Point): boolean {
  return crossing(from, to, barrier.a, barrier.b) !== NO_CROSSING;
}

/** The height of the tallest screen that a line crosses; 0 if it crosses none. */
export function screenBetween(ground: Ground, from: Point, to: Point): number {
  let tallest = 0;
  for (const screen of ground.screens.near(from, to, 0))
    if (screen.height > tallest && crosses(screen, from, to)) tallest = screen.height;
  return tallest;
}

/** Whether a wall or a difference in height keeps figures at these two points out of contact. */
export function isContactBlocked(ground: Ground, a: Point, b: Point): boolean {
  return screenBetween(ground, a, b) > 0 || Math.abs(heightAt(ground, a) - heightAt(ground, b)) > HIGH + 1e-9;
}

export function isIndoors(ground: Ground, point: Point): boolean {
  return ground.buildings.has(point);
}

export function liesOnTable(table: Table, base: Base): boolean {
  const across = extentAlong(base, 1, 0) - OVERLAP_TOLERANCE;
  const along = extentAlong(base, 0, 1) - OVERLAP_TOLERANCE;
  return base.x >= across && base.y >= along && base.x <= table.width - across && base.y <= table.depth - along;
}

/** The kind of terrain that keeps a base from standing where it is, if any. */
export function terrainUnder(ground: Ground, base: Base): Barrier["kind"] | undefined {
  // Only infantry enter buildings, and in every game they are the figures on a 1" base.
  const entersBuildings = Math.max(base.halfWidth, base.halfDepth) + base.rounding <= 0.5;
  for (const barrier of ground.barriers.near(base, base, base.outer)) {
    if (entersBuildings && barrier.kind === "door") continue;
    if (segmentWithin(base, barrier.a, barrier.b, -OVERLAP_TOLERANCE)) return barrier.kind;
  }
  if (isWet(ground, base)) return "shore";
  return !entersBuildings && isIndoors(ground, base) ? "building" : undefined;
}
