import { type Point, roundLength, roundPoint } from "../geometry/point.ts";
import { isOnTable } from "../table/table.ts";
import type { CommonScene } from "./common.ts";
import { isRoundable } from "./standing.ts";

/** A path as the rules take it, to a thousandth of an inch; undefined if a coordinate is no proper number. */
export function roundedPath(path: readonly Point[]): readonly Point[] | undefined {
  let isRound = true;
  for (let index = 0; index < path.length; index++) {
    const { x, y } = path[index];
    if (!isRoundable(x) || !isRoundable(y)) return undefined;
    isRound &&= x === roundLength(x) && y === roundLength(y);
  }
  return isRound ? path : path.map(roundPoint);
}

/** Whether every waypoint is on the table, but for the last of a path that `exits`. */
export function staysOnTable({ battle }: CommonScene, path: readonly Point[], exits: boolean): boolean {
  for (let index = path.length - (exits ? 2 : 1); index >= 0; index--)
    if (!isOnTable(battle.ground.table, path[index])) return false;
  return true;
}
