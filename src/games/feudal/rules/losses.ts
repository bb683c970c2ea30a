import { disengage } from "../../../rules/figures.ts";
import { changeMarker } from "../../../rules/markers.ts";
import { scoreLoot, scoreLoss } from "../../../rules/scoring.ts";
import { NONE, type Presence } from "../../../state/game-state.ts";
import { isMounted, isPrisoner } from "./models.ts";
import { letGo, releaseCaptive } from "./prizes.ts";
import type { Umpire } from "./state.ts";

function takeOff(umpire: Umpire, id: number, presence: Presence, rule: string): void {
  disengage(umpire, id);
  const model = umpire.edit(id);
  model.presence = presence;
  if (isMounted(model)) umpire.edit(model.mount).presence = "left";
  umpire.tell?.({ type: "removed", figure: id, presence, rule });
}

export function putOutOfAction(umpire: Umpire, id: number, by: number): void {
  letGo(umpire, id);
  umpire.edit(id).felledBy = by;
  takeOff(umpire, id, "dead", "wound.chart");
  scoreLoss(umpire, umpire.state.figures[id]);
}

/** A model has crossed the table's edge: by choice, with loot, or as a prisoner. */
export function leaveTable(umpire: Umpire, id: number): void {
  const model = umpire.edit(id);
  if (isPrisoner(model)) {
    for (const guard of model.guards)
      if (umpire.state.figures[guard].presence === "left") umpire.edit(guard).leftWithPrize = true;
    takeOff(umpire, id, "taken", "ransom.escort");
    scoreLoss(umpire, model);
    return;
  }
  releaseCaptive(umpire, id);
  const laden = model.marker !== NONE;
  if (laden) changeMarker(umpire, id, "gone", "carried-off");
  model.marker = NONE;
  model.leftWithPrize = laden;
  takeOff(umpire, id, "left", "move.leave");
  if (laden) scoreLoot(umpire, model.side);
}
