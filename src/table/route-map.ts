import { distance, distanceSquared, type Point } from "../geometry/point.ts";
import { LegCache } from "./leg-cache.ts";
import { isOnTable } from "./table.ts";
import { blockOn, legCost, type Walker } from "./walker.ts";
import { waypointsOf } from "./waypoints.ts";

/** Legs from one point to the waypoints that it can reach directly. */
export interface Links {
  readonly waypoints: readonly number[];
  readonly costs: readonly number[];
}

/** For each waypoint, the cost of the best way to one goal, and the next waypoint on it (-1: the goal itself). */
interface DistanceField {
  readonly cost: Float32Array;
  readonly next: Int32Array;
}

export interface Route {
  readonly path: readonly Point[];
  /** Near the true cost, not exactly it. */
  readonly cost: number;
}

/** A point is linked to this many of its nearest waypoints, and to a few more in each direction. */
const NEAREST_LINKS = 96;
const FAR_LINKS = 2;
const MOST_CACHED_NUMBERS = 4_000_000;

/**
 * Short routes round terrain, on a graph of waypoints. What is learnt is kept for each whole-inch
 * point of the table. That is a function of the point alone, so no answer depends on earlier questions.
 */
class RouteMap {
  private readonly walker: Walker;
  readonly waypoints: readonly Point[];
  /** Each waypoint's links to the others. */
  readonly between: readonly Links[];
  private readonly links = new Map<number, Links>();
  private readonly fields = new Map<number, DistanceField>();
  readonly routes = new LegCache((from, { x, y }) => this.findRoute(from, { x, y }));

  constructor(walker: Walker) {
    this.walker = walker;
    this.waypoints = waypointsOf(walker);
    this.between = bothWays(this.waypoints.map((waypoint) => this.linksFrom(waypoint)));
  }

  private findRoute(from: Point, to: Point): Route | undefined {
    const direct = legCost(this.walker, from, to);
    const straight = direct === Infinity ? undefined : { path: [to], cost: direct };
    if (direct < distance(from, to) + 0.2) return straight;
    const field = this.cached(this.fields, to, (goal) => this.fieldTo(goal));
    const first =
      this.firstWaypoint(from, this.linksNear(from), field, direct) ??
      (direct === Infinity ? this.firstWaypoint(from, this.linksFrom(from), field, direct) : undefined);
    if (!first) return straight;
    const path: Point[] = [];
    for (let at = first.waypoint; at !== -1; at = field.next[at]) path.push(this.waypoints[at]);
    // The way was found to the goal's anchor, and may have to go by it.
    const anchor = blockOn(this.walker, path[path.length - 1], to) && this.anchorOf(to);
    if (anchor) path.push(anchor);
    path.push(to);
    return { path, cost: first.cost };
  }

  /** The links from a point close by. */
  linksNear(point: Point): Links {
    return this.cached(this.links, point, (at) => this.linksFrom(at));
  }

  private firstWaypoint(
    from: Point,
    links: Links,
    field: DistanceField,
    toBeat: number,
  ): { waypoint: number; cost: number } | undefined {
    let waypoint = -1;
    let least = toBeat;
    for (let link = 0; link < links.waypoints.length; link++) {
      const cost = links.costs[link] + field.cost[links.waypoints[link]];
      if (cost < least) {
        least = cost;
        waypoint = links.waypoints[link];
      }
    }
    if (waypoint === -1) return undefined;
    // The links were measured from a point nearby, so from here the waypoint may be barred, or already passed.
    const costVia = (via: number): number => legCost(this.walker, from, this.waypoints[via]) + field.cost[via];
    const after = field.next[waypoint];
    let cost = costVia(waypoint);
    const shortcut = after === -1 ? Infinity : costVia(after);
    if (shortcut <= cost + 1e-3) {
      waypoint = after;
      cost = shortcut;
    }
    return cost < toBeat ? { waypoint, cost } : undefined;
  }

