// The course of a fight, from picking weapons to comparing the dice.

import { rankedBy } from "../../../arrays/ranking.ts";
import { breachBy, idsOf, inMelee } from "../../../rules/figures.ts";
import { minorDecision } from "../../../rules/procedure.ts";
import { NONE } from "../../../state/game-state.ts";
import { forBoth } from "../../../state/side.ts";
import { defaultArm } from "./defaults.ts";
import { changeHand } from "./dice.ts";
import { drawWinner, mustConfirm, netHits } from "./fight-roll.ts";
import { isNear, isReady, modelsOf } from "./models.ts";
import type { Profile } from "./profile.ts";
import type { AutomaticStep, DecisionStep, Hand, Model, Scene } from "./state.ts";
import { successesOf } from "./strikers.ts";
import type { Task } from "./task.ts";

export function rollsDice(model: Model): boolean {
  return model.stance !== "unconscious" && !model.stunned;
}

function isUnderBanner({ battle, state }: Scene, model: Model): boolean {
  const id = state.banners[model.side]?.bearer ?? NONE;
  const bearer = id === NONE ? undefined : state.figures[id];
  return (
    bearer?.presence === "table" &&
    model.profile.kind === "warrior" &&
    isNear(bearer, model, battle.data.values.bannerReach)
  );
}

/** What a model may do to its dice once all have been rolled. */
function amendments(scene: Scene, model: Model, hand: number): Task[] {
  const { profile, power } = model;
  const tasks: Task[] = [];
  // The banner comes first, because the re-roll of a 1 must be kept.
  if (isUnderBanner(scene, model)) tasks.push({ kind: "reroll", hand });
  // Its weapon is yet to be chosen, so each of these steps checks again.
  if (profile.arms.some(({ effects }) => effects.rerollsAttackOfOne)) tasks.push({ kind: "reroll-one", hand });
  if (profile.arms.some(({ effects }) => effects.sixesEarnDice)) tasks.push({ kind: "extra-dice", hand });
  if (power > 0) tasks.push({ kind: "power", hand });
  if (profile.arms.some((arm) => mustConfirm(profile, arm))) tasks.push({ kind: "confirm", hand });
  return tasks;
}

export const fight: AutomaticStep<"fight"> = {
  begin(draft, task) {
    const { state } = draft;
    const present = modelsOf(draft, task.models).filter((model) => model.foes.some((foe) => task.models.includes(foe)));
    // The side without the Drop rolls last, and so spends its Power knowing what it must beat.
    const models = rankedBy(present, ({ side }) => Number(side === state.first));
    for (const id of task.models) draft.edit(id).fought = true;
    if (models.length === 0) return;
    state.hands = models.map(({ id }) => ({
      figure: id,
      purpose: "fight",
      dice: [],
      needs: [],
      goal: 0,
      parry: NONE,
      arm: 0,
    }));
    const choices: Task[] = [];
    const rolls: Task[] = [];
    const changes: Task[] = [];
    for (let hand = 0; hand < models.length; hand++) {
      const model = models[hand];
      if (!rollsDice(model)) continue;
      if (model.profile.arms.length > 1) choices.push({ kind: "weapon", figure: model.id });
      rolls.push({ kind: "attack-dice", hand }, { kind: "parry-die", hand });
      changes.push(...amendments(draft, model, hand));
    }
    draft.next([...choices, ...rolls, ...changes, { kind: "compare" }]);
  },
};

/** The models of the other side in the current fight. */
export function opponentsIn({ state }: Scene, model: Model): Model[] {
  return state.hands.map(({ figure }) => state.figures[figure]).filter(({ side }) => side !== model.side);
}

export const weapon: DecisionStep<"weapon", "weapon"> = {
  answers: ["weapon"],
  begin: ({ state }, { figure }) => minorDecision(state.figures[figure].side, "weapon", figure),
  defaultAction(scene, { figure }) {
    const model = scene.state.figures[figure];
    return { type: "weapon", weapon: defaultArm(scene, model, opponentsIn(scene, model)[0]).name };
  },
  check(scene, { figure }, action) {
    const model = scene.state.figures[figure];
    return model.profile.arms.some(({ name }) => name === action.weapon)
      ? undefined
      : breachBy(scene, model, "gear.two-handed", "has no such hand weapon");
  },
  decided(draft, { figure }, action) {
    const { hands, figures } = draft.state;
    const arm = figures[figure].profile.arms.findIndex(({ name }) => name === action.weapon);
    const index = hands.findIndex((hand) => hand.figure === figure);
    changeHand(draft, index, { arm });
  },
};

export function canSupport(model: Model): boolean {
  return (
    isReady(model) && !inMelee(model) && !model.fought && model.profile.arms.some(({ effects }) => effects.supports)
  );
}

/** The first seat's Hits with these hands, or minus the second's. */
export function balanceOf({ state }: Scene, hands: readonly Hand[]): number {
  const attacks = [0, 0];
  const parried = [0, 0];
  for (const hand of hands) {
    const { side } = state.figures[hand.figure];
    attacks[side] += successesOf(hand);
    if (hand.parry !== NONE && hand.dice[hand.parry] >= hand.needs[hand.parry]) parried[side]++;
  }
  return netHits(attacks[0], parried[0], attacks[1], parried[1]);
}

/** As `drawWinner`. One who rolls no dice wins nothing. */
export function drawWinnerOf(first: readonly Model[], second: readonly Model[]): number {
  const rollers = (side: readonly Model[]): Profile[] => side.filter(rollsDice).map(({ profile }) => profile);
  return drawWinner(rollers(first), rollers(second));
}

export const compare: AutomaticStep<"compare"> = {
  begin(draft) {
    const { hands, figures } = draft.state;
    const models = hands.map(({ figure }) => figures[figure]);
    const sides = forBoth((side) => models.filter((model) => model.side === side));
    const balance = balanceOf(draft, hands);
    const lead = balance || drawWinnerOf(sides[0], sides[1]);
    const winners = idsOf(sides[lead > 0 ? 0 : 1]);
    const losers = idsOf(sides[lead > 0 ? 1 : 0]);
    for (const { id, onset } of models) if (onset === "joined") draft.edit(id).onset = "none";
    draft.emit?.({
      type: "fought",
      figures: idsOf(models),
      winners: lead === 0 ? [] : winners,
      hits: Math.abs(balance),
    });
    if (lead !== 0) draft.next([{ kind: "blows", winners, losers, hits: Math.abs(balance) }]);
  },
};
