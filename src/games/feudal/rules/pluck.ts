import { bestBy } from "../../../arrays/ranking.ts";
import { figuresOf } from "../../../rules/figures.ts";
import { gameOver } from "../../../rules/scoring.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { offerAmendments, POWER, sumOf } from "./dice.ts";
import { chanceUnder } from "./die-chances.ts";
import { isNear, isPrisoner, modelsOf, tellCondition } from "./models.ts";
import type { AutomaticStep, Model, RollStep, Scene } from "./state.ts";
import type { Task } from "./task.ts";

export function leaderOf(scene: Scene, side: Side): Model | undefined {
  return figuresOf(scene, side).find((model) => model.profile.rank === "lord" && !isPrisoner(model));
}

/** A model's own Pluck, or its leader's if he is near and that is better. */
function pluckOf(scene: Scene, model: Model): number {
  const leader = leaderOf(scene, model.side);
  const led =
    leader !== undefined && model.presence === "table" && isNear(model, leader, scene.battle.data.values.leaderReach);
  return led ? Math.max(ownPluck(scene, model), ownPluck(scene, leader)) : ownPluck(scene, model);
}

/** What curses have left of it, with what its situation adds. */
export function ownPluck({ battle }: Scene, { id, pluck, profile }: Model): number {
  return pluck + profile.pluck - battle.profiles[id].pluck;
}

/** What two dice must come to. */
function pluckNeed(scene: Scene, model: Model): number {
  return scene.battle.data.rolls.pluck - pluckOf(scene, model);
}

function mayRerollPluck({ profile, used }: Model): boolean {
  return profile.effects.rerollsPluckOnce && !used.includes("pluck-reroll");
}

/** The chance that a model passes its next Pluck test with no Power. */
export function pluckChance(scene: Scene, model: Model): number {
  if (model.heartened !== "no") return 1;
  const fails = chanceUnder(pluckNeed(scene, model));
  return 1 - (mayRerollPluck(model) ? fails * fails : fails);
}

export const pluckTest: RollStep<"pluck"> = {
  begin(draft, { figure, purpose, pass = [] }) {
    const model = draft.state.figures[figure];
    if (model.heartened !== "no") {
      draft.edit(figure).heartened = "no";
      tellCondition(draft, figure, "heartened", false);
      draft.next(pass);
      return undefined;
    }
    const total = pluckNeed(draft, model);
    return { kind: "roll", side: model.side, purpose, figure, against: NONE, dice: 2, low: 0, high: 0, total };
  },
  rolled(draft, task, dice, { total: goal = 0 }) {
    const { figure, purpose } = task;
    const model = draft.state.figures[figure];
    if (sumOf(dice) < goal && mayRerollPluck(model)) {
      draft.edit(figure).used = [...model.used, "pluck-reroll"];
      draft.next([task]);
    } else offerAmendments(draft, { figure, purpose, dice, needs: [], goal, parry: NONE, arm: NONE }, [POWER], task);
  },
};

export function isOutOfAction(model: Model): boolean {
  return (model.presence !== "table" && model.presence !== "reserve") || isPrisoner(model);
}

/** How many more models a warband can lose before it must test to stay; 0 or less once it must. */
export function lossesToSpare({ battle, state }: Scene, side: Side): number {
  const members = battle.members[side];
  // Where leaving scores, those who get away are no loss.
  const mayLeave = Boolean(battle.exits?.[side].length);
  const isLost = (model: Model): boolean => isOutOfAction(model) && !(mayLeave && model.leftWithPrize);
  return members.reduce((spare, id) => spare - Number(isLost(state.figures[id])), Math.ceil(members.length / 2));
}

export const headForTheHills: AutomaticStep<"hills"> = {
  begin(draft, { side }) {
    if (lossesToSpare(draft, side) > 0) return;
    const left = modelsOf(draft, draft.battle.members[side]).filter((model) => !isOutOfAction(model));
    const steadiest =
      leaderOf(draft, side) ??
      bestBy(left, (model) => ownPluck(draft, model) + (model.heartened === "no" ? 0 : 0.5) + tieBreak(model.base));
    const flight: Task[] = [{ kind: "over", result: gameOver(enemyOf(side), "fled") }];
    const test: Task[] = steadiest ? [{ kind: "pluck", figure: steadiest.id, purpose: "hills", fail: flight }] : flight;
    draft.next([{ kind: "question", side, topic: "flee", usual: false, figure: NONE, yes: flight, no: test }]);
  },
};

export const afterHills: AutomaticStep<"after-hills"> = {
  begin(draft) {
    for (const { id, heartened } of draft.state.figures) {
      if (heartened !== "until-hills") continue;
      draft.edit(id).heartened = "no";
      tellCondition(draft, id, "heartened", false);
    }
  },
};
