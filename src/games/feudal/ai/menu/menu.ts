import { edgeMenu } from "../../../../rules/edges.ts";
import { enemiesOf, idsOf } from "../../../../rules/figures.ts";
import { rankedBy } from "../../../../rules/ranking.ts";
import type { Candidate } from "../../../../rules/ruleset.ts";
import type { Decision } from "../../../../state/game-state.ts";
import type { FeudalAction } from "../../rules/action.ts";
import { usefulRaises } from "../../rules/dice.ts";
import { arrivalOf, deployIn, FORMATIONS } from "../../rules/formations.ts";
import { heroesAble, minstrelAble } from "../../rules/heroics.ts";
import { CURSE_REACH } from "../../rules/hiremen.ts";
import { isNear, isPrisoner } from "../../rules/models.ts";
import { woundWorth } from "../../rules/prospects.ts";
import { pushable } from "../../rules/retreat.ts";
import { splitBy } from "../../rules/splitting.ts";
import type { Model, Scene } from "../../rules/state.ts";
import type { Task } from "../../rules/task.ts";
import { rankedShots } from "./firing.ts";
import { moveMenu } from "./move-menu.ts";

type Menu = Candidate<FeudalAction>[];

const MOST_SHOTS = 5;

function offer(intent: string, actions: readonly FeudalAction[]): Menu {
  return actions.map((action) => ({ action, intent }));
}

function shootMenu(scene: Scene, model: Model): Menu {
  const figure = model.id;
  return [
    ...offer(
      "shoot",
      rankedShots(scene, model, MOST_SHOTS).map(({ action }) => action),
    ),
    ...offer("dash", model.profile.effects.dashes ? [{ type: "dash", figure }] : []),
    ...offer("hold", [{ type: "hold", figure }]),
  ];
}

/** The choices other than the usual one, for a decision that is not about a whole move. */
function alternatives(scene: Scene, task: Task, model: Model): Menu {
  const { state, battle } = scene;
  switch (task.kind) {
    case "question":
      return offer(`${task.topic}-${task.usual ? "no" : "yes"}`, [{ type: "answer", yes: !task.usual }]);
    case "hide":
      return offer(
        "hide",
        battle.hideouts.map((building) => ({ type: "hide", building })),
      );
    case "heroic": {
      const tune = minstrelAble(scene, task.side, task.copyOnly);
      const calls = heroesAble(scene, task.side, task.copyOnly).map(
        (hero): FeudalAction => ({ type: "heroic", figures: [hero] }),
      );
      return [
        ...offer(`heroic-${state.phase}`, calls),
        ...offer("tune", tune === undefined ? [] : [{ type: "heroic", figures: [], tune }]),
      ];
    }
    case "preach": {
      const near = enemiesOf(scene, model).filter((enemy) => !isPrisoner(enemy) && isNear(model, enemy, CURSE_REACH));
      return offer(
        "curse",
        rankedBy(near, ({ pluck }) => pluck)
          .slice(0, 2)
          .map(({ id }) => ({ type: "preach", target: id })),
      );
    }
    case "weapon":
      return offer(
        "weapon",
        model.profile.arms.map(({ name }) => ({ type: "weapon", weapon: name })),
      );
    case "reroll":
      return offer("reroll", [{ type: "reroll" }, { type: "reroll", die: 0 }]);
    case "power":
      return offer(
        "spend-power",
        usefulRaises(state.hands[task.hand], model.power).map((raises) => ({ type: "power", raises })),
      );
    case "split":
      return offer("fights", [{ type: "fights", fights: splitBy(scene, (_, foe) => woundWorth(foe)) }]);
    case "push":
      return offer(
        "push",
        [[], idsOf(pushable(scene, task))].map((figures) => ({ type: "push", figures })),
      );
    default:
      return [];
  }
}

export function menu(scene: Scene, usual: FeudalAction): Menu {
  const { pending, figures, agenda } = scene.state;
  const { side, topic, figure } = pending as Decision;
  const model = figures[figure];
  if (topic === "edge") return edgeMenu(scene, side);
  if (topic === "deploy")
    return FORMATIONS.map((formation) => ({ action: deployIn(scene, side, formation), intent: formation }));
  if (topic === "arrive")
    return offer("arrive", [usual, arrivalOf(scene, side, "left"), arrivalOf(scene, side, "right")]);
  if (topic === "move" || topic === "dash") return moveMenu(scene, model, usual, topic === "dash");
  if (topic === "shoot") return shootMenu(scene, model);
  const others = agenda ? alternatives(scene, agenda.task, model) : [];
  const key = JSON.stringify(usual);
  return [{ action: usual, intent: topic }, ...others.filter(({ action }) => JSON.stringify(action) !== key)];
}
