// The parts of choosing a move that are the same in any game.

import { bestBy, rankedBy } from "../arrays/ranking.ts";
import { headingOf } from "../geometry/angle.ts";
import { distance, offset, type Point } from "../geometry/point.ts";
import type { CommonFigure } from "../rules/common.ts";
import type { Random } from "../state/random.ts";
import { isOnTable, type Table } from "../table/table.ts";

/** In tenths of an inch. */
const [NEAREST, FURTHEST] = [3, 30];

/** A random point to go to in place of `end`, unless it falls off the table: mostly a step or two from there, and sometimes anywhere in reach. */
export function otherPlace(table: Table, start: Point, reach: number, end: Point, random: Random): Point | undefined {
  const heading = headingOf(random.below(360));
  const point =
    random.below(4) === 0
      ? offset(start, heading, (reach * Math.sqrt(1 + random.below(100))) / 10)
      : offset(end, heading, (NEAREST + Math.min(random.below(FURTHEST), random.below(2 * FURTHEST))) / 10);
  return isOnTable(table, point, 0.5) ? point : undefined;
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
