import { type Base, extentAlong } from "./base.ts";
import { dot, type Point } from "./point.ts";

/** How far a rectangular base can slide along a unit vector before it meets another; `Infinity` if it never does. */
export function slideUntilTouch(moving: Base, direction: Point, fixed: Base): number {
  const apart = { x: fixed.x - moving.x, y: fixed.y - moving.y };
  let enters = -Infinity;
  let leaves = Infinity;
  for (let side = 0; side < 4; side++) {
    const { forward } = side < 2 ? moving : fixed;
    const axis = { x: side & 1 ? forward.y : forward.x, y: side & 1 ? -forward.x : forward.y };
    const reach = extentAlong(moving, axis.x, axis.y) + extentAlong(fixed, axis.x, axis.y);
    const centre = dot(apart, axis);
    const speed = dot(direction, axis);
    if (Math.abs(speed) < 1e-9) {
      if (Math.abs(centre) > reach) return Infinity;
      continue;
    }
    const first = (centre - reach) / speed;
    const second = (centre + reach) / speed;
    enters = Math.max(enters, Math.min(first, second));
    leaves = Math.min(leaves, Math.max(first, second));
  }
  return enters > leaves || leaves <= 0 ? Infinity : Math.max(enters, 0);
}
