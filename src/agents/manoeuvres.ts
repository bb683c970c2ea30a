// The parts of choosing a move that are the same in any game.

import { bestBy, rankedBy } from "../arrays/ranking.ts";
import { headingOf } from "../geometry/angle.ts";
import { distance, offset, type Point } from "../geometry/point.ts";
import type { CommonFigure } from "../rules/common.ts";
import type { Random } from "../state/random.ts";
import { isOnTable, type Table } from "../table/table.ts";

/** In tenths of an inch. */
const [NEAREST, FURTHEST] = [6, 28];

/** A random point a step or two from another, unless it falls off the table. */
export function pointNear(table: Table, point: Point, random: Random): Point | undefined {
  const near = offset(point, headingOf(random.below(360)), (NEAREST + random.below(FURTHEST - NEAREST)) / 10);
  return isOnTable(table, near, 0.5) ? near : undefined;
}

/** The nearest figure by route, of those that can be reached. Routes are costly, so one that can save only `slack` inches is not tried. */
export function nearestByRoute<F extends CommonFigure>(
  start: Point,
  figures: readonly F[],
  routeLength: (to: Point) => number,
  bias: (figure: F) => number,
  slack: number,
): F | undefined {
  const atLeast = (figure: F): number => distance(start, figure.base) + bias(figure);
  let best = bestBy(figures, (figure) => -atLeast(figure));
  let least = best ? routeLength(best.base) + bias(best) : Infinity;
  if (!best || atLeast(best) >= least - slack) return best;
  const rivals = figures.filter((figure) => figure !== best && atLeast(figure) < least - slack);
  for (const figure of rankedBy(rivals, (other) => -atLeast(other))) {
    if (atLeast(figure) >= least - slack) break;
    const cost = routeLength(figure.base) + bias(figure);
    if (cost >= least) continue;
    best = figure;
    least = cost;
  }
  return least < Infinity ? best : undefined;
}
