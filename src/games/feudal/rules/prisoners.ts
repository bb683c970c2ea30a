import type { Base } from "../../../geometry/base.ts";
import { enemiesOf, figuresOf, idsOf, inMelee, NO_FOES } from "../../../rules/figures.ts";
import { touches } from "../../../rules/standing.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf, SIDES } from "../../../state/side.ts";
import { engagesAll, reengage } from "./engagement.ts";
import { placeOnRing } from "./free-place.ts";
import { footBase, isPrisoner, modelsOf, tellCondition } from "./models.ts";
import { letGo } from "./prizes.ts";
import { isNoble } from "./profile.ts";
import { getOff } from "./riding.ts";
import type { Chore, Model, Scene } from "./state.ts";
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
  const radius = guard.base.outer + base.outer + 0.01;
  return placeOnRing(
    scene,
    prisoner,
    base,
    guard.base,
    radius,
    (place) => touches(scene, place, guard.base) && suits(place),
  );
}

/** Before a fight, each lord or knight that faces another may offer to yield, until one offer is taken. */
export const parley: Chore<"parley"> = {
  begin(umpire, { models }) {
    const nobles = modelsOf(umpire, models).filter((model) => isNoble(model.profile) && inMelee(model));
    let offers: Task[] = [];
    for (const model of nobles.toReversed()) {
      const captor = nobles.find((other) => model.foes.includes(other.id) && engagesAll(other));
      if (
        !captor ||
        model.stance === "unconscious" ||
        model.used.includes("yield") ||
        !placeBeside(umpire, model, captor)
      )
        continue;
      const ask = { kind: "question", figure: model.id, minor: true, no: offers } as const;
      const reply: Task = {
        ...ask,
        side: captor.side,
        topic: "ransom",
        usual: true,
        yes: [{ kind: "surrender", figure: model.id, captor: captor.id }],
      };
      offers = [{ ...ask, side: model.side, topic: "yield", usual: false, yes: [reply] }];
    }
    umpire.next(offers);
  },
};

export const surrender: Chore<"surrender"> = {
  begin(umpire, { figure, captor }) {
    const base = placeBeside(umpire, umpire.state.figures[figure], umpire.state.figures[captor]);
    if (!base) throw new Error("a surrender was allowed with nowhere for the prisoner to stand");
    letGo(umpire, figure);
    getOff(umpire, figure);
    const prisoner = umpire.edit(figure);
    if (prisoner.stance === "prone") tellCondition(umpire, figure, "prone", false);
    prisoner.stance = "standing";
    prisoner.guards = [captor];
    prisoner.base = base;
    reengage(umpire, figure);
    tellCondition(umpire, figure, "prisoner", true);
    umpire.tell?.({
      type: "moved",
      figure,
      manner: "surrender",
      path: [{ x: base.x, y: base.y }],
      facing: 0,
      engages: NO_FOES,
    });
  },
};

/** At the end of each phase: an unguarded prisoner is free, and one whose guards were attacked may try to get away. */
export const watchPrisoners: Chore<"prisoners"> = {
  begin(umpire) {
    const { phase, figures } = umpire.state;
    if (!figures.some(isPrisoner)) return;
    for (const prisoner of SIDES.flatMap((side) => figuresOf(umpire, side)).filter(isPrisoner)) {
      const figure = prisoner.id;
      const guards = enemiesOf(umpire, prisoner).filter(
        (enemy) => engagesAll(enemy) && touches(umpire, prisoner.base, enemy.base),
      );
      if (!isEscort(guards)) {
        umpire.next([{ kind: "go-free", figure }]);
        continue;
      }
      // A guard that has been shot down was shot at too.
      const attacked =
        phase === "shoot"
          ? modelsOf(umpire, prisoner.guards).some(({ shotAt }) => shotAt)
          : phase === "move" && guards.some(inMelee);
      umpire.edit(figure).guards = idsOf(guards);
      if (!attacked) continue;
      const yes: Task[] = [{ kind: "try-escape", figure }];
      umpire.next([
        {
          kind: "question",
          side: enemyOf(guards[0].side),
          topic: "escape",
          figure,
          usual: true,
          minor: true,
          yes,
          no: [],
        },
      ]);
    }
  },
};

export const tryEscape: Chore<"try-escape"> = {
  begin(umpire, { figure }) {
    const prisoner = umpire.edit(figure);
    if (!prisoner.used.includes("yield")) prisoner.used = [...prisoner.used, "yield"];
    const need = umpire.battle.data.rolls.escape;
    umpire.next([
      { kind: "throw", figure, against: NONE, purpose: "escape", need, pass: [{ kind: "go-free", figure }] },
    ]);
  },
};

export const goFree: Chore<"go-free"> = {
  begin(umpire, { figure }) {
    umpire.edit(figure).guards = NO_FOES;
    reengage(umpire, figure);
    tellCondition(umpire, figure, "prisoner", false);
  },
};
