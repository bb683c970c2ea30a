import { headingOf } from "../../geometry/angle.ts";
import type { Point } from "../../geometry/point.ts";
import type { Grip } from "../table/use-gestures.ts";

/** What can be done to a figure by hand. `by` is how far it has been carried from where it stands. */
export interface Handling {
  show(figure: number, by: Point): void;
  drop(figure: number, by: Point): void;
  cancel(): void;
  /** Left out where the figure must keep its facing. */
  turn?(figure: number, degrees: number): void;
}

export const TURN_DEGREES = 22.5;

const TURNS: Readonly<Record<string, number>> = { q: -TURN_DEGREES, e: TURN_DEGREES };
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

export function gripOn(handling: Handling, figure: number, from: Point): Grip {
  const by = (to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
  return {
    move: (to) => handling.show(figure, by(to)),
    drop: (at) => handling.drop(figure, by(at)),
    cancel: handling.cancel,
  };
}

/** How far a figure has been carried by the arrow keys. */
export interface Carry {
  readonly figure: number;
  readonly by: Point;
}

/** Arrows carry a figure, Enter sets it down, Escape puts it back, and Q and E turn it. Gives the carry that is left. */
export function handleKey(
  handling: Handling,
  figure: number,
  { key, shiftKey }: KeyboardEvent,
  up: number,
  carry?: Carry,
): Carry | undefined {
  const by = carry?.figure === figure ? carry.by : undefined;
  if (ARROWS.includes(key)) {
    const arrow = headingOf(up + 90 * ARROWS.indexOf(key));
    const step = shiftKey ? 0.1 : 0.5;
    const further = { x: (by?.x ?? 0) + step * arrow.x, y: (by?.y ?? 0) + step * arrow.y };
    handling.show(figure, further);
    return { figure, by: further };
  }
  const turn = TURNS[key.toLowerCase()];
  if (key === "Enter" && by) handling.drop(figure, by);
  else if (key === "Escape") handling.cancel();
  else if (turn) {
    handling.cancel();
    handling.turn?.(figure, turn);
  } else return carry;
  return undefined;
}
