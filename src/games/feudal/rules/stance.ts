import { reengage } from "./engagement.ts";
import { isOnTheTable, tellCondition } from "./models.ts";
import { getOff } from "./riding.ts";
import type { Chore, Model, Umpire } from "./state.ts";
import type { Task } from "./task.ts";

const FALL_STRENGTH = 3;

function changeStance(umpire: Umpire, id: number, from: readonly Model["stance"][], to: Model["stance"]): void {
  const model = umpire.state.figures[id];
  const was = model.stance;
  if (!isOnTheTable(model) || !from.includes(was)) return;
  if (to !== "standing") getOff(umpire, id);
  umpire.edit(id).stance = to;
  reengage(umpire, id);
  if (was !== "standing") tellCondition(umpire, id, was, false);
  if (to !== "standing") tellCondition(umpire, id, to, true);
}

export const fallProne: Chore<"fall-prone"> = {
  begin: (umpire, { figure }) => changeStance(umpire, figure, ["standing"], "prone"),
};

export const knockOut: Chore<"knock-out"> = {
  begin: (umpire, { figure }) => changeStance(umpire, figure, ["standing", "prone"], "unconscious"),
};

export const wake: Chore<"wake"> = {
  begin: (umpire, { figure }) => changeStance(umpire, figure, ["unconscious"], "prone"),
};

export const stand: Chore<"stand"> = {
  begin: (umpire, { figure }) => changeStance(umpire, figure, ["prone"], "standing"),
};

/** A hit for each whole inch fallen, and the model ends on the ground. */
export const fall: Chore<"fall"> = {
  begin(umpire, { figure, height, by }) {
    const hit: Task = {
      kind: "hit",
      by,
      target: figure,
      mount: false,
      strength: FALL_STRENGTH,
      manner: "fall",
      concussion: false,
    };
    umpire.next([{ kind: "fall-prone", figure }, ...new Array<Task>(Math.floor(height + 1e-9)).fill(hit)]);
  },
};
