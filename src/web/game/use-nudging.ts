import { useState } from "preact/hooks";
import type { Point } from "../../geometry/point.ts";
import type { Nudge } from "../../rules/ruleset.ts";
import type { Snapshot } from "../../session/session.ts";
import { engine } from "../engine.ts";
import type { Handling } from "./handling.ts";
import type { GameInHand } from "./use-game.ts";

/** Putting any figure where its miniature really stands. `held` is the one in hand. */
export function useNudging({ board }: Snapshot, act: GameInHand["act"]): Handling & { readonly held?: Nudge } {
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
    drop: (figure, by) => act(() => engine.nudge(nudgeOf(figure, by))).then(cancel),
    turn: (figure, degrees) => act(() => engine.nudge(nudgeOf(figure, { x: 0, y: 0 }, degrees))),
  };
}
