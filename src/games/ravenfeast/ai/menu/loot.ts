import { homeOf } from "../../../../rules/edges.ts";
import type { Stride } from "../../rules/action.ts";
import { strideBreach } from "../../rules/stride.ts";
import { type Mover, strideToward } from "./mover.ts";

/** A carrier's step over its own edge, if it can make it this turn. */
export function getaway({ scene, figure }: Mover): Stride | undefined {
  const stride = { figure: figure.id, path: [homeOf(scene, figure, -0.01)], facing: figure.base.facing };
  return strideBreach(scene, figure, stride) ? undefined : stride;
}

/** Off the table with the loot if it can, and otherwise toward its own edge. */
export function carryHome(mover: Mover): Stride | undefined {
  const { scene, figure } = mover;
  return getaway(mover) ?? strideToward(mover, homeOf(scene, figure, figure.base.outer), homeOf(scene, figure, -1));
}
