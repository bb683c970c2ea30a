import { NONE } from "../../../state/game-state.ts";
import { dieTask } from "./dice.ts";
import { reengage } from "./engagement.ts";
import { footBase, isMounted, isOnTheTable, tellCondition, tellPlaced } from "./models.ts";
import { FOOT_BASE } from "./profile.ts";
import { seatTest, THROWN_HIT } from "./roll-chains.ts";
import type { AutomaticStep, StateDraft } from "./state.ts";
import type { Task } from "./task.ts";

/** The rider is on foot from now on, and his mount is out of play unless it is set down again. */
export function getOff(draft: StateDraft, id: number): void {
  if (!isMounted(draft.state.figures[id])) return;
  const rider = draft.edit(id);
  if (draft.state.figures[rider.mount].presence === "reserve") draft.setPresence(rider.mount, "left");
  rider.mount = NONE;
  rider.charge = 0;
  draft.place(id, footBase(rider.base));
  draft.emit?.({ type: "based", figure: id, base: FOOT_BASE });
}

/** Dismounts, leaving the mount where the rider was. He must be moved clear of it at once. */
export function leaveMount(draft: StateDraft, id: number): void {
  const { base, mount: figure } = draft.state.figures[id];
  getOff(draft, id);
  draft.setPresence(figure, "table");
  draft.place(figure, base);
  tellPlaced(draft, figure, base);
}

export const unhorse: AutomaticStep<"unhorse"> = {
  begin(draft, { figure }) {
    getOff(draft, figure);
    reengage(draft, figure);
  },
};

export const stun: AutomaticStep<"stun"> = {
  begin(draft, { figure }) {
    draft.edit(figure).stunned = true;
    tellCondition(draft, figure, "stunned", true);
  },
};

export const thrown: AutomaticStep<"thrown"> = {
  begin(draft, { figure, by, mountDead }) {
    const rider = draft.state.figures[figure];
    if (!isOnTheTable(rider) || !isMounted(rider)) return;
    const off: Task = { kind: "unhorse", figure };
    const hit: Task = { kind: "hit", ...THROWN_HIT, by, target: figure, mount: false, arm: NONE };
    const stunned: Task[] = [off, { kind: "stun", figure }];
    const hurt: Task[] = [off, { kind: "fall-prone", figure }, hit];
    draft.next([
      { goal: 6, best: mountDead ? [off] : [], ...dieTask(seatTest(rider.profile), by, figure, stunned, hurt) },
    ]);
  },
};
