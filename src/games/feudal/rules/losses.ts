import type { Exit } from "../../../rules/common.ts";
import { disengage } from "../../../rules/figures.ts";
import { changeMarker } from "../../../rules/markers.ts";
import { scoreExit, scoreLoot, scoreLoss } from "../../../rules/scoring.ts";
import { NONE, type Presence } from "../../../state/game-state.ts";
import { isMounted, isPrisoner } from "./models.ts";
import { letGo, releaseCaptive } from "./prizes.ts";
import type { StateDraft } from "./state.ts";

function takeOff(draft: StateDraft, id: number, presence: Presence, rule: string): void {
  disengage(draft, id);
  draft.setPresence(id, presence);
  const model = draft.state.figures[id];
  if (isMounted(model)) draft.setPresence(model.mount, "left");
  draft.emit?.({ type: "removed", figure: id, presence, rule });
}

export function putOutOfAction(draft: StateDraft, id: number, by: number): void {
  letGo(draft, id);
  draft.edit(id).felledBy = by;
  takeOff(draft, id, "dead", "wound.chart");
  scoreLoss(draft, draft.state.figures[id]);
}

/** A model has crossed the table's edge: by choice, with loot, or as a prisoner. */
export function leaveTable(draft: StateDraft, id: number, exit?: Exit): void {
  const model = draft.edit(id);
  if (isPrisoner(model)) {
    for (const guard of model.guards)
      if (draft.state.figures[guard].presence === "left") draft.edit(guard).leftWithPrize = true;
    takeOff(draft, id, "taken", "ransom.escort");
    scoreLoss(draft, model);
    return;
  }
  releaseCaptive(draft, id);
  const laden = model.marker !== NONE;
  if (laden) changeMarker(draft, id, "gone", "carried-off");
  model.marker = NONE;
  model.leftWithPrize = laden || exit !== undefined;
  takeOff(draft, id, "left", "move.leave");
  if (laden) scoreLoot(draft, model.side);
  if (exit) scoreExit(draft, model, exit);
}
