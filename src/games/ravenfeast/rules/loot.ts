import type { Point } from "../../../geometry/point.ts";
import type { Exit } from "../../../rules/common.ts";
import { exitBy, exitsByOwnEdge } from "../../../rules/edges.ts";
import { disengage, inMelee } from "../../../rules/figures.ts";
import { changeMarker, touchesMarker } from "../../../rules/markers.ts";
import { scoreExit, scoreLoot } from "../../../rules/scoring.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Figure, Scene, StateDraft } from "./state.ts";
import { leaveWall } from "./wall.ts";

export function mayTakeLoot({ battle }: Scene, figure: Figure): boolean {
  return battle.takesLoot[figure.side] && figure.marker === NONE && !inMelee(figure) && !figure.fleeing;
}

/** The figure picks up a marker that it touches, if it may. */
export function takeLoot(draft: StateDraft, id: number): void {
  const { base } = draft.state.figures[id];
  if (!mayTakeLoot(draft, draft.state.figures[id])) return;
  const marker = draft.state.markers.findIndex(
    ({ at, status }) => status === "lying" && touchesMarker(draft, base, at),
  );
  if (marker === -1) return;
  draft.edit(id).marker = marker;
  changeMarker(draft, id, "carried", "taken");
}

/** Whether a path's last leg takes a carrier over its side's own edge. */
export function leavesByOwnEdge(scene: Scene, figure: Figure, path: readonly Point[]): boolean {
  return figure.marker !== NONE && exitsByOwnEdge(scene, figure, path);
}

export function leavesTable(scene: Scene, figure: Figure, path: readonly Point[]): boolean {
  return leavesByOwnEdge(scene, figure, path) || exitBy(scene, figure, path) !== undefined;
}

/** Takes a figure off the table: `withLoot` over its own edge, by an `exit` that scores, or both. */
export function leaveTable(draft: StateDraft, id: number, withLoot: boolean, exit?: Exit): void {
  if (withLoot) changeMarker(draft, id, "gone", "carried-off");
  disengage(draft, id);
  leaveWall(draft, id);
  const figure = draft.edit(id);
  figure.marker = NONE;
  draft.setPresence(id, "left");
  draft.emit?.({ type: "removed", figure: id, presence: "left", rule: withLoot ? "loot.carry" : "table.edge" });
  if (withLoot) scoreLoot(draft, figure.side);
  if (exit) scoreExit(draft, figure, exit);
}
