import { rankedBy } from "../../../../arrays/ranking.ts";
import { edgeMenu } from "../../../../rules/edges.ts";
import { enemiesOf, idsOf } from "../../../../rules/figures.ts";
import type { Candidate } from "../../../../rules/ruleset.ts";
import type { FeudalAction } from "../../rules/action.ts";
import { usefulRaises } from "../../rules/dice.ts";
import { arrivalOf, deployIn, FORMATIONS } from "../../rules/formations.ts";
import { heroesAble, minstrelAble } from "../../rules/heroics.ts";
import type { Topic } from "../../rules/kinds.ts";
import { isNear, isPrisoner } from "../../rules/models.ts";
import { pushable } from "../../rules/retreat.ts";
import { splitBy } from "../../rules/splitting.ts";
import type { Scene } from "../../rules/state.ts";
import type { Question } from "../../rules/task.ts";
import { chooseBlows, chooseWeapon, woundWorth } from "../estimates.ts";
import { type Asked, type ByTopic, forPending } from "../topics.ts";
import { rankedShots } from "./firing.ts";
import { moveMenu } from "./move-menu.ts";

type Menu = Candidate<FeudalAction>[];

const MOST_SHOTS = 5;

function offer(intent: string, actions: readonly FeudalAction[]): Menu {
  return actions.map((action) => ({ action, intent }));
}

function shootMenu({ scene, model }: Asked<"shoot">): Menu {
  const figure = model.id;
  const actions: FeudalAction[] = rankedShots(scene, model, MOST_SHOTS).map(({ action }) => action);
  if (model.profile.effects.dashes) actions.push({ type: "dash", figure });
  actions.push({ type: "hold", figure });
  return actions.map((action) => ({ action, intent: action.type }));
}

/** `first`, under the topic's own name, and then the others that differ from it. */
function headedBy(topic: Topic, first: FeudalAction, others: Menu): Menu {
  const key = JSON.stringify(first);
  return [{ action: first, intent: topic }, ...others.filter(({ action }) => JSON.stringify(action) !== key)];
}

function yesOrNo({ task }: { task: Question }, usual: FeudalAction): Menu {
  const other: FeudalAction = { type: "answer", yes: !task.usual };
  return headedBy(task.topic, usual, offer(`${task.topic}-${task.usual ? "no" : "yes"}`, [other]));
}

function heroicCalls({ scene, side, task }: Asked<"heroic">): Menu {
  const tune = minstrelAble(scene, side, task.copyOnly);
  const calls = heroesAble(scene, side, task.copyOnly).map(
    (hero): FeudalAction => ({ type: "heroic", figures: [hero] }),
  );
  return [
    ...offer(`heroic-${scene.state.phase}`, calls),
    ...offer("tune", tune === undefined ? [] : [{ type: "heroic", figures: [], tune }]),
  ];
}

function curses({ scene, model }: Asked<"preach">): Menu {
  const near = enemiesOf(scene, model).filter(
    (enemy) => !isPrisoner(enemy) && isNear(model, enemy, scene.battle.data.values.curseReach),
  );
  const bravest = rankedBy(near, ({ pluck }) => pluck).slice(0, 2);
  return bravest.map(({ id }) => ({ action: { type: "preach", target: id }, intent: "curse" }));
}

function hideouts({ scene }: Asked<"hide">): Menu {
  return scene.battle.hideouts.map((building) => ({ action: { type: "hide", building }, intent: "hide" }));
}

function weapons({ model }: Asked<"weapon">): Menu {
  return model.profile.arms.map(({ name }) => ({ action: { type: "weapon", weapon: name }, intent: "weapon" }));
}

function pushes({ scene, task }: Asked<"push">): Menu {
  return [[], idsOf(pushable(scene, task))].map((figures) => ({ action: { type: "push", figures }, intent: "push" }));
}

function powerSpendings({ scene, model, task }: Asked<"power">): Menu {
  const useful = usefulRaises(scene.state.hands[task.hand], model.power);
  return useful.map((raises) => ({ action: { type: "power", raises }, intent: "spend-power" }));
}

const MENUS: ByTopic<FeudalAction, Menu> = {
  edge: ({ scene, side }) => edgeMenu(scene, side),
  deploy: ({ scene, side }) => FORMATIONS.map((intent) => ({ action: deployIn(scene, side, intent), intent })),
  hide: (asked, usual) => headedBy("hide", usual, hideouts(asked)),
  arrive: ({ scene, side }, usual) =>
    offer("arrive", [usual, arrivalOf(scene, side, "left"), arrivalOf(scene, side, "right")]),
  heroic: (asked, usual) => headedBy("heroic", usual, heroicCalls(asked)),
  move: ({ scene, model }, usual) => moveMenu(scene, model, usual, false),
  "counter-charge": yesOrNo,
  preach: (asked, usual) => headedBy("preach", usual, curses(asked)),
  shoot: shootMenu,
  dash: ({ scene, model }, usual) => moveMenu(scene, model, usual, true),
  fights: ({ scene }, usual) =>
    headedBy(
      "fights",
      usual,
      offer("fights", [{ type: "fights", fights: splitBy(scene, (_, foe) => woundWorth(foe)) }]),
    ),
  weapon: (asked) => headedBy("weapon", chooseWeapon(asked.scene, asked.model), weapons(asked)),
  blows: ({ scene, task }) => offer("blows", [chooseBlows(scene, task)]),
  push: (asked, usual) => headedBy("push", usual, pushes(asked)),
  fall: yesOrNo,
  reroll: (_asked, usual) =>
    headedBy("reroll", usual, offer("reroll", [{ type: "reroll" }, { type: "reroll", die: 0 }])),
  power: (asked, usual) => headedBy("power", usual, powerSpendings(asked)),
  faith: yesOrNo,
  flee: yesOrNo,
  yield: yesOrNo,
  ransom: yesOrNo,
  escape: yesOrNo,
};

export function menu(scene: Scene, usual: FeudalAction): Menu {
  return forPending(MENUS, scene, usual);
}
