import { breachBy, figureOnTable, figuresOf, idsOf, noSuchFigure } from "../../../rules/figures.ts";
import { minorDecision } from "../../../rules/procedure.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Purpose } from "./kinds.ts";
import { friendsNear, isNear, isReady, tellCondition } from "./models.ts";
import type { AutomaticStep, DecisionStep, Model, Scene } from "./state.ts";
import type { Task } from "./task.ts";

export function canPlay(model: Model): boolean {
  return model.profile.troop === "minstrel" && isReady(model) && !model.shotAt && !model.wasEngaged;
}

/** Whether a minstrel is playing within earshot of a friend. */
export function hearsMinstrel(scene: Scene, model: Model): boolean {
  return (
    model.profile.kind === "warrior" &&
    figuresOf(scene, model.side).some(
      (friend) => canPlay(friend) && isNear(friend, model, scene.battle.data.values.musicReach),
    )
  );
}

function attempt({ battle }: Scene, figure: number, against: number, purpose: Purpose, effect: Task): Task {
  return { kind: "die-test", figure, against, purpose, need: battle.data.values.inspire, pass: [effect] };
}

/** At the end of their side's Move, the envoy preaches and the weapons master mocks the enemy. */
export const inspire: AutomaticStep<"inspire"> = {
  begin(draft, { side }) {
    for (const model of figuresOf(draft, side)) {
      const { id: figure, profile } = model;
      if (profile.rank !== "hireman" || !isReady(model)) continue;
      if (profile.troop === "bishops-envoy") draft.next([{ kind: "preach", figure }]);
      if (profile.troop === "weapons-master")
        draft.next([attempt(draft, figure, NONE, "mockery", { kind: "hearten", figure, lasting: "until-hills" })]);
    }
  },
};

export const preach: DecisionStep<"preach", "preach"> = {
  answers: ["preach"],
  begin: ({ state }, { figure }) => minorDecision(state.figures[figure].side, "preach", figure),
  defaultAction: () => ({ type: "preach" }),
  check(scene, { figure }, action) {
    if (action.target === undefined) return undefined;
    const envoy = scene.state.figures[figure];
    const target = figureOnTable(scene, action.target);
    if (!target || !scene.battle.opponents[envoy.side].includes(target.id)) return noSuchFigure("hire.bishops-envoy");
    return isNear(envoy, target, scene.battle.data.values.curseReach)
      ? undefined
      : breachBy(scene, target, "hire.bishops-envoy", 'is over 8" away');
  },
  decided(draft, { figure }, { target }) {
    draft.next([
      target === undefined
        ? attempt(draft, figure, NONE, "blessing", { kind: "hearten", figure, lasting: "until-used" })
        : attempt(draft, figure, target, "curse", { kind: "curse", figure: target }),
    ]);
  },
};

export const hearten: AutomaticStep<"hearten"> = {
  begin(draft, { figure, lasting }) {
    const friends = friendsNear(draft, draft.state.figures[figure], draft.battle.data.values.heartenReach);
    const figures = idsOf(friends.filter(({ heartened }) => heartened === "no"));
    for (const { id, heartened } of friends) if (heartened !== "until-used") draft.edit(id).heartened = lasting;
    if (figures.length > 0) draft.emit?.({ type: "condition", figures, condition: "heartened", on: true });
  },
};

export const curse: AutomaticStep<"curse"> = {
  begin(draft, { figure }) {
    const model = draft.edit(figure);
    model.pluck = Math.max(model.pluck - 1, 0);
    tellCondition(draft, figure, "cursed", true);
  },
};
