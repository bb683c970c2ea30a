import { rankedBy } from "../../../arrays/ranking.ts";
import { figuresOf, idsOf } from "../../../rules/figures.ts";
import { minorDecision } from "../../../rules/procedure.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import { SIDES } from "../../../state/side.ts";
import { isOnTheTable, isPrisoner, modelsOf } from "./models.ts";
import { activationOf } from "./movement.ts";
import type { AutomaticStep, DecisionStep, Model, Scene, StateDraft } from "./state.ts";
import type { Task } from "./task.ts";

type Fights = readonly (readonly number[])[];

function unfoughtFoes({ state }: Scene, model: Model): Model[] {
  return model.foes.map((id) => state.figures[id]).filter((foe) => !foe.fought);
}

/** The models that have a fight to come. */
function combatants(scene: Scene): Model[] {
  return scene.state.figures.filter(
    (model) => model.foes.length > 0 && !model.fought && model.foes.some((foe) => !scene.state.figures[foe].fought),
  );
}

/** Pairs models off, those with fewest foes first, and adds each one left over to a fight that can take it. */
export function splitBy(scene: Scene, preference: (model: Model, foe: Model) => number): number[][] {
  const fightOf = new Map<number, number[]>();
  const pair = (a: number, b: number): void => {
    const fight = [a, b];
    fightOf.set(a, fight).set(b, fight);
  };
  for (const model of rankedBy(combatants(scene), (other) => tieBreak(other.base) - other.foes.length)) {
    if (fightOf.has(model.id)) continue;
    const foes = rankedBy(unfoughtFoes(scene, model), (foe) => preference(model, foe) + tieBreak(foe.base));
    const foe = foes.find(({ id }) => !fightOf.has(id)) ?? foes[0];
    const fight = fightOf.get(foe.id);
    const alone = modelsOf(scene, fight ?? []).filter(({ side }) => side === foe.side).length === 1;
    if (fight && alone) {
      fight.push(model.id);
      fightOf.set(model.id, fight);
    } else {
      // The foe is free, or is one of several against a single model and can leave that fight.
      fight?.splice(fight.indexOf(foe.id), 1);
      pair(model.id, foe.id);
    }
  }
  return [...new Set(fightOf.values())];
}

function splitBreach(scene: Scene, fights: Fights): Breach | undefined {
  const due = idsOf(combatants(scene));
  const named: number[] = [];
  for (const fight of fights) for (const id of fight) named.push(id);
  if (named.length !== due.length || !due.every((id) => named.includes(id))) {
    return { rule: "fight.split", message: "every engaged model must be in exactly one fight" };
  }
  const isFight = (ids: readonly number[]): boolean => {
    const models = modelsOf(scene, ids);
    return (
      ids.length > 1 &&
      models.some((single) => models.every((other) => other === single || single.foes.includes(other.id)))
    );
  };
  return fights.every(isFight)
    ? undefined
    : { rule: "fight.split", message: "a fight is one model against some of those engaged with it" };
}

/** Heroic fights go first, in the order of their calls. */
function setFights(draft: StateDraft, fights: Fights): void {
  const { callers } = draft.state;
  const urgency = (fight: readonly number[]): number => {
    const call = callers.findIndex((hero) => fight.includes(hero));
    return call === -1 ? -Infinity : -call;
  };
  draft.state.fights = callers.length === 0 ? fights : rankedBy(fights, urgency);
}

export const split: DecisionStep<"split", "fights"> = {
  answers: ["fights"],
  begin(draft) {
    const fights = splitBy(draft, () => 0);
    if (fights.length > 1) return minorDecision(draft.state.first, "fights");
    setFights(draft, fights);
    return undefined;
  },
  defaultAction: (scene) => ({ type: "fights", fights: splitBy(scene, () => 0) }),
  check: (scene, _task, { fights }) => splitBreach(scene, fights),
  decided: (draft, _task, { fights }) => setFights(draft, fights),
};

export const nextFight: AutomaticStep<"next-fight"> = {
  begin(draft) {
    const { state } = draft;
    const [models, ...rest] = state.fights;
    if (!models) return;
    state.fights = rest;
    const heroes = state.callers.filter((hero) => models.includes(hero));
    if (heroes.length > 0) state.callers = state.callers.filter((hero) => !heroes.includes(hero));
    const followUps = SIDES.flatMap((side): Task[] => {
      const hero = heroes.find((id) => state.figures[id].side === side);
      return hero === undefined ? [] : [{ kind: "follow-up", hero, models }];
    });
    draft.next([{ kind: "parley", models }, { kind: "fight", models }, ...followUps, { kind: "next-fight" }]);
  },
};

/** If a heroic fight leaves no enemy, its winners move again, and the fights to come are split anew. */
export const followUp: AutomaticStep<"follow-up"> = {
  begin(draft, { hero, models }) {
    const { side } = draft.state.figures[hero];
    if (modelsOf(draft, models).some((model) => model.side !== side && isOnTheTable(model) && !isPrisoner(model)))
      return;
    const movers = idsOf(figuresOf(draft, side).filter((model) => models.includes(model.id) && !isPrisoner(model)));
    for (const id of movers) {
      const model = draft.edit(id);
      model.moved = false;
      model.fought = false;
      model.charge = 0;
    }
    draft.next([activationOf("move", side, movers), { kind: "split" }]);
  },
};
