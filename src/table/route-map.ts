import { distance, distanceSquared, type Point, plainPoint } from "../geometry/point.ts";
import { LegCache } from "./leg-cache.ts";
import { RowCache } from "./row-cache.ts";
import { isOnTable } from "./table.ts";
import { blockOn, legCost, type Walker } from "./walker.ts";
import { waypointsOf } from "./waypoints.ts";

/** Legs from one waypoint to the others that it can reach directly. */
interface Links {
  readonly waypoints: readonly number[];
  readonly costs: readonly number[];
}

export interface Route {
  readonly path: readonly Point[];
  /** Near the true cost, not exactly it. */
  readonly cost: number;
}

/** A point is linked to this many of its nearest waypoints, and to a few more in each direction. */
const NEAREST_LINKS = 128;
const FAR_LINKS = 2;
const MOST_RETRIES = 3;
const NEAR_A_WAYPOINT = 3;
/** Costs that differ by less are the same. */
const SAME_COST = 1e-3;
/** A straight leg on which terrain adds less than this is taken as it is. */
const WORTH_GOING_ROUND = 0.2;

/**
 * Short routes round terrain, on a graph of waypoints. What is learnt is kept for each whole-inch point of the table,
 * its anchor, as a row with a number for each waypoint. That is a function of the anchor alone, so no answer depends on
 * earlier questions.
 */
class RouteMap {
  private readonly walker: Walker;
  readonly waypoints: readonly Point[];
  readonly between: readonly Links[];
  /** The cost of the straight leg to each waypoint. */
  private readonly legs: RowCache;
  /** The cost of the best way from each waypoint, and then the next waypoint on each way (-1: the goal itself). */
  private readonly fields: RowCache;
  private readonly exactLegs: Float32Array;
  readonly costs = new LegCache((from, to) => routeBetween(this.walker, from, to)?.cost ?? Infinity);

  constructor(walker: Walker) {
    this.walker = walker;
    this.waypoints = waypointsOf(walker);
    const count = this.waypoints.length;
    this.legs = new RowCache(walker.ground.table, count, (at, row) => this.fillLegs(at, row));
    this.fields = new RowCache(walker.ground.table, 2 * count, (at, row) => this.fillField(at, row));
    this.exactLegs = new Float32Array(count);
    this.between = this.linkWaypoints();
  }

  /** The cost from a point close by to each waypoint; `Infinity` where there is no link. It is good until the next call. */
  legsNear(point: Point): Float32Array {
    return this.legs.rowAt(this.anchorOf(point) ?? point);
  }

  /** The way by waypoints, if there is one that costs less than `toBeat`. */
  route(from: Point, to: Point, toBeat: number): Route | undefined {
    const anchor = this.anchorOf(to);
    if (!anchor && blockOn(this.walker, to, to)) return undefined;
    const field = this.fields.rowAt(anchor ?? to);
    const route = this.routeBy(from, field, toBeat);
    if (!route) return undefined;
    // The way was found to the goal's anchor, and may have to go by it.
    if (anchor && blockOn(this.walker, route.path[route.path.length - 1], to)) route.path.push(anchor);
    route.path.push(to);
    return route;
  }

  private routeBy(from: Point, field: Float32Array, toBeat: number): { path: Point[]; cost: number } | undefined {
    let legs = this.legsNear(from);
    for (let tries = 0; tries <= MOST_RETRIES; tries++) {
      const first = cheapest(legs, field, toBeat);
      const route = first === -1 ? undefined : this.routeFrom(from, first, field, toBeat);
      if (route || toBeat < Infinity || (first === -1 && tries === 0 && legs.some(Number.isFinite))) return route;
      // The leg that was open from the anchor is barred from here. After a few more, all are measured from here.
      this.exactLegs.set(legs);
      legs = this.exactLegs;
      if (first === -1 || tries === MOST_RETRIES) break;
      legs[first] = Infinity;
    }
    const first = cheapest(this.fillLegs(from, this.exactLegs), field, toBeat);
    return first === -1 ? undefined : this.routeFrom(from, first, field, toBeat);
  }

