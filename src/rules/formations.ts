// The ranks in which a side deploys by default.
import { bearing } from "../geometry/angle.ts";
import { makeBase, type Pose, placed, pointFrom } from "../geometry/base.ts";
import { distance } from "../geometry/point.ts";
import type { Side } from "../state/side.ts";
import { inRegion, type Region } from "../table/area.ts";
import { facingFrom } from "../table/table.ts";
import type { Wish } from "./deployment.ts";
import type { FieldScene, Fighter } from "./field.ts";
import { focusOf, wayInto } from "./goals.ts";

export { zoneOf } from "./places.ts";
export { crampedZones } from "./zone-size.ts";

export interface Layout {
  /** How many figures stand abreast. */
  readonly files: number;
  /** The space between them. */
  readonly spacing: number;
  /** How far the whole is set off to the right. */
  readonly shift: number;
}

/** The middle of a side's front rank: as near as the zone allows to where the fighting will be. */
export function frontOf(scene: FieldScene, side: Side, zone: Region): Pose {
  const facing = facingFrom(scene.state.edges[side] ?? "south");
  const focus = focusOf(scene, side, zone.heart);
  if (inRegion(zone, focus)) return { ...zone.heart, facing };
  const front = wayInto(zone, focus, 0.02);
  const facesAhead = distance(front, focus) < 1 || "edge" in scene.battle.scenario.seats[side].zone;
  return { ...front, facing: facesAhead ? facing : bearing(front, focus) };
}

/** Ranks behind a front, each filled from the middle outward. */
export function ranks(
  figures: readonly Pick<Fighter, "id" | "base">[],
  front: Pose,
  { files, spacing, shift }: Layout,
): Wish[] {
  const origin = makeBase({ diameter: 0 }, front);
  const places: Wish[] = [];
  let depth = 0;
  for (let first = 0; first < figures.length; first += files) {
    const edges = [0, 0];
    let deepest = 0;
    figures.slice(first, first + files).forEach(({ id, base }, index) => {
      const wing = index % 2;
      const halfWidth = base.halfWidth + base.rounding;
      const halfDepth = base.halfDepth + base.rounding;
      const aside = edges[wing] + spacing / 2 + halfWidth;
      edges[wing] = aside + halfWidth + spacing / 2;
      deepest = Math.max(deepest, halfDepth);
      const point = pointFrom(origin, shift + (wing === 0 ? aside : -aside), -depth - halfDepth);
      places.push({ figure: id, base: placed(base, point, front.facing) });
    });
    depth += deepest * 2 + spacing;
  }
  return places;
}
