import type { Point } from "../../../geometry/point.ts";
import { exitsByOwnEdge } from "../../../rules/edges.ts";
import { disengage, inMelee } from "../../../rules/figures.ts";
import { changeMarker, touchesMarker } from "../../../rules/markers.ts";
import { scoreLoot } from "../../../rules/scoring.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Figure, Scene, Umpire } from "./state.ts";
import { leaveWall } from "./wall.ts";

export const CARRIER_MOVE = 4;

export function mayTakeLoot({ battle }: Scene, figure: Figure): boolean {
  return battle.takesLoot[figure.side] && figure.marker === NONE && !inMelee(figure) && !figure.fleeing;
}

/** The figure picks up a marker that it touches, if it may. */
export function takeLoot(umpire: Umpire, id: number): void {
  const { base } = umpire.state.figures[id];
  if (!mayTakeLoot(umpire, umpire.state.figures[id])) return;
  const marker = umpire.state.markers.findIndex(
    ({ at, status }) => status === "lying" && touchesMarker(umpire, base, at),
  );
  if (marker === -1) return;
  umpire.edit(id).marker = marker;
  changeMarker(umpire, id, "carried", "taken");
}

/** Whether a path's last leg takes a carrier over its side's own edge. */
export function leavesByOwnEdge(scene: Scene, figure: Figure, path: readonly Point[]): boolean {
  return figure.marker !== NONE && exitsByOwnEdge(scene, figure, path);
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
