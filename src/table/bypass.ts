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
  let toBeat = longest;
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
    for (const goal of goals) {
      if (step.cost + distance(step.at, goal) >= toBeat || blockerOn(crowd, step.at, goal)) continue;
      const cost = step.cost + legCost(walker, step.at, goal);
      if (cost >= toBeat) continue;
      toBeat = cost;
      open.push({ at: goal, links: undefined, cost, hope: cost, before: step });
    }
    const { waypoints, costs } = step.links;
    for (let link = 0; link < waypoints.length; link++) {
      const at = map.waypoints[waypoints[link]];
      if (step.cost + costs[link] >= toBeat || reached.has(at)) continue;
      const next = stepTo(at, map.between[waypoints[link]], step.cost + costs[link], step);
      if (next.hope < toBeat) open.push(next);
    }
  }
  return undefined;
}

function pathTo(step: Step): Point[] {
  return step.before ? [...pathTo(step.before), step.at] : [];
}
