// The steps in which one model rolls its dice in a fight.

import { bestBy } from "../../../arrays/ranking.ts";
import { figuresNear, inMelee } from "../../../rules/figures.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import { NONE, passes } from "../../../state/game-state.ts";
import { heightAt } from "../../../table/surface.ts";
import { changeHand, rollOver } from "./dice.ts";
import { inReach, REACH } from "./engagement.ts";
import { canSupport, opponentsIn } from "./fight.ts";
import { attackDiceOf, attackNeed, CONFIRM, mustConfirm, parries, parryNeed } from "./fight-roll.ts";
import type { Arm } from "./profile.ts";
import type { AutomaticStep, Hand, Model, RollStep, Scene } from "./state.ts";
import { passingAttacks } from "./strikers.ts";

function holderOf({ state }: Scene, index: number): { hand: Hand; model: Model; arm: Arm } {
  const hand = state.hands[index];
  const model = state.figures[hand.figure];
  return { hand, model, arm: model.profile.arms[hand.arm] };
}

/** The friend that supports a model: of those who can, the one that could help the fewest others. */
function supporterOf(scene: Scene, model: Model): Model | undefined {
  if (model.profile.kind !== "warrior") return undefined;

  const others = (supporter: Model): number =>
    figuresNear(scene, supporter.base, REACH, model.side).filter(
      (friend) =>
        friend.profile.kind === "warrior" &&
        inMelee(friend) &&
        !friend.fought &&
        inReach(scene, supporter.base, friend.base),
    ).length;
  const able = figuresNear(scene, model.base, REACH, model.side, model.id).filter(
    (friend) => canSupport(friend) && inReach(scene, friend.base, model.base),
  );
  if (able.length < 2) return able[0];
  return bestBy(able, (friend) => tieBreak(friend.base) - others(friend));
}

export function isAbove({ battle: { ground } }: Scene, model: Model, enemies: readonly Model[]): boolean {
  const height = heightAt(ground, model.base);
  return height > 0 && enemies.every((enemy) => height > heightAt(ground, enemy.base));
}

export const attackDice: RollStep<"attack-dice"> = {
  begin(draft, task) {
    const { model, arm } = holderOf(draft, task.hand);
    const enemies = opponentsIn(draft, model);
    const supporter = supporterOf(draft, model);
    if (supporter) {
      draft.edit(supporter.id).fought = true;
      draft.emit?.({ type: "declared", figure: supporter.id, act: "support", target: model.id });
    }
    const advantages = {
      onset: model.onset,
      higher: isAbove(draft, model, enemies),
      supported: supporter !== undefined,
    };
    const dice = attackDiceOf(model.profile, arm, advantages);
    return dice > 0
      ? rollOver("attack", model, enemies.length === 1 ? enemies[0].id : NONE, dice, attackNeed(model.profile, arm))
      : undefined;
  },
  rolled: (draft, { hand }, dice, { low }) => changeHand(draft, hand, { dice, needs: dice.map(() => low) }),
};

export const parryDie: RollStep<"parry-die"> = {
  begin(draft, task) {
    const { model, arm } = holderOf(draft, task.hand);
    return parries(arm) ? rollOver("parry", model, NONE, 1, parryNeed(model.profile)) : undefined;
  },
  rolled(draft, task, [die], { low }) {
    const { dice, needs } = draft.state.hands[task.hand];
    changeHand(draft, task.hand, { dice: [...dice, die], needs: [...needs, low], parry: dice.length });
  },
};

export const rerollOne: AutomaticStep<"reroll-one"> = {
  begin(draft, task) {
    const { hand, arm } = holderOf(draft, task.hand);
    const die = hand.dice.findIndex((result, index) => result === 1 && index !== hand.parry);
    if (die !== -1 && arm.effects.rerollsAttackOfOne) draft.next([{ kind: "rerolling", hand: task.hand, die }]);
  },
};

export const extraDice: RollStep<"extra-dice"> = {
  begin(draft, task) {
    const { hand, model, arm } = holderOf(draft, task.hand);
    const sixes = arm.effects.sixesEarnDice ? hand.dice.filter((die) => die === 6).length : 0;
    return sixes > 0 ? rollOver("vicious", model, NONE, sixes, attackNeed(model.profile, arm)) : undefined;
  },
  rolled(draft, task, extra, { low }) {
    const { dice, needs } = draft.state.hands[task.hand];
    changeHand(draft, task.hand, { dice: [...dice, ...extra], needs: [...needs, ...extra.map(() => low)] });
  },
};

/** A need that no die can meet. */
const UNCONFIRMED = 7;

export const confirm: RollStep<"confirm"> = {
  begin(draft, task) {
    const { hand, model, arm } = holderOf(draft, task.hand);
    const sixes = mustConfirm(model.profile, arm) ? passingAttacks(hand).length : 0;
    return sixes > 0 ? rollOver("confirm", model, NONE, sixes, CONFIRM) : undefined;
  },
  rolled(draft, task, dice, roll) {
    const hand = draft.state.hands[task.hand];
    const failed = passingAttacks(hand).filter((_, index) => !passes(roll, dice[index]));
    changeHand(draft, task.hand, {
      needs: hand.needs.map((need, die) => (failed.includes(die) ? UNCONFIRMED : need)),
    });
  },
};
