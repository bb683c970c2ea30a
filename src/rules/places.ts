import type { Scenario } from "../state/scenario.ts";
import type { Side } from "../state/side.ts";
import { type Area, type Region, regionOf } from "../table/area.ts";
import type { Edge } from "../table/table.ts";
import type { CommonScene } from "./common.ts";

const regions = new WeakMap<Scenario, Map<Area, Partial<Record<Edge, Region>>>>();

/** Where one of the scenario's zones or places lies for a side, which may depend on its edge. */
export function placeFor({ battle: { scenario }, state }: CommonScene, side: Side, area: Area): Region {
  let known = regions.get(scenario);
  if (!known) {
    known = new Map();
    regions.set(scenario, known);
  }
  let byEdge = known.get(area);
  if (!byEdge) {
    byEdge = {};
    known.set(area, byEdge);
  }
  // A side that has yet to pick its edge has no figures on the table, so any edge will do.
  const edge = state.edges[side] ?? "south";
  byEdge[edge] ??= regionOf(area, scenario.table, edge);
  return byEdge[edge];
}

export function zoneOf(scene: CommonScene, side: Side): Region {
  return placeFor(scene, side, scene.battle.scenario.seats[side].zone);
}
