import { abreastOf, homeOf } from "../../../../rules/edges.ts";
import { edgeToLeaveBy } from "../../../../rules/goals.ts";
import type { FigureMove } from "../../rules/action.ts";
import { moveBreach } from "../../rules/figure-move.ts";
import { type Mover, marchToward } from "./mover.ts";

/** A carrier's step over its own edge, if it can make it this turn. */
export function exitWithLoot({ scene, figure }: Mover): FigureMove | undefined {
  const move = { figure: figure.id, path: [homeOf(scene, figure, -0.01)], facing: figure.base.facing };
  return moveBreach(scene, figure, move) ? undefined : move;
}

/** Off the table with the loot if it can, and otherwise toward its own edge. */
export function carryHome(mover: Mover): FigureMove | undefined {
  const { scene, figure } = mover;
  return exitWithLoot(mover) ?? marchToward(mover, homeOf(scene, figure, figure.base.outer), homeOf(scene, figure, -1));
}

/** A figure's step over an edge that scores, if it can make it this turn. */
export function stepOff({ scene, figure }: Mover): FigureMove | undefined {
  const edge = edgeToLeaveBy(scene, figure);
  const move = edge && { figure: figure.id, path: [abreastOf(scene, figure, edge, -0.01)], facing: figure.base.facing };
  return move && !moveBreach(scene, figure, move) ? move : undefined;
}

export function runForEdge(mover: Mover): FigureMove | undefined {
  const { scene, figure } = mover;
  const edge = edgeToLeaveBy(scene, figure);
  return (
    edge && marchToward(mover, abreastOf(scene, figure, edge, figure.base.outer), abreastOf(scene, figure, edge, -1))
  );
}
