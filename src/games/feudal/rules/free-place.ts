import { bestBy } from "../../../arrays/ranking.ts";
import { headingOf } from "../../../geometry/angle.ts";
import { type Base, placed } from "../../../geometry/base.ts";
import { distance, offset, type Point } from "../../../geometry/point.ts";
import { canStand } from "../../../rules/standing.ts";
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
  const places = DIRECTIONS.map((direction) => placed(base, offset(centre, direction, radius), 0));
  return bestBy(
    places.filter((place) => canStand(scene, model, place) && suits(place)),
    (place) => -distance(place, base),
  );
}

/** About the nearest free place to where `base` is, of those that `suits`. */
export function placeNear(scene: Scene, model: Model, base: Base, suits: (place: Base) => boolean): Base | undefined {
  for (let radius = 0; radius <= 12; radius += 0.35) {
    const place = placeOnRing(scene, model, base, base, radius, suits);
    if (place) return place;
  }
  return undefined;
}
