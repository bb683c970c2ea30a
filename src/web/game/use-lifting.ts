import { useState } from "preact/hooks";
import type { Point } from "../../geometry/point.ts";
import type { Nudge } from "../../rules/ruleset.ts";
import type { Snapshot } from "../../session/session.ts";
import type { FigureHandler } from "./figure-handler.ts";

/** Lifting a figure and putting it straight down, with no path: a nudge or a teleport. `held` is the one in hand. */
export function useLifting(
  { board }: Snapshot,
  put: (nudge: Nudge) => Promise<void>,
): FigureHandler & { readonly held?: Nudge } {
  const [held, setHeld] = useState<Nudge>();
  function nudgeOf(figure: number, by: Point, degrees = 0): Nudge {
    const { x, y, facing } = board.pieces[figure];
    return { figure, x: x + by.x, y: y + by.y, facing: facing + degrees };
  }
  const cancel = (): void => setHeld(undefined);
  return {
    held,
    cancel,
    show: (figure, by) => setHeld(nudgeOf(figure, by)),
    drop: (figure, by) => put(nudgeOf(figure, by)).then(cancel),
    turn: (figure, degrees) => put(nudgeOf(figure, { x: 0, y: 0 }, degrees)),
  };
}
