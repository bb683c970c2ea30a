import { bearing } from "../geometry/angle.ts";
import { type Base, placed } from "../geometry/base.ts";
import { distance, type Point } from "../geometry/point.ts";
import { type Ground, isContactBlocked, liesOnTable, terrainUnder } from "./ground.ts";
import { legCost, type Walker } from "./walker.ts";

const STEP = 0.5;
const MOST_FIELDS = 64;

export function fits(ground: Ground, base: Base): boolean {
  return liesOnTable(ground.table, base) && !terrainUnder(ground, base);
}

/** The base where it is if terrain lets it stand so, or else turned as little as lines it up with what is in its way. */
export function turnedToFit(ground: Ground, base: Base): Base | undefined {
  if (fits(ground, base)) return base;
  if (base.inner === base.outer) return undefined;
  const near = ground.barriers.near(base, base, base.outer);
  const lines = new Set([0, ...near.map(({ a, b }) => bearing(a, b))].map((line) => (line + 720 - base.facing) % 90));
  return [...lines]
    .flatMap((turn) => [turn, turn - 90])
    .sort((a, b) => Math.abs(a) - Math.abs(b))
    .map((turn) => placed(base, base, base.facing + turn))
    .find((turned) => fits(ground, turned));
}

/** Whether a base is as good as at a goal, which its centre may never reach: an enemy who stands by a pond, say. */
export function isBeside(ground: Ground, base: Base, goal: Point): boolean {
  return distance(base, goal) <= base.inner + 1.25 && !isContactBlocked(ground, base, goal);
}

/**
 * The points of a half-inch grid where a base can stop, joined by the straight legs that it can make in one move.
 * Unlike the waypoints, it knows that a giant cannot get clear of a fence in a move, and so cannot cross it.
 */
class StopMap {
  private readonly ground: Ground;
  readonly stops: Base[] = [];
  /** For each stop: another stop, and then the cost of the leg to it, and so on. */
  private readonly links: Float32Array[];
  private readonly fields = new Map<string, Float32Array>();

  constructor(walker: Walker, base: Base, budget: number) {
    const { ground } = walker;
    this.ground = ground;
    const columns = Math.floor(ground.table.width / STEP) + 1;
    const cells = Array.from({ length: columns * (Math.floor(ground.table.depth / STEP) + 1) }, (_, cell) => {
      const stop = turnedToFit(
        ground,
        placed(base, { x: (cell % columns) * STEP, y: Math.floor(cell / columns) * STEP }, 0),
      );
      return stop ? this.stops.push(stop) - 1 : -1;
    });
    const links: number[][] = this.stops.map(() => []);
    const link = (from: number, to: number): void => {
      if (distance(this.stops[from], this.stops[to]) > budget) return;
      const cost = legCost(walker, this.stops[from], this.stops[to]);
      if (cost > budget) return;
      links[from].push(to, cost);
      links[to].push(from, cost);
    };
    // Long legs are needed only between the borders of the ground that it can stop on.
    const borders: number[] = [];
    cells.forEach((stop, cell) => {
      if (stop === -1) return;
      for (const step of [1, columns - 1, columns, columns + 1])
        if (cells[cell + step] >= 0) link(stop, cells[cell + step]);
      if ([1, -1, columns, -columns].every((step) => cells[cell + step] >= 0)) return;
      for (const other of borders) link(stop, other);
      borders.push(stop);
    });
    this.links = links.map((legs) => new Float32Array(legs));
  }

  /** The inches from each stop to a goal; `Infinity` where there is no way. */
  fieldTo({ x, y }: Point): Float32Array {
    const goal = { x, y };
    let field = this.fields.get(`${x} ${y}`);
    if (field) return field;
    field = new Float32Array(this.stops.length).fill(Infinity);
    const queue = new Set<number>();
    for (const [index, stop] of this.stops.entries()) {
      if (!isBeside(this.ground, stop, goal)) continue;
      field[index] = distance(stop, goal);
      queue.add(index);
    }
    for (const at of queue) {
      queue.delete(at);
      const legs = this.links[at];
      for (let leg = 0; leg < legs.length; leg += 2) {
        const to = legs[leg];
        const cost = legs[leg + 1];
        if (field[at] + cost >= field[to] - 0.01) continue;
        field[to] = field[at] + cost;
        queue.add(to);
      }
    }
    if (this.fields.size === MOST_FIELDS) this.fields.clear();
    this.fields.set(`${x} ${y}`, field);
    return field;
  }
}

const maps = new WeakMap<Walker, Map<string, StopMap>>();

/** The stops within a move of a base, as the crow flies, that lead to a goal: the nearest to it first. */
export function stopsToward(walker: Walker, base: Base, budget: number, goal: Point): Base[] {
  const known = maps.get(walker) ?? new Map<string, StopMap>();
  const key = `${base.halfWidth} ${base.halfDepth} ${budget}`;
  const map = known.get(key) ?? new StopMap(walker, base, budget);
  maps.set(walker, known.set(key, map));
  const field = map.fieldTo(goal);
  const near: number[] = [];
  for (let stop = 0; stop < field.length; stop++)
    if (field[stop] < Infinity && distance(base, map.stops[stop]) <= budget) near.push(stop);
  return near.sort((a, b) => field[a] - field[b]).map((stop) => map.stops[stop]);
}
