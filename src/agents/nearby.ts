import { headingOf } from "../geometry/angle.ts";
import { offset, type Point } from "../geometry/point.ts";
import type { Random } from "../state/random.ts";
import { isOnTable, type Table } from "../table/table.ts";

/** In tenths of an inch. */
const [NEAREST, FURTHEST] = [6, 28];

/** A random point a step or two from another, unless it falls off the table. */
export function pointNear(table: Table, point: Point, random: Random): Point | undefined {
  const near = offset(point, headingOf(random.below(360)), (NEAREST + random.below(FURTHEST - NEAREST)) / 10);
  return isOnTable(table, near, 0.5) ? near : undefined;
}
