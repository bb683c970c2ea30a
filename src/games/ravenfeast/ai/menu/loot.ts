import { homeOf } from "../../../../rules/edges.ts";
import type { Stride } from "../../rules/action.ts";
import { moveBreach } from "../../rules/stride.ts";
import { type Mover, moveToward } from "./mover.ts";

/** A carrier's step over its own edge, if it can make it this turn. */
export function exitWithLoot({ scene, figure }: Mover): Stride | undefined {
  const move = { figure: figure.id, path: [homeOf(scene, figure, -0.01)], facing: figure.base.facing };
  return moveBreach(scene, figure, move) ? undefined : move;
}

/** Off the table with the loot if it can, and otherwise toward its own edge. */
export function carryHome(mover: Mover): Stride | undefined {
  const { scene, figure } = mover;
  return exitWithLoot(mover) ?? moveToward(mover, homeOf(scene, figure, figure.base.outer), homeOf(scene, figure, -1));
}
