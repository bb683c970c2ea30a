import type { Step } from "../formats/record.ts";
import type { GameEvent } from "../state/event.ts";
import type { Decision } from "../state/game-state.ts";
import type { GameHistory } from "./game-history.ts";

function reveals(event: GameEvent): boolean {
  return (
    (event.type === "declared" && event.act === "search") || (event.type === "marker" && event.change === "carried-off")
  );
}

/** Whether the steps from one on can be taken back fairly: no dice were rolled, no secret came out, and the other side has not acted. */
export function isFairToUndo(history: GameHistory, start: number): boolean {
  const { side } = history.stateAt(start).pending as Decision;
  const isOwn = (step: Step): boolean => "side" in step && step.side === side && !step.events.some(reveals);
  return history.steps.slice(start).every(isOwn);
}

/** Whether the only step from one on is a move by a figure. */
export function isOnlyMoveBy({ steps }: GameHistory, start: number, figure: number): boolean {
  const step = steps[start];
  return (
    start === steps.length - 1 &&
    "action" in step &&
    "path" in step.action &&
    "figure" in step.action &&
    step.action.figure === figure
  );
}