  private cached<T>(cache: Map<number, T>, point: Point, make: (at: Point) => T): T {
    const anchor = this.anchorOf(point);
    if (!anchor) return make(point);
    const key = anchor.x * 1024 + anchor.y;
    let value = cache.get(key);
    if (value === undefined) {
      if (cache.size * this.waypoints.length > MOST_CACHED_NUMBERS) cache.clear();
      value = make(anchor);
      cache.set(key, value);
    }
    return value;
  }

  /** A whole-inch point close by, with nothing impassable between. */
  private anchorOf(point: Point): Point | undefined {
    const x = Math.round(point.x);
    const y = Math.round(point.y);
    for (let corner = 0; corner < 4; corner++) {
      const anchor = { x: corner & 1 ? x + (point.x < x ? -1 : 1) : x, y: corner & 2 ? y + (point.y < y ? -1 : 1) : y };
      if (isOnTable(this.walker.ground.table, anchor) && !blockOn(this.walker, point, anchor)) return anchor;
    }
    return undefined;
  }

  private linksFrom(point: Point): Links {
    const waypoints: number[] = [];
    const costs: number[] = [];
    for (const index of this.linkCandidates(point)) {
      const cost = legCost(this.walker, point, this.waypoints[index]);
      if (cost === Infinity) continue;
      waypoints.push(index);
      costs.push(cost);
    }
    return { waypoints, costs };
  }

  private linkCandidates(point: Point): number[] {
    const all = this.waypoints.map((_, index) => index);
    if (all.length <= NEAREST_LINKS) return all;
    const squared = this.waypoints.map((waypoint) => distanceSquared(point, waypoint));
    const taken = new Array<number>(8).fill(0);
    return all
      .sort((a, b) => squared[a] - squared[b])
      .filter((index, rank) => {
        const dx = this.waypoints[index].x - point.x;
        const dy = this.waypoints[index].y - point.y;
        const octant = (dx < 0 ? 4 : 0) + (dy < 0 ? 2 : 0) + (Math.abs(dx) < Math.abs(dy) ? 1 : 0);
        return rank < NEAREST_LINKS || taken[octant]++ < FAR_LINKS;
      });
  }

  /** Bellman-Ford with a queue: as quick as Dijkstra's on graphs this small, and it needs no heap. */
  private fieldTo(goal: Point): DistanceField {
    const cost = new Float32Array(this.waypoints.length).fill(Infinity);
    const next = new Int32Array(this.waypoints.length).fill(-1);
    const last = this.linksFrom(goal);
    const queue = new Set(last.waypoints);
    last.waypoints.forEach((waypoint, link) => {
      cost[waypoint] = last.costs[link];
    });
    for (const at of queue) {
      queue.delete(at);
      const { waypoints, costs } = this.between[at];
      for (let link = 0; link < waypoints.length; link++) {
        const from = waypoints[link];
        if (cost[at] + costs[link] >= cost[from] - 1e-3) continue;
        cost[from] = cost[at] + costs[link];
        next[from] = at;
        queue.add(from);
      }
    }
    return { cost, next };
  }
}

function bothWays(links: readonly Links[]): Links[] {
  const joined = links.map(() => new Map<number, number>());
  links.forEach(({ waypoints, costs }, from) => {
    waypoints.forEach((to, link) => {
      joined[from].set(to, costs[link]);
      joined[to].set(from, costs[link]);
    });
  });
  return joined.map((costs) => ({ waypoints: [...costs.keys()], costs: [...costs.values()] }));
}

const maps = new WeakMap<Walker, RouteMap>();

export function routeMapOf(walker: Walker): RouteMap {
  let map = maps.get(walker);
  if (!map) {
    map = new RouteMap(walker);
    maps.set(walker, map);
  }
  return map;
}

/** A short way from one point to another, or undefined if terrain allows none. */
export function routeBetween(walker: Walker, from: Point, to: Point): Route | undefined {
  return routeMapOf(walker).routes.get(from, to);
}
