import type { Step } from "../formats/record.ts";
import type { Decision } from "../state/game-state.ts";
import type { GameHistory } from "./game-history.ts";
import { controlsOf } from "./game-parts.ts";

/** Whether the steps from one on can be taken back fairly: no dice were rolled, no secret came out, and the other side has not acted. */
export function isFairToUndo(history: GameHistory, start: number): boolean {
  const { side } = history.stateAt(start).pending as Decision;
  const { reveals } = controlsOf(history.game);
  const isOwn = (step: Step): boolean => "side" in step && step.side === side && !step.events.some(reveals);
  return history.steps.slice(start).every(isOwn);
}

/** Whether the only step from one on is a move by a figure alone. */
export function isOnlyMoveBy({ game, steps }: GameHistory, start: number, figure: number): boolean {
  const step = steps[start];
  const move = start === steps.length - 1 && "action" in step ? controlsOf(game).moveOf(step.action) : undefined;
  return move?.figure === figure && move.isAlone;
}