  private routeFrom(
    from: Point,
    first: number,
    field: Float32Array,
    toBeat: number,
  ): { path: Point[]; cost: number } | undefined {
    const { walker, waypoints } = this;
    const count = waypoints.length;
    // The legs were measured from a point nearby, so from here the waypoint may be barred, or already passed.
    const after = field[count + first];
    const direct = legCost(walker, from, waypoints[first]) + field[first];
    const mayBePassed = after !== -1 && (direct === Infinity || distance(from, waypoints[first]) < NEAR_A_WAYPOINT);
    const shortcut = mayBePassed ? legCost(walker, from, waypoints[after]) + field[after] : Infinity;
    const skips = shortcut <= direct + SAME_COST;
    const cost = skips ? shortcut : direct;
    if (!(cost < toBeat)) return undefined;
    const path: Point[] = [];
    for (let at = skips ? after : first; at !== -1; at = field[count + at]) path.push(waypoints[at]);
    return { path, cost };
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

  private fillLegs(point: Point, row: Float32Array): Float32Array {
    row.fill(Infinity);
    for (const index of this.linkCandidates(point)) row[index] = legCost(this.walker, point, this.waypoints[index]);
    return row;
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

  private linkWaypoints(): Links[] {
    const joined = this.waypoints.map(() => new Map<number, number>());
    for (const [from, waypoint] of this.waypoints.entries()) {
      for (const to of this.linkCandidates(waypoint)) {
        const cost =
          to === from || joined[from].has(to) ? Infinity : legCost(this.walker, waypoint, this.waypoints[to]);
        if (cost === Infinity) continue;
        joined[from].set(to, cost);
        joined[to].set(from, cost);
      }
    }
    return joined.map((costs) => ({ waypoints: [...costs.keys()], costs: [...costs.values()] }));
  }

  /** Bellman-Ford with a queue: as quick as Dijkstra's on graphs this small, and it needs no heap. */
  private fillField(goal: Point, field: Float32Array): void {
    const count = this.waypoints.length;
    field.set(this.legs.rowAt(goal));
    field.fill(-1, count);
    const queue: number[] = [];
    const isQueued = this.waypoints.map((_, waypoint) => field[waypoint] < Infinity && queue.push(waypoint) > 0);
    for (let head = 0; head < queue.length; head++) {
      const at = queue[head];
      isQueued[at] = false;
      const { waypoints, costs } = this.between[at];
      const soFar = field[at];
      for (let link = 0; link < waypoints.length; link++) {
        const from = waypoints[link];
        if (soFar + costs[link] >= field[from] - SAME_COST) continue;
        field[from] = soFar + costs[link];
        field[count + from] = at;
        if (!isQueued[from]) queue.push(from);
        isQueued[from] = true;
      }
    }
  }
}

/** The waypoint by which the way costs least, if that is less than `toBeat`; otherwise -1. */
function cheapest(legs: Float32Array, field: Float32Array, toBeat: number): number {
  let first = -1;
  let least = toBeat;
  for (let waypoint = 0; waypoint < legs.length; waypoint++) {
    if (legs[waypoint] + field[waypoint] >= least) continue;
    least = legs[waypoint] + field[waypoint];
    first = waypoint;
  }
  return first;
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

/** A bot asks for the same route several times in making one move. */
let last: { readonly walker: Walker; readonly from: Point; readonly goal: Point; readonly route?: Route } | undefined;

/** A short way from one point to another, or undefined if terrain allows none. */
export function routeBetween(walker: Walker, from: Point, goal: Point): Route | undefined {
  if (last?.walker !== walker || last.from !== from || last.goal !== goal)
    last = { walker, from, goal, route: findRoute(walker, from, plainPoint(goal)) };
  return last.route;
}

function findRoute(walker: Walker, from: Point, to: Point): Route | undefined {
  const direct = legCost(walker, from, to);
  const round =
    direct < distance(from, to) + WORTH_GOING_ROUND ? undefined : routeMapOf(walker).route(from, to, direct);
  return round ?? (direct === Infinity ? undefined : { path: [to], cost: direct });
}

/** About the inches of movement from one point to another; `Infinity` if terrain allows no way. */
export function routeCost(walker: Walker, from: Point, to: Point): number {
  return routeMapOf(walker).costs.get(from, to);
}
