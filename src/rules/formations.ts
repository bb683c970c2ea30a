import { bearing } from "../geometry/angle.ts";
import { makeBase, type Pose, placed, pointFrom } from "../geometry/base.ts";
import { distance } from "../geometry/point.ts";
import { enemyOf, SIDES, type Side, withSide } from "../state/side.ts";
import { inRegion, type Region } from "../table/area.ts";
import { facingFrom } from "../table/table.ts";
import type { Placement, Wish } from "./deployment.ts";
import { openEdges } from "./edges.ts";
import type { FieldScene, Fighter } from "./field.ts";
import { focusOf, wayInto } from "./goals.ts";
import type { Breach, Setup } from "./ruleset.ts";
import { placeFor } from "./scoring.ts";

export interface Layout {
  /** How many figures stand abreast. */
  readonly files: number;
  /** The space between them. */
  readonly spacing: number;
  /** How far the whole is set off to the right. */
  readonly shift: number;
}

export function zoneOf(scene: FieldScene, side: Side): Region {
  return placeFor(scene, side, scene.battle.scenario.seats[side].zone);
}

/** The middle of a side's front rank: as near as the zone allows to where the fighting will be. */
export function frontOf(scene: FieldScene, side: Side, zone: Region): Pose {
  const facing = facingFrom(scene.state.edges[side] ?? "south");
  const focus = focusOf(scene, side, zone.heart);
  if (inRegion(zone, focus)) return { ...zone.heart, facing };
  const van = wayInto(zone, focus, 0.02);
  const square = distance(van, focus) < 1 || "edge" in scene.battle.scenario.seats[side].zone;
  return { ...van, facing: square ? facing : bearing(van, focus) };
}

/** Ranks behind a front, each filled from the middle outward. */
export function ranks(
  figures: readonly Pick<Fighter, "id" | "base">[],
  front: Pose,
  { files, spacing, shift }: Layout,
): Wish[] {
  const origin = makeBase({ diameter: 0 }, front);
  const wishes: Wish[] = [];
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
      wishes.push({ figure: id, base: placed(base, point, front.facing) });
    });
    depth += deepest * 2 + spacing;
  }
  return wishes;
}

/** The zones that do not hold their warbands, on some edge that the side might take, with the enemy already down. */
export function crampedZones<Sc extends FieldScene>(
  setup: Setup,
  opening: Sc,
  packed: (scene: Sc, side: Side) => Placement[] | undefined,
): Breach[] {
  const { scenario } = setup;
  const { state } = opening;
  const fits = (side: Side, edges: typeof state.edges): boolean => {
    const figures = [...state.figures];
    for (const { figure: id, ...pose } of packed({ ...opening, state: { ...state, edges } }, enemyOf(side)) ?? []) {
      figures[id] = { ...figures[id], presence: "table", base: placed(figures[id].base, pose, pose.facing) };
    }
    return packed({ ...opening, state: { ...state, edges, figures } }, side) !== undefined;
  };
  const isCramped = (side: Side): boolean =>
    openEdges(scenario, side, state.edges).some((edge) => {
      const own = withSide(state.edges, side, edge);
      return !fits(side, withSide(own, enemyOf(side), openEdges(scenario, enemyOf(side), own)[0]));
    });
  return SIDES.filter(isCramped).map((side) => tooSmall(setup, side));
}

export function tooSmall({ scenario, warbands }: Setup, side: Side): Breach {
  const { name, figures } = warbands[side];
  const zone = `in "${scenario.name}" the zone of the seat "${scenario.seats[side].role}"`;
  const message = `${zone} is too small for the ${figures.length} figures of "${name}"; enlarge it, or use fewer figures`;
  return { rule: "deploy.zone", message };
}
