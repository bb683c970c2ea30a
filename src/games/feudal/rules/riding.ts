import { placed } from "../../../geometry/base.ts";
import { NONE } from "../../../state/game-state.ts";
import { reengage } from "./engagement.ts";
import { footBase, hasSkill, isMounted, isOnTheTable, tellCondition } from "./models.ts";
import { FOOT_BASE, MOUNTED_BASE } from "./profile.ts";
import type { Chore, Umpire } from "./state.ts";
import type { Task } from "./task.ts";

const THROWN_STRENGTH = 2;

/** The rider is on foot from now on, and his mount is out of play unless it is set down again. */
export function getOff(umpire: Umpire, id: number): void {
  if (!isMounted(umpire.state.figures[id])) return;
  const rider = umpire.edit(id);
  const mount = umpire.edit(rider.mount);
  if (mount.presence === "reserve") mount.presence = "left";
  rider.mount = NONE;
  rider.charge = 0;
  rider.base = footBase(rider.base);
  umpire.tell?.({ type: "based", figure: id, base: FOOT_BASE });
}

/** Dismounts, leaving the mount where the rider was. He must be moved clear of it at once. */
export function leaveMount(umpire: Umpire, id: number): void {
  const { base, mount: figure } = umpire.state.figures[id];
  getOff(umpire, id);
  const mount = umpire.edit(figure);
  mount.presence = "table";
  mount.base = base;
  umpire.tell?.({ type: "placed", figure, at: { x: base.x, y: base.y }, facing: 0 });
}

export const getOn: Chore<"get-on"> = {
  begin(umpire, { figure }) {
    const rider = umpire.edit(figure);
    const mount = umpire.edit(umpire.battle.mounts[figure]);
    mount.presence = "reserve";
    rider.mount = mount.id;
    rider.base = placed(mount.base, mount.base, 0);
    reengage(umpire, figure);
    const path = [{ x: mount.base.x, y: mount.base.y }];
    umpire.tell?.({ type: "removed", figure: mount.id, presence: "reserve", rule: "move.mount" });
    umpire.tell?.({ type: "moved", figure, manner: "mount", path, facing: 0, engages: rider.foes });
    umpire.tell?.({ type: "based", figure, base: MOUNTED_BASE });
  },
};

export const unhorse: Chore<"unhorse"> = {
  begin(umpire, { figure }) {
    getOff(umpire, figure);
    reengage(umpire, figure);
  },
};

export const stun: Chore<"stun"> = {
  begin(umpire, { figure }) {
    umpire.edit(figure).stunned = true;
    tellCondition(umpire, figure, "stunned", true);
  },
};

export const thrown: Chore<"thrown"> = {
  begin(umpire, { figure, by, mountDead }) {
    const rider = umpire.state.figures[figure];
    if (!isOnTheTable(rider) || !isMounted(rider)) return;
    const off: Task = { kind: "unhorse", figure };
    const hit: Task = {
      kind: "hit",
      by,
      target: figure,
      mount: false,
      strength: THROWN_STRENGTH,
      manner: "fall",
      concussion: false,
    };
    umpire.next([
      {
        kind: "throw",
        figure,
        against: by,
        purpose: "thrown",
        need: Math.min(2 + rider.profile.hampered, 6),
        goal: 6,
        reroll: hasSkill(rider, "expert-rider"),
        fail: [off, { kind: "fall-prone", figure }, hit],
        pass: [off, { kind: "stun", figure }],
        best: mountDead ? [off] : [],
      },
    ]);
  },
};
