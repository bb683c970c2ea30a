import {
  breachBy,
  figureOnTable,
  figuresOf,
  idsOf,
  inMelee,
  nearestFirst,
  noSuchFigure,
} from "../../../rules/figures.ts";
import { decision } from "../../../rules/procedure.ts";
import { NONE, passes } from "../../../state/game-state.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { canPlay } from "./hiremen.ts";
import { friendsNear, isNear, isPrisoner, isReady, modelsOf } from "./models.ts";
import type { AutomaticStep, DecisionStep, Model, RollStep, Scene } from "./state.ts";
import type { Task } from "./task.ts";

/** Both sides call, the Drop's holder first; he may then still copy a call. */
export function heroicCalls(holder: Side): Task[] {
  return [
    { kind: "heroic", side: holder, copyOnly: false },
    { kind: "heroic", side: enemyOf(holder), copyOnly: false },
    { kind: "heroic", side: holder, copyOnly: true },
    { kind: "rival-calls" },
  ];
}

/** Whether a seasoned warrior can answer an enemy's call for nothing. */
export function canCopy(scene: Scene, hero: Model): boolean {
  if (!hero.profile.effects.copiesHeroicActions || inMelee(hero)) return false;
  const { callers, musicians } = scene.state;
  return modelsOf(scene, callers).some(
    (caller) =>
      caller.side !== hero.side &&
      !musicians.includes(caller.id) &&
      isNear(hero, caller, scene.battle.data.values.heroicReach),
  );
}

function canCall(scene: Scene, hero: Model, copyOnly: boolean): boolean {
  const { phase, callers } = scene.state;
  if ((copyOnly || hero.power === 0) && !canCopy(scene, hero)) return false;
  if (callers.includes(hero.id) || isPrisoner(hero) || hero.stance === "unconscious" || hero.stunned) return false;
  if (phase === "fight") return inMelee(hero);
  return (
    !inMelee(hero) &&
    (phase === "move" ||
      friendsNear(scene, hero, scene.battle.data.values.heroicReach).some(({ profile }) => profile.missiles.length > 0))
  );
}

export function heroesAble(scene: Scene, side: Side, copyOnly: boolean): number[] {
  return idsOf(figuresOf(scene, side).filter((hero) => canCall(scene, hero, copyOnly)));
}

export function minstrelAble(scene: Scene, side: Side, copyOnly: boolean): number | undefined {
  if (copyOnly || scene.state.phase !== "move") return undefined;
  return figuresOf(scene, side).find((model) => canPlay(model) && !model.used.includes("tune"))?.id;
}

export const heroic: DecisionStep<"heroic", "heroic"> = {
  answers: ["heroic"],
  begin(draft, { side, copyOnly }) {
    if (copyOnly && draft.state.callers.length === 0) return undefined;
    const able =
      figuresOf(draft, side).some((hero) => canCall(draft, hero, copyOnly)) ||
      minstrelAble(draft, side, copyOnly) !== undefined;
    return able ? decision(side, "heroic") : undefined;
  },
  defaultAction: () => ({ type: "heroic", figures: [] }),
  check(scene, { side, copyOnly }, { figures, tune }) {
    if (tune !== undefined && (tune !== minstrelAble(scene, side, copyOnly) || figures.includes(tune))) {
      return { rule: "hire.minstrel", message: "only an unengaged minstrel can play his march, in Move, once a game" };
    }
    for (const [index, id] of figures.entries()) {
      const hero = figureOnTable(scene, id);
      if (hero?.side !== side || figures.indexOf(id) !== index) return noSuchFigure("hero.action");
      if (canCall(scene, hero, copyOnly)) continue;
      return breachBy(
        scene,
        hero,
        "hero.action",
        `needs Power, and must be ${scene.state.phase === "fight" ? "engaged" : "unengaged"}`,
      );
    }
    return undefined;
  },
  decided(draft, _task, { figures, tune }) {
    const { state } = draft;
    for (const figure of figures) {
      draft.emit?.({ type: "declared", figure, act: `heroic-${state.phase}`, target: NONE });
      if (canCopy(draft, state.figures[figure])) continue;
      draft.edit(figure).power--;
      draft.emit?.({ type: "spent", figure, store: "power", points: 1 });
    }
    state.callers = [...state.callers, ...figures];
    if (tune === undefined) return;
    draft.edit(tune).used = [...state.figures[tune].used, "tune"];
    draft.emit?.({ type: "declared", figure: tune, act: "tune", target: NONE });
    state.callers = [...state.callers, tune];
    state.musicians = [...state.musicians, tune];
  },
};

/** With calls on both sides, the Drop's holder rolls, and his go first on 4 or more. */
export const rivalCalls: RollStep<"rival-calls"> = {
  begin(draft) {
    const { callers, first } = draft.state;
    if (new Set(modelsOf(draft, callers).map(({ side }) => side)).size < 2) return undefined;
    return { kind: "roll", side: first, purpose: "rival-calls", figure: NONE, against: NONE, dice: 1, low: 4, high: 6 };
  },
  rolled({ state }, _task, [die], roll) {
    const winner = passes(roll, die) ? roll.side : enemyOf(roll.side);
    const of = (side: Side): number[] => state.callers.filter((id) => state.figures[id].side === side);
    state.callers = [...of(winner), ...of(enemyOf(winner))];
  },
};

/** In Move or Shoot, each caller and the friends near him act before all others. */
export const heroicActions: AutomaticStep<"heroic-actions"> = {
  begin(draft) {
    const { state } = draft;
    const activations = modelsOf(draft, state.callers).map((hero): Task => {
      const { id, side } = hero;
      const near = friendsNear(draft, hero, draft.battle.data.values.heroicReach).filter(
        (friend) => friend.stance === "prone" || isReady(friend),
      );
      const order = [id, ...nearestFirst(draft, side, near).filter((friend) => friend !== id)];
      return { kind: state.phase === "move" ? "move" : "shoot", side, order, caller: id, most: order.length };
    });
    state.callers = [];
    draft.next(activations);
  },
};
