import type { DeploymentArea } from "../../../agents/deployment-area.ts";
import { bearing } from "../../../geometry/angle.ts";
import { frontOf, inRanks, type RankLayout } from "../../../rules/deployment/formations.ts";
import type { PreferredPlace } from "../../../rules/deployment/placement.ts";
import { deployCount } from "../../../rules/deployment/reserves.ts";
import { lyingMarkers } from "../../../rules/markers.ts";
import { zoneOf } from "../../../rules/places.ts";
import type { Side } from "../../../state/side.ts";
import { inRegion } from "../../../table/area.ts";
import type { ActionOf } from "../rules/action.ts";
import { deployNear, LINE, middleFirst, roomIn, wayOutFor } from "../rules/default-deployment.ts";
import type { Scene } from "../rules/state.ts";

export const FORMATIONS = ["line", "block", "loose", "left", "right", "guard"] as const;
export type Formation = (typeof FORMATIONS)[number];

const LAYOUTS: Readonly<Record<Formation, RankLayout>> = {
  line: LINE,
  block: { files: 6, spacing: 0.1, shift: 0 },
  loose: { files: 12, spacing: 1.2, shift: 0 },
  left: { files: 8, spacing: 0.3, shift: -8 },
  right: { files: 8, spacing: 0.3, shift: 8 },
  guard: { files: 4, spacing: 0.3, shift: 0 },
};

/** A figure with this much Move is deployed as cavalry. */
const CAVALRY_MOVE = 10;

function preferredPlaces(scene: Scene, side: Side, formation: Formation): PreferredPlace[] {
  const zone = zoneOf(scene, side);
  const figures = middleFirst(scene, side);
  const posts = formation === "guard" ? lyingMarkers(scene).filter((marker) => inRegion(zone, marker)) : [];
  if (posts.length === 0) return inRanks(figures, frontOf(scene, side, zone), LAYOUTS[formation]);
  return posts.flatMap((post, index) => {
    const squad = figures.filter((_, place) => place % posts.length === index);
    return inRanks(squad, { ...post, facing: bearing(post, zone.centre) }, LAYOUTS.guard);
  });
}

export function deployIn(scene: Scene, side: Side, formation: Formation): ActionOf<"deploy"> {
  return deployNear(scene, side, formation, () => preferredPlaces(scene, side, formation));
}

export function deploymentAreaOf(scene: Scene, side: Side): DeploymentArea {
  const { members } = scene.battle;
  const deployables = members[side].map((id): DeploymentArea["deployables"][number] => {
    const { base, profile } = scene.state.figures[id];
    const { move, missileRange, locksShields: shield, strikesFromSecondRank: spear } = profile;
    const arm = move >= CAVALRY_MOVE ? "horse" : missileRange > 0 ? "missile" : "foot";
    return { id, base, walker: wayOutFor(scene, id), arm, shield, spear };
  });
  const zone = zoneOf(scene, side);
  return { scene, side, zone, deployables, count: deployCount(scene, side), hasFacing: true, canPlace: roomIn(scene) };
}
