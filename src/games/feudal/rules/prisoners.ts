import type { Base } from "../../../geometry/base.ts";
import { enemiesOf, figuresOf, idsOf, inMelee, NO_FOES } from "../../../rules/figures.ts";
import { touches } from "../../../rules/standing.ts";
import { SIDES } from "../../../state/side.ts";
import { engagesAll, reengage } from "./engagement.ts";
import { placeOnRing } from "./free-place.ts";
import { footBase, isPrisoner, modelsOf, tellCondition, tellShifted } from "./models.ts";
import { letGo } from "./prizes.ts";
import { isNoble } from "./profile.ts";
import { getOff } from "./riding.ts";
import type { AutomaticStep, Model, Scene } from "./state.ts";
import type { Task } from "./task.ts";

/** Whether some models are enough to hold a prisoner: a lord or knight, or two henchmen. */
export function isEscort(guards: readonly Model[]): boolean {
  return (
    guards.some(({ profile }) => isNoble(profile)) ||
    guards.filter(({ profile }) => profile.rank === "henchman").length >= 2
  );
}

/** A free place for a prisoner, touching a guard. */
export function placeBeside(
  scene: Scene,
  prisoner: Model,
  guard: Model,
  suits: (place: Base) => boolean = () => true,
): Base | undefined {
  const base = footBase(prisoner.base);
  const isBeside = (place: Base): boolean => touches(scene, place, guard.base) && suits(place);
  return placeOnRing(scene, prisoner, base, guard.base, guard.base.outer + base.outer + 0.01, isBeside);
}

/** Before a fight, each lord or knight that faces another may offer to yield, until one offer is taken. */
export const parley: AutomaticStep<"parley"> = {
  begin(draft, { models }) {
    const nobles = modelsOf(draft, models).filter((model) => isNoble(model.profile) && inMelee(model));
    if (nobles.length < 2) return;
    let offers: Task[] = [];
    for (const model of nobles.toReversed()) {
      const captor = nobles.find((other) => model.foes.includes(other.id) && engagesAll(other));
      if (
        !captor ||
        model.stance === "unconscious" ||
        model.used.includes("yield") ||
        !placeBeside(draft, model, captor)
      )
        continue;
      const figure = model.id;
      const yes: Task[] = [{ kind: "surrender", figure, captor: captor.id }];
      const reply: Task = {
        kind: "question",
        side: captor.side,
        topic: "ransom",
        usual: true,
        figure,
        yes,
        no: offers,
      };
      offers = [{ kind: "question", side: model.side, topic: "yield", usual: false, figure, yes: [reply], no: offers }];
    }
    draft.next(offers);
  },
};

export const surrender: AutomaticStep<"surrender"> = {
  begin(draft, { figure, captor }) {
    const base = placeBeside(draft, draft.state.figures[figure], draft.state.figures[captor]);
    if (!base) throw new Error("a surrender was allowed with nowhere for the prisoner to stand");
    letGo(draft, figure);
    getOff(draft, figure);
    const prisoner = draft.edit(figure);
    if (prisoner.stance === "prone") tellCondition(draft, figure, "prone", false);
    prisoner.stance = "standing";
    prisoner.guards = [captor];
    draft.place(figure, base);
    reengage(draft, figure);
    tellCondition(draft, figure, "prisoner", true);
    tellShifted(draft, prisoner, "surrender");
  },
};

/** At the end of each phase: an unguarded prisoner is free, and one whose guards were attacked may try to get away. */
export const watchPrisoners: AutomaticStep<"prisoners"> = {
  begin(draft) {
    const { phase, figures } = draft.state;
    if (!figures.some(isPrisoner)) return;
    for (const prisoner of SIDES.flatMap((side) => figuresOf(draft, side)).filter(isPrisoner)) {
      const figure = prisoner.id;
      const guards = enemiesOf(draft, prisoner).filter(
        (enemy) => engagesAll(enemy) && touches(draft, prisoner.base, enemy.base),
      );
      if (!isEscort(guards)) {
        draft.next([{ kind: "go-free", figure }]);
        continue;
      }
      // A guard that has been shot down was shot at too.
      const attacked =
        phase === "shoot"
          ? modelsOf(draft, prisoner.guards).some(({ shotAt }) => shotAt)
          : phase === "move" && guards.some(inMelee);
      draft.edit(figure).guards = idsOf(guards);
      if (!attacked) continue;
      const yes: Task[] = [{ kind: "try-escape", figure }];
      draft.next([{ kind: "question", side: prisoner.side, topic: "escape", usual: true, figure, yes, no: [] }]);
    }
  },
};

export const tryEscape: AutomaticStep<"try-escape"> = {
  begin(draft, { figure }) {
    const prisoner = draft.edit(figure);
    if (!prisoner.used.includes("yield")) prisoner.used = [...prisoner.used, "yield"];
    const need = draft.battle.data.rolls.escape;
    draft.next([{ kind: "die-test", figure, purpose: "escape", need, pass: [{ kind: "go-free", figure }] }]);
  },
};

export const goFree: AutomaticStep<"go-free"> = {
  begin(draft, { figure }) {
    draft.edit(figure).guards = NO_FOES;
    reengage(draft, figure);
    tellCondition(draft, figure, "prisoner", false);
  },
};
