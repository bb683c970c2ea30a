import { headingOf } from "../../geometry/angle.ts";
import type { Point } from "../../geometry/point.ts";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** A place moved by an arrow key: an inch, or with Shift a tenth. `up` is the facing that points up the screen. */
export function afterArrow(from: Point, { key, shiftKey }: KeyboardEvent, up: number): Point | undefined {
  if (!ARROWS.includes(key)) return undefined;
  const { x, y } = headingOf(up + 90 * ARROWS.indexOf(key));
  const step = shiftKey ? 0.1 : 1;
  return { x: from.x + step * x, y: from.y + step * y };
}
