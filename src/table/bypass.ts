import { distance, distanceSquared, type Point } from "../geometry/point.ts";
import { type Blocker, isBlocked } from "./detour.ts";
import { routeMapOf } from "./route-map.ts";
import { legCost, type Walker } from "./walker.ts";

interface PathNode {
  readonly at: Point;
  /** Its place among the waypoints; -1 for the start. */
  readonly waypoint: number;
  readonly cost: number;
  /** Its cost, plus the straight distance to the nearest goal. */
  readonly estimate: number;
  readonly before: PathNode | undefined;
}

/** A way that needs more corners tried than this is too roundabout to be worth finding. */
const MOST_EXPANDED = 6;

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
  const open: PathNode[] = [{ at: from, waypoint: -1, cost: 0, estimate: 0, before: undefined }];
  const reached: number[] = [];
  let best: Point[] | undefined;
  let toBeat = longest;
  const offer = (before: PathNode, waypoint: number, cost: number): void => {
    if (cost >= toBeat) return;
    const at = map.waypoints[waypoint];
    const estimate = cost + distanceToNearest(at, goals);
    if (estimate < toBeat && !reached.includes(waypoint)) open.push({ at, waypoint, cost, estimate, before });
  };

  while (open.length > 0 && reached.length < MOST_EXPANDED) {
    const node = takeBest(open);
    if (node.estimate >= toBeat) break;
    // A leg is tested against the crowd only when it is the most promising one left, which spares most of the tests.
    if (reached.includes(node.waypoint) || (node.before && isBlocked(crowd, node.before.at, node.at))) continue;
    reached.push(node.waypoint);

    for (const goal of goals) {
      if (node.cost + distance(node.at, goal) >= toBeat || isBlocked(crowd, node.at, goal)) continue;
      const cost = node.cost + legCost(walker, node.at, goal);
      if (cost >= toBeat) continue;
      toBeat = cost;
      best = [...pathTo(node), goal];
    }
    if (toBeat < node.cost + distanceToNearest(node.at, goals) + 0.5) break;
    if (node.before) {
      const { waypoints, costs } = map.between[node.waypoint];
      for (let link = 0; link < waypoints.length; link++) offer(node, waypoints[link], node.cost + costs[link]);
    } else {
      const legs = map.legsNear(from);
      for (let waypoint = 0; waypoint < legs.length; waypoint++) offer(node, waypoint, legs[waypoint]);
    }
  }
  return best;
}

function distanceToNearest(point: Point, goals: readonly Point[]): number {
  let least = Infinity;
  for (let goal = 0; goal < goals.length; goal++) least = Math.min(least, distanceSquared(point, goals[goal]));
  return Math.sqrt(least);
}

function takeBest(open: PathNode[]): PathNode {
  let best = 0;
  for (let index = 1; index < open.length; index++) if (open[index].estimate < open[best].estimate) best = index;
  const node = open[best];
  open[best] = open[open.length - 1];
  open.pop();
  return node;
}

function pathTo(node: PathNode): Point[] {
  return node.before ? [...pathTo(node.before), node.at] : [];
}
