// The ranks in which a side deploys by default.
import { bearing } from "../../geometry/angle.ts";
import { makeBase, type Pose, placed, pointFrom } from "../../geometry/base.ts";
import { distance } from "../../geometry/point.ts";
import type { Side } from "../../state/side.ts";
import { inRegion, type Region } from "../../table/area.ts";
import { facingFrom } from "../../table/table.ts";
import type { CommonFigure, CommonScene } from "../common.ts";
import { likelyBattleground, pointInside } from "../goals.ts";
import type { PreferredPlace } from "./placement.ts";

export interface RankLayout {
  /** How many figures stand abreast. */
  readonly files: number;
  /** The space between them. */
  readonly spacing: number;
  /** How far the whole is set off to the right. */
  readonly shift: number;
}

/** The middle of a side's front rank: as near as the zone allows to where the fighting will be. */
export function frontOf(scene: CommonScene, side: Side, zone: Region): Pose {
  const facing = facingFrom(scene.state.edges[side] ?? "south");
  const focus = likelyBattleground(scene, side, zone.centre);
  if (inRegion(zone, focus)) return { ...zone.centre, facing };
  const front = pointInside(zone, focus, 0.02);
  const facesAhead = distance(front, focus) < 1 || "edge" in scene.battle.scenario.seats[side].zone;
  return { ...front, facing: facesAhead ? facing : bearing(front, focus) };
}

/** Ranks behind a front, each filled from the middle outward. */
export function inRanks(
  figures: readonly Pick<CommonFigure, "id" | "base">[],
  front: Pose,
  { files, spacing, shift }: RankLayout,
): PreferredPlace[] {
  const origin = makeBase({ diameter: 0 }, front);
  const places: PreferredPlace[] = [];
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
