import type { Scenario } from "../state/scenario.ts";
import { type Area, type Region, regionOf } from "../table/area.ts";
import type { Edge } from "../table/table.ts";

const regions = new WeakMap<Scenario, Map<Area, Partial<Record<Edge, Region>>>>();

/** One of a scenario's zones or places, for the side that owns an edge. */
export function placeIn(scenario: Scenario, area: Area, ownEdge: Edge | null): Region {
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
  const edge = ownEdge ?? "south";
  byEdge[edge] ??= regionOf(area, scenario.table, edge);
  return byEdge[edge];
}
