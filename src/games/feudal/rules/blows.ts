// What the winners of a fight do to the losers.

import { breachBy, idsOf } from "../../../rules/figures.ts";
import { minorDecision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import type { Blow } from "./action.ts";
import { defaultBlows } from "./defaults.ts";
import { HITS_WHEN_BLOCKED, strengthOf, throwsRiders } from "./fight-roll.ts";
import { isMounted, modelsOf } from "./models.ts";
import { releaseCaptive } from "./prizes.ts";
import { retreatOf } from "./retreat.ts";
import { concussionTest } from "./roll-chains.ts";
import type { AutomaticStep, DecisionStep, Model, Scene, StateDraft } from "./state.ts";
import { hitsToDeal, strikersOf } from "./strikers.ts";
import type { ArmedBlow, Task, Victory } from "./task.ts";

function blowsBreach(scene: Scene, victory: Victory, blows: readonly Blow[]): Breach | undefined {
  const strikers = strikersOf(scene, victory);
  const hits = hitsToDeal(strikers, victory);
  if (blows.length !== hits) return { rule: "fight.several", message: `there are ${hits} Hits to share out` };
  for (const { by, target, mount } of blows) {
    const dice = strikers.find(({ model }) => model.id === by)?.dice ?? 0;
    if (blows.filter((blow) => blow.by === by).length > dice || !victory.losers.includes(target)) {
      return { rule: "fight.several", message: "each Hit is a winner's successful die, and falls on a loser" };
    }
    const loser = scene.state.figures[target];
    if (mount && !isMounted(loser)) return breachBy(scene, loser, "shoot.rider", "has no mount to strike");
  }
  return undefined;
}

export const SURROUNDED = 3;

/** Whether a loser cannot retreat, whatever lies behind it. */
export function cannotRetreat({ stance, foes }: Model): boolean {
  return stance !== "standing" || foes.length >= SURROUNDED;
}

function hitsOn(scene: Scene, loser: Model, winners: readonly Model[], blows: readonly ArmedBlow[]): Task[] {
  if (blows.length === 0) return [];
  const land = (doubled: boolean): Task => ({ kind: "land-blows", blows, doubled });
  if (cannotRetreat(loser)) return [land(true)];
  const retreat = retreatOf(scene, loser, winners);
  if (retreat.meets !== "edge") return [land(retreat.meets === "terrain")];
  const yes: Task[] = [land(false), { kind: "go-over", figure: loser.id, to: retreat.to, by: blows[0].by }];
  return [{ kind: "question", side: loser.side, topic: "fall", usual: false, figure: loser.id, yes, no: [land(true)] }];
}

/** One who wins a drawn fight deals no Hits, but his weapon can still throw a rider. */
function unseatings(scene: Scene, { winners, losers }: Victory): Task[] {
  const hand = scene.state.hands.find(({ figure, arm }) => {
    const model = scene.state.figures[figure];
    return (
      winners.includes(figure) && model.profile.effects.winsDraws && throwsRiders(model.profile.arms[arm], model.charge)
    );
  });
  return hand ? losers.map((figure) => ({ kind: "thrown", figure, by: hand.figure, mountDead: false })) : [];
}

function applyVictory(draft: StateDraft, victory: Victory, blows: readonly Blow[]): void {
  const { hands } = draft.state;
  const armOf = (by: number): number => hands.find(({ figure }) => figure === by)?.arm ?? 0;
  const armed = blows.map(({ by, target, mount }) => ({ by, target, mount, arm: armOf(by) }));
  const blowsOn = ({ id }: Model): ArmedBlow[] => armed.filter(({ target }) => target === id);
  const winners = modelsOf(draft, victory.winners);
  const losers = modelsOf(draft, victory.losers);
  const trampled = winners.some(isMounted) ? losers.filter((loser) => !isMounted(loser)) : [];
  for (const { id } of losers) releaseCaptive(draft, id);
  const tasks: Task[] = [];
  for (const loser of losers) tasks.push(...hitsOn(draft, loser, winners, blowsOn(loser)));
  if (victory.hits === 0) tasks.push(...unseatings(draft, victory));
  for (const { id, stance } of winners) if (stance === "prone") tasks.push({ kind: "stand", figure: id });
  for (const { id } of trampled) tasks.push({ kind: "fall-prone", figure: id });
  tasks.push({
    kind: "push",
    winners: victory.winners,
    losers: idsOf(losers.filter((loser) => !cannotRetreat(loser))),
  });
  draft.next(tasks);
}

export const blows: DecisionStep<"blows", "blows"> = {
  answers: ["blows"],
  begin(draft, victory) {
    const strikers = strikersOf(draft, victory);
    const [loser, ...others] = modelsOf(draft, victory.losers);
    const hasChoice =
      hitsToDeal(strikers, victory) > 0 && (strikers.length > 1 || others.length > 0 || isMounted(loser));
    if (hasChoice) return minorDecision(strikers[0].model.side, "blows", strikers[0].model.id);
    applyVictory(draft, victory, defaultBlows(draft, victory));
    return undefined;
  },
  defaultAction: (scene, victory) => ({ type: "blows", blows: defaultBlows(scene, victory) }),
  check: (scene, victory, action) => blowsBreach(scene, victory, action.blows),
  decided: (draft, victory, action) => applyVictory(draft, victory, action.blows),
};

/** The Hits on one loser, and then any test to keep his seat. */
export const landBlows: AutomaticStep<"land-blows"> = {
  begin(draft, { blows: all, doubled }) {
    const loser = draft.state.figures[all[0].target];
    const target = loser.id;
    const tasks: Task[] = [];
    let unseater: number | undefined;
    if (doubled) draft.emit?.({ type: "condition", figures: [target], condition: "blocked", on: true });
    for (const by of new Set(all.map((blow) => blow.by))) {
      const striker = draft.state.figures[by];
      const own = all.filter((blow) => blow.by === by);
      const arm = striker.profile.arms[own[0].arm];
      const strength = strengthOf(arm, striker.charge);
      const hits = (mount: boolean): Task[] => {
        const count = own.filter((blow) => blow.mount === mount).length * (doubled ? HITS_WHEN_BLOCKED : 1);
        return new Array<Task>(count).fill({
          kind: "hit",
          source: "fight",
          strength,
          by,
          target,
          arm: own[0].arm,
          mount,
        });
      };
      const onHim = hits(false);
      if (onHim.length > 0 && loser.profile.effects.pluckToWound) {
        // A failed test stops wounds, and a concussion needs none.
        const test = concussionTest({ arm });
        const fail = test ? onHim.map((): Task => ({ kind: "concuss", by, target, test })) : [];
        tasks.push({ kind: "pluck", figure: by, purpose: "repartee", pass: onHim, fail });
      } else tasks.push(...onHim);
      tasks.push(...hits(true));
      if (throwsRiders(arm, striker.charge)) unseater = by;
    }
    if (unseater !== undefined) tasks.push({ kind: "thrown", figure: target, by: unseater, mountDead: false });
    draft.next(tasks);
  },
};
