import { tasksBetween } from "./dice.ts";
import { hearsMinstrel } from "./hiremen.ts";
import { putOutOfAction } from "./losses.ts";
import { isMounted, isOnTheTable } from "./models.ts";
import { concussionTest, faithTest, type Hit, woundChain } from "./roll-chains.ts";
import type { AutomaticStep, Scene } from "./state.ts";
import type { HitTask, Task } from "./task.ts";

function hitOf({ state }: Scene, { source, strength, by, arm }: HitTask): Hit {
  if (source === "fall") return { source, strength };
  const { arms, missiles } = state.figures[by].profile;
  return { source, strength, arm: (source === "shot" ? missiles : arms)[arm] };
}

export const hit: AutomaticStep<"hit"> = {
  begin(draft, task) {
    const { figures, phase } = draft.state;
    const { by, mount } = task;
    const target = figures[task.target];
    if (!isOnTheTable(target) || (mount && !isMounted(target))) return;
    const struck = mount ? figures[target.mount] : target;
    const victim = { profile: struck.profile, hearsMinstrel: phase === "fight" && hearsMinstrel(draft, struck) };
    const dealt = hitOf(draft, task);
    const test = mount ? undefined : concussionTest(dealt);
    if (test) draft.next([{ kind: "concuss", by, target: target.id, test }]);
    const wounded: Task[] = [{ kind: "faith", by, target: struck.id }];
    draft.next(woundChain(tasksBetween(by, struck.id), draft.battle.data, dealt, victim, wounded, []));
  },
};

export const concuss: AutomaticStep<"concuss"> = {
  begin(draft, { by, target, test }) {
    if (isOnTheTable(draft.state.figures[target]))
      draft.next(tasksBetween(by, target)(test, [{ kind: "knock-out", figure: target }], []));
  },
};

export const faith: AutomaticStep<"faith"> = {
  begin(draft, { by, target }) {
    const { side, faith: points } = draft.state.figures[target];
    const no: Task[] = [{ kind: "wound", by, target }];
    const yes: Task[] = [{ kind: "spend-faith", by, target }];
    draft.next(points > 0 ? [{ kind: "question", side, topic: "faith", usual: true, figure: target, yes, no }] : no);
  },
};

export const spendFaith: AutomaticStep<"spend-faith"> = {
  begin(draft, { by, target }) {
    draft.edit(target).faith--;
    draft.emit?.({ type: "spent", figure: target, store: "faith", points: 1 });
    draft.next(tasksBetween(by, target)(faithTest(draft.battle.data), [], [{ kind: "faith", by, target }]));
  },
};

export const wound: AutomaticStep<"wound"> = {
  begin(draft, { by, target }) {
    const victim = draft.edit(target);
    victim.wounds--;
    draft.emit?.({ type: "wounded", figure: target, by, woundsLeft: victim.wounds });
    if (victim.wounds > 0) return;
    if (victim.profile.kind !== "mount") {
      putOutOfAction(draft, target, by);
      return;
    }
    draft.setPresence(target, "dead");
    draft.emit?.({ type: "removed", figure: target, presence: "dead", rule: "wound.chart" });
    draft.next([{ kind: "thrown", figure: draft.battle.mounts.indexOf(target), by, mountDead: true }]);
  },
};
