import { distance, type Point } from "../geometry/point.ts";
import { type Blocker, blockerOn } from "./detour.ts";
import { type Links, routeMapOf } from "./route-map.ts";
import { legCost, type Walker } from "./walker.ts";

interface PathNode {
  readonly at: Point;
  readonly links: Links | undefined;
  readonly cost: number;
  /** Its cost, plus the straight distance to the nearest goal. */
  readonly estimate: number;
  readonly before: PathNode | undefined;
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
  const nodeAt = (at: Point, links: Links | undefined, cost: number, before?: PathNode): PathNode => {
    const estimate = goals.reduce((least, goal) => Math.min(least, distance(at, goal)), Infinity) + cost;
    return { at, links, cost, estimate, before };
  };
  const open = [nodeAt(from, map.linksNear(from), 0)];
  let toBeat = longest;
  const reached = new Set<Point>();
  while (open.length > 0) {
    const [node] = open.splice(
      open.reduce((best, next, index) => (next.estimate < open[best].estimate ? index : best), 0),
      1,
    );
    // A leg is tested against the crowd only when it is the most promising one left, which spares most of the tests.
    if (reached.has(node.at) || (node.before && blockerOn(crowd, node.before.at, node.at))) continue;
    if (!node.links) return pathTo(node);
    reached.add(node.at);
    for (const goal of goals) {
      if (node.cost + distance(node.at, goal) >= toBeat || blockerOn(crowd, node.at, goal)) continue;
      const cost = node.cost + legCost(walker, node.at, goal);
      if (cost >= toBeat) continue;
      toBeat = cost;
      open.push({ at: goal, links: undefined, cost, estimate: cost, before: node });
    }
    const { waypoints, costs } = node.links;
    for (let link = 0; link < waypoints.length; link++) {
      const at = map.waypoints[waypoints[link]];
      if (node.cost + costs[link] >= toBeat || reached.has(at)) continue;
      const next = nodeAt(at, map.between[waypoints[link]], node.cost + costs[link], node);
      if (next.estimate < toBeat) open.push(next);
    }
  }
  return undefined;
}

function pathTo(node: PathNode): Point[] {
  return node.before ? [...pathTo(node.before), node.at] : [];
}
