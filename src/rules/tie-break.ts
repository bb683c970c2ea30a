import type { Point } from "../geometry/point.ts";
import { mix } from "../state/random.ts";

/**
 * A number from 0 to a millionth, to add to a measure so that equals are told apart. It comes from
 * where a figure stands, so it favours neither side nor any place in a warband's list.
 */
export function tieBreak(place: Point): number {
  return (mix(Math.round(place.x * 1000), Math.round(place.y * 1000)) >>> 0) / 2 ** 32 / 1e6;
}
