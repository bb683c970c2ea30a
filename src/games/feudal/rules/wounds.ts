import { NONE } from "../../../state/game-state.ts";
import { woundNeeds } from "./chances.ts";
import { isSerenaded } from "./hiremen.ts";
import type { Purpose } from "./kinds.ts";
import { putOutOfAction } from "./losses.ts";
import { hasSkill, isMounted, isOnTheTable } from "./models.ts";
import type { AutomaticStep, Model, Scene } from "./state.ts";
import type { Hit, Task } from "./task.ts";

const CONCUSSION = 6;
const DODGE = 6;
const MINSTREL_SAVE = 5;

/** A wound, behind each chance that the victim has to shrug it off. */
function savesAgainst(scene: Scene, victim: Model, { by, manner }: Hit): Task[] {
  const unless = (purpose: Purpose, need: number, fail: Task[]): Task[] => [
    { kind: "throw", figure: victim.id, against: by, purpose, need, fail },
  ];
  let tasks: Task[] = [{ kind: "faith", by, target: victim.id }];
  if (manner === "shot" && hasSkill(victim, "dodge")) tasks = unless("dodge", DODGE, tasks);
  if (scene.state.phase === "fight" && isSerenaded(scene, victim)) tasks = unless("minstrel", MINSTREL_SAVE, tasks);
  return tasks;
}

export const hit: AutomaticStep<"hit"> = {
  begin(draft, blow) {
    const { figures } = draft.state;
    const target = figures[blow.target];
    if (!isOnTheTable(target) || (blow.mount && !isMounted(target))) return;
    const victim = blow.mount ? figures[target.mount] : target;
    // Nobody deals a fall's hits, so nobody's Power or skill bears on them.
    const striker = blow.manner === "fall" ? undefined : figures[blow.by];
    const roller = { figure: striker?.id ?? target.id, against: striker ? victim.id : NONE, luck: !striker };
    const needs = woundNeeds(draft.battle.data, blow.strength, victim.profile.grit, blow.manner, striker?.profile);
    if (blow.concussion && !blow.mount) draft.next([{ kind: "concuss", by: blow.by, target: target.id }]);
    const purpose = striker ? "wound" : "fall";
    const wounding = savesAgainst(draft, victim, blow);
    draft.next(
      needs?.reduceRight((pass, need): Task[] => [{ kind: "throw", ...roller, purpose, need, pass }], wounding) ?? [],
    );
  },
};

export const concuss: AutomaticStep<"concuss"> = {
  begin(draft, { by, target }) {
    if (!isOnTheTable(draft.state.figures[target])) return;
    const pass: Task[] = [{ kind: "knock-out", figure: target }];
    draft.next([{ kind: "throw", figure: by, against: target, purpose: "concussion", need: CONCUSSION, pass }]);
  },
};

export const faith: AutomaticStep<"faith"> = {
  begin(draft, { by, target }) {
    const { side, faith: points } = draft.state.figures[target];
    const no: Task[] = [{ kind: "wound", by, target }];
    const yes: Task[] = [{ kind: "spend-faith", by, target }];
    draft.next(
      points > 0 ? [{ kind: "question", side, topic: "faith", figure: target, usual: true, minor: true, yes, no }] : no,
    );
  },
};

export const spendFaith: AutomaticStep<"spend-faith"> = {
  begin(draft, { by, target }) {
    draft.edit(target).faith--;
    draft.tell?.({ type: "spent", figure: target, store: "faith", points: 1 });
    const need = draft.battle.data.rolls.faith;
    draft.next([
      { kind: "throw", figure: target, against: by, purpose: "faith", need, fail: [{ kind: "faith", by, target }] },
    ]);
  },
};

export const wound: AutomaticStep<"wound"> = {
  begin(draft, { by, target }) {
    const victim = draft.edit(target);
    victim.wounds--;
    draft.tell?.({ type: "wounded", figure: target, by, woundsLeft: victim.wounds });
    if (victim.wounds > 0) return;
    if (victim.profile.kind !== "mount") {
      putOutOfAction(draft, target, by);
      return;
    }
    victim.presence = "dead";
    draft.tell?.({ type: "removed", figure: target, presence: "dead", rule: "wound.chart" });
    draft.next([{ kind: "thrown", figure: draft.battle.mounts.indexOf(target), by, mountDead: true }]);
  },
};
