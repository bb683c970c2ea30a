import type { DeploymentArea } from "../../../agents/staging.ts";
import { bearing } from "../../../geometry/angle.ts";
import { overlaps } from "../../../geometry/gap.ts";
import { arrange, type Room, type Wish } from "../../../rules/deployment.ts";
import { frontOf, type Layout, ranks, zoneOf } from "../../../rules/formations.ts";
import { lyingMarkers } from "../../../rules/markers.ts";
import { rankedBy } from "../../../rules/ranking.ts";
import { CONTACT, canStand } from "../../../rules/standing.ts";
import { anyRoom, type Deploying } from "../../../rules/zone-room.ts";
import type { Side } from "../../../state/side.ts";
import { inRegion } from "../../../table/area.ts";
import { missileRange } from "../ai/menu/firing.ts";
import type { ActionOf } from "./action.ts";
import { foesAt } from "./contact.ts";
import type { Figure, Scene } from "./state.ts";

export const FORMATIONS = ["line", "block", "loose", "left", "right", "guard"] as const;
export type Formation = (typeof FORMATIONS)[number];

const LAYOUTS: Readonly<Record<Formation, Layout>> = {
  line: { files: 16, spacing: 0.3, shift: 0 },
  block: { files: 6, spacing: 0.1, shift: 0 },
  loose: { files: 12, spacing: 1.2, shift: 0 },
  left: { files: 8, spacing: 0.3, shift: -8 },
  right: { files: 8, spacing: 0.3, shift: 8 },
  guard: { files: 4, spacing: 0.3, shift: 0 },
};

const RIDING_PACE = 10;

function roomIn(scene: Scene): Room {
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
function middleFirst(scene: Scene, side: Side): Figure[] {
  const figures = scene.battle.members[side].map((id) => scene.state.figures[id]);
  return rankedBy(figures, (figure) => {
    const { move, cost, shield, armour } = figure.profile;
    return (missileRange(scene, figure) > 0 ? -1000 : 0) - move * 200 + (shield ? 100 : 0) + cost + armour / 10;
  });
}

function wishesFor(scene: Scene, side: Side, formation: Formation): Wish[] {
  const zone = zoneOf(scene, side);
  const figures = middleFirst(scene, side);
  const posts = formation === "guard" ? lyingMarkers(scene).filter((marker) => inRegion(zone, marker)) : [];
  if (posts.length === 0) return ranks(figures, frontOf(scene, side, zone), LAYOUTS[formation]);
  return posts.flatMap((post, index) => {
    const squad = figures.filter((_, place) => place % posts.length === index);
    return ranks(squad, { ...post, facing: bearing(post, zone.heart) }, LAYOUTS.guard);
  });
}

/** A side's whole deployment in a formation, bent to fit the zone and the terrain. */
export function deployIn(scene: Scene, side: Side, formation: Formation): ActionOf<"deploy"> {
  const placements =
    arrange(zoneOf(scene, side), wishesFor(scene, side, formation), roomIn(scene)) ?? anyRoom(DEPLOYING, scene, side);
  if (!placements) throw new Error("there is no room left in the zone to deploy");
  return { type: "deploy", placements };
}

export function stagingOf(scene: Scene, side: Side): DeploymentArea {
  const { members, walkers, sky } = scene.battle;
  const troopers = members[side].map((id): DeploymentArea["troopers"][number] => {
    const figure = scene.state.figures[id];
    const { move, shield, spear, flyer } = figure.profile;
    const arm = move >= RIDING_PACE ? "horse" : missileRange(scene, figure) > 0 ? "missile" : "foot";
    return { id, base: figure.base, walker: flyer ? sky : walkers[id], arm, shield, spear };
  });
  const zone = zoneOf(scene, side);
  return { scene, side, zone, troopers, count: troopers.length, hasFacing: true, room: roomIn(scene) };
}

export const DEPLOYING: Deploying<Scene> = {
  reach: CONTACT,
  roomIn,
  starters: (scene, side) => wishesFor(scene, side, "line"),
};
