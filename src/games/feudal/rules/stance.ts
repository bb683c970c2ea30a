import { NONE } from "../../../state/game-state.ts";
import { reengage } from "./engagement.ts";
import { isOnTheTable, tellCondition } from "./models.ts";
import { getOff } from "./riding.ts";
import type { AutomaticStep, Model, StateDraft } from "./state.ts";
import type { Task } from "./task.ts";

function changeStance(draft: StateDraft, id: number, from: readonly Model["stance"][], to: Model["stance"]): void {
  const model = draft.state.figures[id];
  const was = model.stance;
  if (!isOnTheTable(model) || !from.includes(was)) return;
  if (to !== "standing") getOff(draft, id);
  draft.edit(id).stance = to;
  reengage(draft, id);
  if (was !== "standing") tellCondition(draft, id, was, false);
  if (to !== "standing") tellCondition(draft, id, to, true);
}

export const fallProne: AutomaticStep<"fall-prone"> = {
  begin: (draft, { figure }) => changeStance(draft, figure, ["standing"], "prone"),
};

export const knockOut: AutomaticStep<"knock-out"> = {
  begin: (draft, { figure }) => changeStance(draft, figure, ["standing", "prone"], "unconscious"),
};

export const wake: AutomaticStep<"wake"> = {
  begin: (draft, { figure }) => changeStance(draft, figure, ["unconscious"], "prone"),
};

export const stand: AutomaticStep<"stand"> = {
  begin: (draft, { figure }) => changeStance(draft, figure, ["prone"], "standing"),
};

/** A hit for each whole inch fallen, and the model ends on the ground. */
export const fall: AutomaticStep<"fall"> = {
  begin(draft, { figure, height, by }) {
    const hit: Task = {
      kind: "hit",
      source: "fall",
      strength: draft.battle.data.values.fallStrength,
      by,
      target: figure,
      mount: false,
      arm: NONE,
    };
    draft.next([{ kind: "fall-prone", figure }, ...new Array<Task>(Math.floor(height + 1e-9)).fill(hit)]);
  },
};
