import { headingOf } from "../../../geometry/angle.ts";
import { directionTo, distance, offset, type Point } from "../../../geometry/point.ts";
import { nearestOnOutline } from "../../../geometry/polygon.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { inRegion, type Region } from "../../../table/area.ts";
import { centreOf, distanceFromEdge, facingFrom } from "../../../table/table.ts";
import { bestBy } from "../../ranking.ts";
import type { Stride } from "../action.ts";
import { placeFor, termsFor } from "../scoring.ts";
import type { Figure, Scene } from "../state.ts";
import { strideBreach } from "../stride.ts";
import { type Mover, strideToward } from "./mover.ts";

/** The place that pays most for holding, to this side or, failing that, to the enemy. */
export function placeToHold(scene: Scene, side: Side): Region | undefined {
  for (const holder of [side, enemyOf(side)]) {
    const term = bestBy(termsFor(scene, holder, "holding"), ({ points }) => points, 0);
    if (term) return placeFor(scene, holder, term.place);
  }
  return undefined;
}

/** The place where a side's figures score most for ending the game. */
export function placeToReach(scene: Scene, side: Side): Region | undefined {
  const term = bestBy(termsFor(scene, side, "reaching"), ({ timesCost }) => timesCost, 0);
  return term && placeFor(scene, side, term.place);
}

/** A point some way inside a region, by its nearest border. */
export function wayInto(region: Region, from: Point, depth: number): Point {
  const rims = region.cores.map((core) => nearestOnOutline(core, from));
  const rim = bestBy(rims, (point) => -distance(from, point)) ?? region.heart;
  const way = inRegion(region, from) && region.margin === 0 ? directionTo(rim, from) : directionTo(from, rim);
  const point = offset(rim, way, depth - region.margin);
  return inRegion(region, point) ? point : region.heart;
}

export function lyingMarkers({ state }: Scene): Point[] {
  return state.markers.filter(({ status }) => status === "lying").map(({ at }) => at);
}

/** Where the fighting is likely to be: at the loot, the place to hold, or the middle of the table. */
export function focusOf(scene: Scene, side: Side, from: Point): Point {
  const marker = bestBy(lyingMarkers(scene), (at) => -distance(from, at));
  return marker ?? placeToHold(scene, side)?.heart ?? centreOf(scene.battle.ground.table);
}

/** The point straight across from a figure, `inside` its side's own edge; negative for beyond it. */
export function homeOf({ battle, state }: Scene, figure: Figure, inside: number): Point {
  const edge = state.edges[figure.side] ?? "south";
  const outward = headingOf(facingFrom(edge) + 180);
  return offset(figure.base, outward, distanceFromEdge(battle.ground.table, edge, figure.base) - inside);
}

/** A carrier's step over its own edge, if it can make it this turn. */
export function getaway({ scene, figure }: Mover): Stride | undefined {
  const stride = { figure: figure.id, path: [homeOf(scene, figure, -0.01)], facing: figure.base.facing };
  return strideBreach(scene, figure, stride) ? undefined : stride;
}

/** Off the table with the loot if it can, and otherwise toward its own edge. */
export function carryHome(mover: Mover): Stride | undefined {
  const { scene, figure } = mover;
  return getaway(mover) ?? strideToward(mover, homeOf(scene, figure, figure.base.outer), homeOf(scene, figure, -1));
}
