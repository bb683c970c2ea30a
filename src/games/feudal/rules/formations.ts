import { rankedBy } from "../../../arrays/ranking.ts";
import { headingOf } from "../../../geometry/angle.ts";
import { placed } from "../../../geometry/base.ts";
import { overlaps } from "../../../geometry/gap.ts";
import { offset, type Point } from "../../../geometry/point.ts";
import { frontOf, inRanks, type RankLayout } from "../../../rules/deployment/formations.ts";
import { arrangedOnce } from "../../../rules/deployment/known-deployments.ts";
import type { Placement, PlacementCheck, PreferredPlace } from "../../../rules/deployment/placement.ts";
import { deployCount, waiting } from "../../../rules/deployment/reserves.ts";
import { arrangeInOpen } from "../../../rules/deployment/shut-in.ts";
import { type DeploymentRules, fallbackPlacements } from "../../../rules/deployment/zone-room.ts";
import { zoneOf } from "../../../rules/places.ts";
import { canStand } from "../../../rules/standing.ts";
import type { Side } from "../../../state/side.ts";
import type { Region } from "../../../table/area.ts";
import type { ActionOf } from "./action.ts";
import { arrivalZone, mayStartOn } from "./deployment.ts";
import { REACH } from "./engagement.ts";
import { isMarksman, isMounted } from "./models.ts";
import type { Model, Scene } from "./state.ts";

export const FORMATIONS = ["line", "block", "loose", "left", "right", "ring"] as const;
export type Formation = (typeof FORMATIONS)[number];

// Nobody passes through a friend, so even a block leaves room between its files.
const LAYOUTS: Readonly<Record<Exclude<Formation, "ring">, RankLayout>> = {
  line: { files: 20, spacing: 0.25, shift: 0 },
  block: { files: 9, spacing: 0.4, shift: 0 },
  loose: { files: 14, spacing: 1.1, shift: 0 },
  left: { files: 12, spacing: 0.3, shift: -9 },
  right: { files: 12, spacing: 0.3, shift: 9 },
};

export function roomIn(scene: Scene): PlacementCheck {
  return (id, base, taken) => {
    const model = scene.state.figures[id];
    return (
      !taken.some((other) => overlaps(base, other)) && canStand(scene, model, base) && mayStartOn(scene, model, base)
    );
  };
}

/** Riders take the middle, then the best of the foot; missiles go on the wings, where no friend blocks their line. */
function middleFirst(models: readonly Model[]): Model[] {
  return rankedBy(
    models,
    (model) => (isMarksman(model) ? -1000 : 0) + (isMounted(model) ? 100 : 0) + model.profile.cost,
  );
}

/** Riders and the best of the foot outermost, since the enemy may come from any side, and missiles within. */
function ring(models: readonly Model[], centre: Point): PreferredPlace[] {
  // A sunflower's spiral packs any number evenly.
  return middleFirst(models)
    .toReversed()
    .map(({ id, base }, index) => ({
      figure: id,
      base: placed(base, offset(centre, headingOf(index * 137.5), 0.85 * Math.sqrt(index + 0.5)), 0),
    }));
}

function wishesFor(scene: Scene, side: Side, zone: Region, count: number, formation: Formation): PreferredPlace[] {
  // Where only some can start, riders are the ones to wait: they soon catch up.
  const starters = rankedBy(waiting(scene, side), (model) => (isMounted(model) ? 0 : 1)).slice(0, count);
  if (formation === "ring") return ring(starters, zone.centre);
  return inRanks(middleFirst(starters), frontOf(scene, side, zone), LAYOUTS[formation]);
}

function arranged(scene: Scene, zone: Region, wishes: readonly PreferredPlace[]): Placement[] | undefined {
  return arrangeInOpen(scene, zone, wishes, roomIn(scene), (id) => {
    const model = scene.state.figures[id];
    return scene.battle.mobility[isMounted(model) ? model.mount : id].planner;
  });
}

function asAction(placements: readonly Placement[]): ActionOf<"deploy"> {
  return { type: "deploy", placements: placements.map(({ figure, x, y }) => ({ figure, x, y })) };
}

/** A side's deployment in a formation, bent to fit the zone and the terrain. */
export function deployIn(scene: Scene, side: Side, formation: Formation): ActionOf<"deploy"> {
  const zone = zoneOf(scene, side);
  const placements =
    arrangedOnce(scene, side, formation, () =>
      arranged(scene, zone, wishesFor(scene, side, zone, deployCount(scene, side), formation)),
    ) ?? fallbackPlacements(DEPLOYING, scene, side);
  if (!placements) throw new Error("there is no room left in the zone to deploy");
  return asAction(placements);
}

/** The late arrivals along their edge: all of them, or as many as have room. */
export function arrivalOf(scene: Scene, side: Side, formation: Formation): ActionOf<"deploy"> {
  const zone = arrivalZone(scene, side);
  for (let count = waiting(scene, side).length; count > 0; count--) {
    const placements = arranged(scene, zone, wishesFor(scene, side, zone, count, formation));
    if (placements) return asAction(placements);
  }
  return asAction([]);
}

export const DEPLOYING: DeploymentRules<Scene> = {
  reach: REACH,
  placementCheck: roomIn,
  starters: (scene, side) => wishesFor(scene, side, zoneOf(scene, side), deployCount(scene, side), "line"),
};
