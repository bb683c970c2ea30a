import {
  COMMON_FORMATIONS,
  COMMON_MOVES,
  type IntentWords,
  nameForDecidingSide,
  purposeOfDeployment,
  purposeOfMove,
} from "../../../agents/intents.ts";
import { enemiesOf, inMelee, nearestTo } from "../../../rules/figures.ts";
import type { Candidate } from "../../../rules/ruleset.ts";
import { type Decision, NONE } from "../../../state/game-state.ts";
import { isOnTable } from "../../../table/table.ts";
import type { ActionOf, FeudalAction, Move } from "../rules/action.ts";
import { engagesAll, inReach } from "../rules/engagement.ts";
import { baseOn, willEngage } from "../rules/move-rules.ts";
import type { Hand, Model, Scene } from "../rules/state.ts";
import type { Question } from "../rules/task.ts";

const MOVE_WORDS: IntentWords = {
  ...COMMON_MOVES,
  "carry-off": "makes for home with the prize",
  "follow-guards": "follows the guards",
  "go-round": "goes round the melee",
  "line-up-charge": "lines up a charge",
  remount: "goes to remount",
  search: "goes to look for the captive",
};

const FORMATION_WORDS: IntentWords = { ...COMMON_FORMATIONS, ring: "in a ring" };

type Menu = readonly Candidate<FeudalAction>[];

/** For each question, what yes and no mean. */
const ANSWERS: Readonly<Record<Question["topic"], readonly [string, string]>> = {
  flee: ["Give up the field", "Stay, and test the warband's Pluck"],
  "counter-charge": ["meets the charge with a charge", "stands to take the charge"],
  faith: ["trusts to Faith against the wound", "takes the wound, and keeps his Faith"],
  yield: ["offers to yield", "fights on"],
  ransom: ["is taken for ransom", "is given no quarter"],
  fall: ["drops off the edge, to get away", "keeps his footing"],
  escape: ["tries to escape", "stays with his guards"],
};

function purposeOfModelMove(scene: Scene, menu: Menu, model: Model, move: Move): string {
  const end = baseOn(model, move, move.path.at(-1) ?? model.base);
  if (!isOnTable(scene.battle.ground.table, end)) return "gets away with the prize";
  if (move.charge !== undefined) return `charges ${nameForDecidingSide(scene, move.charge)} with the lance`;
  if (move.mount) return "remounts";
  const met = enemiesOf(scene, model).filter(
    (enemy) =>
      move.engage?.includes(enemy.id) ||
      (willEngage(model, move) && engagesAll(enemy) && inReach(scene, end, enemy.base)),
  );
  const target = nearestTo(end, met);
  if (!target) return move.path.length === 0 ? "stands up" : purposeOfMove(MOVE_WORDS, menu, scene, model, end);
  const name = nameForDecidingSide(scene, target.id);
  if (target.marker !== NONE) return `attacks ${name}, to hold up the loot`;
  if (inMelee(target)) return `gangs up on ${name}`;
  if (target.stance !== "standing") return `attacks ${name}, who is down`;
  return target.profile.missiles.length > 0 ? `attacks ${name}, to stop the shooting` : `attacks ${name}`;
}

function purposeOfHeroic(scene: Scene, { figures, tune }: ActionOf<"heroic">): string {
  const named = (id: number): string => nameForDecidingSide(scene, id);
  if (tune !== undefined) return `${named(tune)} plays a march, so that those near him move first`;
  if (figures.length === 0) return "Keep the heroes' Power";
  const gain = scene.state.phase === "fight" ? "to win a fight and move on" : `to ${scene.state.phase} first`;
  return `${figures.map(named).join(" and ")} spends Power ${gain}`;
}

function handOf({ state }: Scene, model: Model): Hand | undefined {
  return state.hands.find(({ figure }) => figure === model.id);
}

function purposeOfRaises(dice: readonly number[], raises: readonly number[]): string {
  const raised = raises.flatMap((points, die) => (points > 0 ? `a ${dice[die]} into a ${dice[die] + points}` : []));
  return raised.length === 0 ? "keeps his Power" : `spends Power to make ${raised.join(" and ")}`;
}

function purposeOfModelAction(scene: Scene, menu: Menu, model: Model, action: FeudalAction): string {
  const named = (id: number): string => nameForDecidingSide(scene, id);
  switch (action.type) {
    case "move":
      return purposeOfModelMove(scene, menu, model, action);
    case "shoot":
      return `shoots at ${named(action.target)}${model.profile.missiles.length > 1 ? ` with the ${action.weapon}` : ""}`;
    case "dash":
      return "runs on instead of shooting";
    case "preach":
      return action.target === undefined ? "blesses his friends" : `curses ${named(action.target)}`;
    case "weapon":
      return `fights with the ${action.weapon}`;
    case "reroll":
      return action.die === undefined ? "keeps his dice" : `re-rolls the ${handOf(scene, model)?.dice[action.die]}`;
    case "power":
      return purposeOfRaises(handOf(scene, model)?.dice ?? [], action.raises);
    case "blows":
      return `strikes ${[...new Set(action.blows.map(({ target, mount }) => named(target) + (mount ? "'s mount" : "")))].join(" and ")}`;
    case "push":
      return action.figures.length === 0
        ? "keeps the loser where he is"
        : `pushes back ${action.figures.map(named).join(" and ")}`;
    default:
      if (scene.state.phase === "shoot") return "holds fire";
      return model.profile.missiles.length > 0 && !inMelee(model) ? "stands still, ready to shoot" : "stands fast";
  }
}

/** What an action is for, in a player's words. */
export function purposeOf(scene: Scene, menu: Menu, action: FeudalAction): string {
  const { topic, figure } = scene.state.pending as Decision;
  const model: Model | undefined = scene.state.figures[figure];
  const subject = model ? `${nameForDecidingSide(scene, model.id).replace(/^the enemy/, "The enemy")} ` : "";
  switch (action.type) {
    case "answer":
      return subject + ANSWERS[topic as Question["topic"]][action.yes ? 0 : 1];
    case "pick-edge":
      return `Take the ${action.edge} edge`;
    case "deploy":
      return purposeOfDeployment(FORMATION_WORDS, menu, action);
    case "hide":
      return `Hide the captive in building ${action.building + 1}`;
    case "heroic":
      return purposeOfHeroic(scene, action);
    case "fights":
      return `Split the melee into ${action.fights.length} fights`;
    default:
      return model ? subject + purposeOfModelAction(scene, menu, model, action) : "Leave the rest where they stand";
  }
}
