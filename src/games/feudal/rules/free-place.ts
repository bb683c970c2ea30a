import { headingOf } from "../../../geometry/angle.ts";
import { type Base, placed } from "../../../geometry/base.ts";
import { distance, offset, type Point, roundPoint } from "../../../geometry/point.ts";
import { canStand, isTaken } from "../../../rules/standing.ts";
import type { Model, Scene } from "./state.ts";

const DIRECTIONS = Array.from({ length: 24 }, (_, step) => headingOf(step * 15));

/** The free place on a ring round `centre` that is nearest to where `base` now is, of those that `suits`. */
export function placeOnRing(
  scene: Scene,
  model: Model,
  base: Base,
  centre: Point,
  radius: number,
  suits: (place: Base) => boolean,
): Base | undefined {
  let nearest: Base | undefined;
  let least = Infinity;
  for (const direction of DIRECTIONS) {
    const point = roundPoint(offset(centre, direction, radius));
    const apart = distance(point, base);
    if (apart >= least || isTaken(scene, model, base, point)) continue;
    const place = placed(base, point, 0);
    if (!canStand(scene, model, place) || !suits(place)) continue;
    nearest = place;
    least = apart;
  }
  return nearest;
}

/** About the nearest free place to where `base` is, of those that `suits`. */
export function placeNear(scene: Scene, model: Model, base: Base, suits: (place: Base) => boolean): Base | undefined {
  for (let radius = 0; radius <= 12; radius += 0.35) {
    const place = placeOnRing(scene, model, base, base, radius, suits);
    if (place) return place;
  }
  return undefined;
}
