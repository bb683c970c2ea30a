import type { Base } from "../geometry/base.ts";
import { gapToPoint } from "../geometry/gap.ts";
import type { Point } from "../geometry/point.ts";
import type { MarkerEvent } from "../state/event.ts";
import { NONE } from "../state/game-state.ts";
import { isContactBlocked } from "../table/ground.ts";
import type { CommonDraft, CommonScene, Marker } from "./common.ts";
import { CONTACT } from "./standing.ts";

/** A marker is a disc 1" across. Figures may stand on it. */
export const MARKER_RADIUS = 0.5;

export function dropLoot(draft: CommonDraft, id: number): void {
  if (draft.state.figures[id].marker === NONE) return;
  changeMarker(draft, id, "lying", "dropped");
  draft.edit(id).marker = NONE;
}

export function changeMarker(
  draft: CommonDraft,
  id: number,
  status: Marker["status"],
  change: MarkerEvent["change"],
): void {
  const { marker, base } = draft.state.figures[id];
  const at = { x: base.x, y: base.y };
  draft.state.markers = draft.state.markers.with(marker, { ...draft.state.markers[marker], at, status });
  draft.emit?.({ type: "marker", marker, change, figure: id, at });
}

export function lyingMarkers({ state }: CommonScene): Point[] {
  return state.markers.length === 0 ? [] : state.markers.filter(({ status }) => status === "lying").map(({ at }) => at);
}

export function touchesMarker({ battle }: CommonScene, base: Base, at: Point): boolean {
  return gapToPoint(base, at) <= MARKER_RADIUS + CONTACT + 1e-9 && !isContactBlocked(battle.ground, base, at);
}
