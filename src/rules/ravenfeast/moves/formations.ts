import { bearing } from "../../../geometry/angle.ts";
import { type Base, placed, pointFrom } from "../../../geometry/base.ts";
import { overlaps } from "../../../geometry/gap.ts";
import { distance, type Point } from "../../../geometry/point.ts";
import { enemyOf, SIDES, type Side, withSide } from "../../../state/side.ts";
import { inRegion, type Region } from "../../../table/area.ts";
import { facingFrom } from "../../../table/table.ts";
import { arrange, type Placement, pack, type Room, type Wish } from "../../deployment.ts";
import { openEdges } from "../../edges.ts";
import { focusOf, wayInto } from "../../goals.ts";
import { lyingMarkers } from "../../markers.ts";
import { rankedBy } from "../../ranking.ts";
import { placeFor } from "../../scoring.ts";
import { canStand } from "../../standing.ts";
import type { ActionOf } from "../action.ts";
import { foesAt } from "../contact.ts";
import type { Figure, Scene } from "../state.ts";
import { missileRange } from "./firing.ts";

export const FORMATIONS = ["line", "block", "loose", "left", "right", "guard"] as const;
export type Formation = (typeof FORMATIONS)[number];

/** How many figures stand abreast, the space between them, and how far the whole is set off to the right. */
const LAYOUTS: Readonly<Record<Formation, { files: number; spacing: number; shift: number }>> = {
  line: { files: 16, spacing: 0.3, shift: 0 },
  block: { files: 6, spacing: 0.1, shift: 0 },
  loose: { files: 12, spacing: 1.2, shift: 0 },
  left: { files: 8, spacing: 0.3, shift: -8 },
  right: { files: 8, spacing: 0.3, shift: 8 },
  guard: { files: 4, spacing: 0.3, shift: 0 },
};

function zoneOf(scene: Scene, side: Side): Region {
  return placeFor(scene, side, scene.battle.scenario.seats[side].zone);
}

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

/** Ranks behind a front centre, filled from the middle outward. */
function ranks(figures: readonly Figure[], front: Base, formation: Formation): Wish[] {
  const { files, spacing, shift } = LAYOUTS[formation];
  const wishes: Wish[] = [];
  let depth = 0;
  for (let first = 0; first < figures.length; first += files) {
    const rank = figures.slice(first, first + files);
    const edges = [0, 0];
    rank.forEach(({ id, base }, index) => {
      const wing = index % 2;
      const aside = edges[wing] + spacing / 2 + base.halfWidth;
      edges[wing] = aside + base.halfWidth + spacing / 2;
      const point = pointFrom(front, shift + (wing === 0 ? aside : -aside), -depth - base.halfDepth);
      wishes.push({ figure: id, base: placed(base, point, front.facing) });
    });
    depth += Math.max(...rank.map(({ base }) => base.halfDepth)) * 2 + spacing;
  }
  return wishes;
}

function wishesFor(scene: Scene, side: Side, formation: Formation): Wish[] {
  const zone = zoneOf(scene, side);
  const figures = middleFirst(scene, side);
  const facing = facingFrom(scene.state.edges[side] ?? "south");
  const front = (at: Point, looking: number): Base => placed(figures[0].base, at, looking);
  const posts = formation === "guard" ? lyingMarkers(scene).filter((marker) => inRegion(zone, marker)) : [];
  if (posts.length > 0) {
    const squad = (post: number): Figure[] => figures.filter((_, index) => index % posts.length === post);
    return posts.flatMap((post, index) => ranks(squad(index), front(post, bearing(post, zone.heart)), formation));
  }
  const focus = focusOf(scene, side, zone.heart);
  if (inRegion(zone, focus)) return ranks(figures, front(zone.heart, facing), formation);
  const van = wayInto(zone, focus, 0.02);
  const square = distance(van, focus) < 1 || "edge" in scene.battle.scenario.seats[side].zone;
  return ranks(figures, front(van, square ? facing : bearing(van, focus)), formation);
}

/** A side's whole deployment in a formation, bent to fit the zone and the terrain. */
export function deployIn(scene: Scene, side: Side, formation: Formation): ActionOf<"deploy"> {
  const placements = arrange(zoneOf(scene, side), wishesFor(scene, side, formation), roomIn(scene));
  if (!placements) throw new Error("there is no room left in the zone to deploy");
  return { type: "deploy", placements };
}

function packed(scene: Scene, side: Side): Placement[] | undefined {
  return pack(zoneOf(scene, side), wishesFor(scene, side, "line"), roomIn(scene));
}

function withEnemyDown(scene: Scene, side: Side): Scene {
  const figures = [...scene.state.figures];
  for (const placement of packed(scene, enemyOf(side)) ?? []) {
    const figure = figures[placement.figure];
    figures[figure.id] = { ...figure, presence: "table", base: placed(figure.base, placement, placement.facing) };
  }
  return { battle: scene.battle, state: { ...scene.state, figures } };
}

/** The sides whose warbands do not fit their zones, on some edge that they might take, with the enemy already down. */
export function crampedZones({ battle, state }: Scene): Side[] {
  return SIDES.filter((side) =>
    openEdges(battle.scenario, side, state.edges).some((edge) => {
      const own = withSide(state.edges, side, edge);
      const edges = withSide(own, enemyOf(side), openEdges(battle.scenario, enemyOf(side), own)[0]);
      return packed(withEnemyDown({ battle, state: { ...state, edges } }, side), side) === undefined;
    }),
  );
}
