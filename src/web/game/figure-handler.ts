import type { Point } from "../../geometry/point.ts";
import { afterArrow } from "../table/arrows.ts";
import type { DragHandler } from "../table/use-gestures.ts";

/** What can be done to a figure by hand. `by` is how far it has been carried from where it stands. */
export interface FigureHandler {
  show(figure: number, by: Point): void;
  drop(figure: number, by: Point): void;
  cancel(): void;
  /** Left out where the figure must keep its facing. */
  turn?(figure: number, degrees: number): void;
}

export const TURN_DEGREES = 22.5;

const TURNS: Readonly<Record<string, number>> = { q: -TURN_DEGREES, e: TURN_DEGREES };

export function dragHandlerFor(handler: FigureHandler, figure: number, from: Point): DragHandler {
  const by = (to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
  return {
    move: (to) => handler.show(figure, by(to)),
    drop: (at) => handler.drop(figure, by(at)),
    cancel: handler.cancel,
  };
}

/** How far a figure has been carried by the arrow keys. */
export interface KeyboardDrag {
  readonly figure: number;
  readonly by: Point;
}

/** Arrows carry a figure, Enter sets it down, Escape puts it back, and Q and E turn it. Gives the drag, if it goes on. */
export function handleKey(
  handler: FigureHandler,
  figure: number,
  event: KeyboardEvent,
  up: number,
  keyDrag?: KeyboardDrag,
): KeyboardDrag | undefined {
  const { key } = event;
  const by = keyDrag?.figure === figure ? keyDrag.by : undefined;
  const further = afterArrow(by ?? { x: 0, y: 0 }, event, up);
  if (further) {
    handler.show(figure, further);
    return { figure, by: further };
  }
  const turn = TURNS[key.toLowerCase()];
  if (key === "Enter" && by) handler.drop(figure, by);
  else if (key === "Escape") handler.cancel();
  else if (turn) {
    handler.cancel();
    handler.turn?.(figure, turn);
  } else return keyDrag;
  return undefined;
}
