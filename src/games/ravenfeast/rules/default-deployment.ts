// How a side deploys when nobody chooses: in a line.

import { rankedBy } from "../../../arrays/ranking.ts";
import { overlaps } from "../../../geometry/gap.ts";
import { frontOf, inRanks, type RankLayout } from "../../../rules/deployment/formations.ts";
import { arrangedOnce } from "../../../rules/deployment/known-deployments.ts";
import type { Placement, PlacementCheck, PreferredPlace } from "../../../rules/deployment/placement.ts";
import { deployCount, stripForArrivals, waiting } from "../../../rules/deployment/reserves.ts";
import { arrangeInOpen } from "../../../rules/deployment/shut-in.ts";
import { type DeploymentRules, fallbackPlacements } from "../../../rules/deployment/zone-room.ts";
import { zoneOf } from "../../../rules/places.ts";
import { CONTACT, canStand } from "../../../rules/standing.ts";
import type { Side } from "../../../state/side.ts";
import type { Region } from "../../../table/area.ts";
import { type Gait, type Walker, walkerOf } from "../../../table/walker.ts";
import type { ActionOf } from "./action.ts";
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
export function middleFirst(scene: Scene, side: Side, count = deployCount(scene, side)): Figure[] {
  const all = waiting(scene, side);
  // Where only some can start, the fast are the ones to wait: they soon catch up.
  const figures = count < all.length ? rankedBy(all, ({ profile }) => -profile.move).slice(0, count) : all;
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
  return 2 * base.inner + battle.data.values.crossingCost > profile.move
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

/** Two inches, or as much as the deepest base needs. */
export function arrivalZone(scene: Scene, side: Side): Region {
  return stripForArrivals(
    scene,
    side,
    Math.max(2, ...waiting(scene, side).map(({ base }) => 2 * base.halfDepth + 0.5)),
  );
}

/** The reserves along their edge: all of them, or as many as have room. */
export function arrivalOf(scene: Scene, side: Side): ActionOf<"deploy"> {
  const zone = arrivalZone(scene, side);
  for (let count = waiting(scene, side).length; count > 0; count--) {
    const wishes = inRanks(middleFirst(scene, side, count), frontOf(scene, side, zone), LINE);
    const placements = arrangeInOpen(scene, zone, wishes, roomIn(scene), (id) => wayOutFor(scene, id));
    if (placements) return { type: "deploy", placements };
  }
  return { type: "deploy", placements: [] };
}
