import { bearing } from "../geometry/angle.ts";
import { type Base, placed } from "../geometry/base.ts";
import { distance, type Point } from "../geometry/point.ts";
import { approach, type MoveLimits } from "./approach.ts";
import { detour } from "./detour.ts";
import { isIndoors } from "./ground.ts";
import { routeBetween } from "./route-map.ts";
import { fits, isBeside, stopsToward, turnedToFit } from "./stop-map.ts";

const MOST_MOVES = 40;

/**
 * One move toward a goal that may be turns away. The `usual` move is kept unless terrain would halt the figure
 * short of the goal. Then it turns its base to fit the way or, failing that, takes a way on which it has room to stop.
 */
export function march<Move>(
  limits: MoveLimits,
  goal: Point,
  lookAt: Point,
  usual: Move | undefined,
  finish: (path: readonly Point[], end: Base) => Move | undefined,
): Move | undefined {
  const { walker, planner, blockers, start, budget } = limits;
  const { ground } = walker;
  const route = routeBetween(planner, start, goal);
  // A man can stop almost anywhere, and so can anyone on a straight, clear run.
  if (usual && route && (start.outer < 0.75 || ground.barriers.near(start, goal, start.outer).length === 0))
    return usual;
  // No search will take a larger base indoors.
  if (start.outer >= 0.75 && isIndoors(ground, goal)) return usual;
  const facing = (point: Point): Base => placed(start, point, bearing(point, lookAt));
  const unturned = (point: Point): Base | undefined => (fits(ground, facing(point)) ? facing(point) : undefined);
  const turned = (point: Point): Base | undefined => turnedToFit(ground, facing(point));
  if (arrives(limits, goal, unturned)) return usual;
  if (arrives(limits, goal, turned)) return approach(limits, goal, turned, finish) ?? usual;
  for (const stop of stopsToward(walker, start, budget, goal)) {
    if (distance(start, stop) < 0.01) break;
    const path = detour(walker, blockers, start, { x: stop.x, y: stop.y }, budget)?.path;
    const move = path && finish(path, turned(stop) ?? stop);
    if (move) return move;
  }
  return usual;
}

/** Whether one `approach` after another would bring a figure to a goal, if it were alone on the table. */
function arrives(limits: MoveLimits, goal: Point, standAt: (point: Point) => Base | undefined): boolean {
  let start: Base | undefined = limits.start;
  for (let moves = 0; start && moves < MOST_MOVES; moves++) {
    if (isBeside(limits.walker.ground, start, goal)) return true;
    start = approach({ ...limits, blockers: [], start }, goal, standAt, (_path, end) => end);
  }
  return false;
}
