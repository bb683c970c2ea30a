// How a side deploys when nobody chooses: in a line.

import { rankedBy } from "../../../arrays/ranking.ts";
import { overlaps } from "../../../geometry/gap.ts";
import { frontOf, inRanks, type RankLayout } from "../../../rules/deployment/formations.ts";
import { arrangedOnce } from "../../../rules/deployment/known-deployments.ts";
import type { Placement, PlacementCheck, PreferredPlace } from "../../../rules/deployment/placement.ts";
import { arrangeInOpen } from "../../../rules/deployment/shut-in.ts";
import { type DeploymentRules, fallbackPlacements } from "../../../rules/deployment/zone-room.ts";
import { zoneOf } from "../../../rules/places.ts";
import { CONTACT, canStand } from "../../../rules/standing.ts";
import type { Side } from "../../../state/side.ts";
import { type Gait, type Walker, walkerOf } from "../../../table/walker.ts";
import type { ActionOf } from "./action.ts";
import { CROSSING_COST } from "./battle.ts";
import { foesAt } from "./contact.ts";
import type { Figure, Scene } from "./state.ts";

export const LINE: RankLayout = { files: 16, spacing: 0.3, shift: 0 };

export const DEPLOYING: DeploymentRules<Scene> = { reach: CONTACT, placementCheck: roomIn, starters: defaultLine };

export function roomIn(scene: Scene): PlacementCheck {
  return (id, base, taken) => {
    const figure = scene.state.figures[id];
    return (
      !taken.some((other) => overlaps(base, other)) &&
      canStand(scene, figure, base) &&
      foesAt(scene, figure, base).length === 0
    );
  };
}

/** Fighters take the middle, the best of them innermost; then missiles, and the fast on the wings. */
export function middleFirst(scene: Scene, side: Side): Figure[] {
  const figures = scene.battle.members[side].map((id) => scene.state.figures[id]);
  return rankedBy(figures, ({ profile: { missileRange, move, cost, locksShields, armour } }) => {
    return (missileRange > 0 ? -1000 : 0) - move * 200 + (locksShields ? 100 : 0) + cost + armour / 10;
  });
}

export function defaultLine(scene: Scene, side: Side): PreferredPlace[] {
  return inRanks(middleFirst(scene, side), frontOf(scene, side, zoneOf(scene, side)), LINE);
}

const FENCED_IN: Gait = { name: "ravenfeast fenced in", slowCost: 2, toll: () => Infinity };

/** How a figure can leave its place. No base stops astride an obstacle, so one that cannot clear it in a move never crosses it. */
export function wayOutFor({ battle, state }: Scene, id: number): Walker {
  const { base, profile } = state.figures[id];
  if (profile.flies) return battle.flyingWalker;
  return 2 * base.inner + CROSSING_COST > profile.move
    ? walkerOf(battle.ground, FENCED_IN, base.inner)
    : battle.walkers[id];
}

/** A side's whole deployment in a formation, as near to the places wished for as the zone and the terrain allow. */
export function deployNear(
  scene: Scene,
  side: Side,
  formation: string,
  wishes: () => PreferredPlace[],
): ActionOf<"deploy"> {
  const arranged = (): Placement[] | undefined =>
    arrangeInOpen(scene, zoneOf(scene, side), wishes(), roomIn(scene), (id) => wayOutFor(scene, id));
  const placements = arrangedOnce(scene, side, formation, arranged) ?? fallbackPlacements(DEPLOYING, scene, side);
  if (!placements) throw new Error("there is no room left in the zone to deploy");
  return { type: "deploy", placements };
}
