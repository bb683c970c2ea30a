import { gapToPoint } from "../../geometry/gap.ts";
import { between, type Point } from "../../geometry/point.ts";
import type { MarkerEvent } from "../../state/event.ts";
import { NONE } from "../../state/game-state.ts";
import { parted } from "../../table/ground.ts";
import { distanceFromEdge, isOnTable } from "../../table/table.ts";
import { CONTACT, disengage } from "./contact.ts";
import { inMelee } from "./figures.ts";
import { scoreLoot } from "./scoring.ts";
import type { Figure, Marker, Scene, Umpire } from "./state.ts";
import { leaveWall } from "./wall.ts";

export const CARRIER_MOVE = 4;

/** A marker is a disc 1" across. Figures may stand on it. */
export const MARKER_RADIUS = 0.5;

export function mayTakeLoot({ battle }: Scene, figure: Figure): boolean {
  return battle.takesLoot[figure.side] && figure.marker === NONE && !inMelee(figure) && !figure.fleeing;
}

/** The figure picks up a marker that it touches, if it may. */
export function takeLoot(umpire: Umpire, id: number): void {
  const { base } = umpire.state.figures[id];
  if (!mayTakeLoot(umpire, umpire.state.figures[id])) return;
  const marker = umpire.state.markers.findIndex(
    ({ at, status }) =>
      status === "lying" &&
      gapToPoint(base, at) <= MARKER_RADIUS + CONTACT + 1e-9 &&
      !parted(umpire.battle.ground, base, at),
  );
  if (marker === -1) return;
  umpire.edit(id).marker = marker;
  changeMarker(umpire, id, "carried", "taken");
}

export function dropLoot(umpire: Umpire, id: number): void {
  if (umpire.state.figures[id].marker === NONE) return;
  changeMarker(umpire, id, "lying", "dropped");
  umpire.edit(id).marker = NONE;
}

/** Whether a path's last leg takes a carrier over its side's own edge. */
export function leavesByOwnEdge({ battle, state }: Scene, figure: Figure, path: readonly Point[]): boolean {
  const edge = state.edges[figure.side];
  if (figure.marker === NONE || edge === null || path.length === 0) return false;
  const { table } = battle.ground;
  const from = path[path.length - 2] ?? figure.base;
  const to = path[path.length - 1];
  const before = distanceFromEdge(table, edge, from);
  const after = distanceFromEdge(table, edge, to);
  return after < 0 && before >= 0 && isOnTable(table, between(from, to, before / (before - after)), -1e-9);
}

export function carryOff(umpire: Umpire, id: number): void {
  changeMarker(umpire, id, "gone", "carried-off");
  disengage(umpire, id);
  leaveWall(umpire, id);
  const figure = umpire.edit(id);
  figure.marker = NONE;
  figure.presence = "left";
  umpire.tell?.({ type: "removed", figure: id, presence: "left", rule: "loot.carry" });
  scoreLoot(umpire, figure.side);
}

function changeMarker(umpire: Umpire, id: number, status: Marker["status"], change: MarkerEvent["change"]): void {
  const { marker, base } = umpire.state.figures[id];
  const at = { x: base.x, y: base.y };
  umpire.state.markers = umpire.state.markers.with(marker, { at, status });
  umpire.tell?.({ type: "marker", marker, change, figure: id, at });
}
