import { distance, type Point } from "../geometry/point.ts";
import { type Blocker, blockerOn } from "./detour.ts";
import { type Links, routeMapOf } from "./route-map.ts";
import { legCost, type Walker } from "./walker.ts";

interface Step {
  readonly at: Point;
  readonly links: Links | undefined;
  readonly cost: number;
  /** Its cost, and the straight way on to the nearest goal. */
  readonly hope: number;
  readonly before: Step | undefined;
}

/**
 * The shortest way to any of some goals that keeps clear of a crowd: round the other side of a house,
 * say, when a melee fills the lane. It is an A* search on the table's waypoints, given up at `longest`.
 */
export function bypass(
  walker: Walker,
  crowd: readonly Blocker[],
  from: Point,
  goals: readonly Point[],
  longest: number,
): Point[] | undefined {
  const map = routeMapOf(walker);
  const stepTo = (at: Point, links: Links | undefined, cost: number, before?: Step): Step => {
    const hope = goals.reduce((least, goal) => Math.min(least, distance(at, goal)), Infinity) + cost;
    return { at, links, cost, hope, before };
  };
  const open = [stepTo(from, map.linksNear(from), 0)];
  const reached = new Set<Point>();
  while (open.length > 0) {
    const [step] = open.splice(
      open.reduce((best, next, index) => (next.hope < open[best].hope ? index : best), 0),
      1,
    );
    // A leg is tested against the crowd only when it is the best hope left, which spares most of the tests.
    if (reached.has(step.at) || (step.before && blockerOn(crowd, step.before.at, step.at))) continue;
    if (!step.links) return pathTo(step);
    reached.add(step.at);
    const consider = (next: Step): void => {
      if (next.hope <= longest) open.push(next);
    };
    for (const goal of goals) {
      if (step.cost + distance(step.at, goal) > longest || blockerOn(crowd, step.at, goal)) continue;
      consider(stepTo(goal, undefined, step.cost + legCost(walker, step.at, goal), step));
    }
    const { waypoints, costs } = step.links;
    waypoints.forEach((waypoint, link) => {
      const at = map.waypoints[waypoint];
      if (!reached.has(at) && step.cost + costs[link] < longest)
        consider(stepTo(at, map.between[waypoint], step.cost + costs[link], step));
    });
  }
  return undefined;
}

function pathTo(step: Step): Point[] {
  return step.before ? [...pathTo(step.before), step.at] : [];
}
