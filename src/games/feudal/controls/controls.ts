import { enemiesOf } from "../../../rules/figures.ts";
import type { Decision } from "../../../state/game-state.ts";
import { capitalised, inches, spelledOut } from "../../../text/words.ts";
import type { Armoury, Controls } from "../../common/controls.ts";
import { rankedShots } from "../ai/menu/firing.ts";
import { moverFor } from "../ai/menu/mover.ts";
import { EQUIPMENT_ENTRIES } from "../rules/abilities/equipment.ts";
import { SKILL_ENTRIES } from "../rules/abilities/skills.ts";
import { WEAPON_RULE_ENTRIES } from "../rules/abilities/weapon-rules.ts";
import type { ActionOf, FeudalAction } from "../rules/action.ts";
import { EQUIPMENT } from "../rules/armoury.ts";
import { STOCK_DATA } from "../rules/data.ts";
import type { Purpose, Topic } from "../rules/kinds.ts";
import { isMounted } from "../rules/models.ts";
import { canMove } from "../rules/movement.ts";
import type { FeudalGame } from "../rules/ruleset.ts";
import { SKILLS } from "../rules/skills.ts";
import type { Scene, State } from "../rules/state.ts";
import { wordsFor } from "./choice-words.ts";
import { draggedMove } from "./dragging.ts";
import { aimsAt, formOf } from "./forms.ts";
import { oddsOf } from "./odds.ts";
import { CONDITIONS, ROLLS, TOPICS } from "./prompts.ts";
import { FIGHTS, restOfAttack, resultWords } from "./results.ts";

function moversOf(scene: Scene): number[] {
  const { agenda, figures } = scene.state;
  if (agenda?.task.kind === "dash") return [agenda.task.figure];
  return agenda?.task.kind === "move" ? agenda.task.order.filter((id) => canMove(scene, figures[id])) : [];
}

function furtherChoices(game: FeudalGame, state: State): FeudalAction[] {
  const scene = { battle: game.battle, state };
  const model = state.figures[(state.pending as Decision).figure];
  const task = state.agenda?.task;
  switch (task?.kind) {
    case "shoot":
      return rankedShots(scene, model, Infinity).map(({ action }) => action);
    case "preach":
      return enemiesOf(scene, model).map(({ id }) => ({ type: "preach", target: id }));
    case "reroll":
      return state.hands[task.hand].dice.map((_, die) => ({ type: "reroll", die }));
    case "blows": {
      const { blows } = game.defaultAction(state) as ActionOf<"blows">;
      return aimsAt(state, task.losers).map((aim) => ({
        type: "blows",
        blows: blows.map(({ by }) => ({ by, ...aim })),
      }));
    }
    default:
      return [];
  }
}

function statsOf({ battle }: FeudalGame, { figures }: State, id: number): string {
  const { profile, power, faith, pluck, mount } = figures[id];
  const riding = isMounted(figures[id]) ? `${inches(battle.profiles[mount].move)} mounted, ` : "";
  const stores = [...(profile.power > 0 ? [`Power ${power}`] : []), ...(profile.faith > 0 ? [`Faith ${faith}`] : [])];
  const kit = [
    ...[...profile.arms, ...profile.missiles].map(({ name }) => name),
    ...(profile.shield ? ["shield"] : []),
    ...profile.skills,
  ];
  const line = [
    `Move ${riding}${inches(profile.move)}${riding && " on foot"}`,
    `Fighting ${profile.fighting}+`,
    `Attacks ${profile.attacks}`,
    `Grit ${profile.grit}`,
    `Pluck ${pluck}`,
  ];
  return `${[...line, ...stores].join(", ")}; ${kit.map(spelledOut).join(", ")}`;
}

function rulesOf(_game: FeudalGame, { figures }: State, id: number): ReturnType<Controls["rulesOf"]> {
  const { arms, missiles, shield, skills } = figures[id].profile;
  const weapons = [...arms, ...missiles].map(({ name, strength, range, rules }) => {
    const numbers = `Strength ${strength}${range > 0 ? `, to ${inches(range)}` : ""}.`;
    const entries = rules.map((rule) => WEAPON_RULE_ENTRIES[rule]);
    const told = entries.filter(({ effects }) => Object.keys(effects).length > 0).map(({ description }) => description);
    return { name: capitalised(spelledOut(name)), description: [numbers, ...told].join(" ") };
  });
  const others = [...(shield ? [EQUIPMENT_ENTRIES.shield] : []), ...skills.map((skill) => SKILL_ENTRIES[skill])];
  return [...weapons, ...others.map(({ name, description }) => ({ name, description }))];
}

function targetsOf(action: FeudalAction): number[] {
  if (action.type === "blows") return action.blows.map(({ target }) => target);
  return "target" in action && action.target !== undefined ? [action.target] : [];
}

const ARMOURY: Armoury = {
  troops: Object.fromEntries(Object.entries(STOCK_DATA.lists).map(([list, { troops }]) => [list, Object.keys(troops)])),
  numbers: {},
  kit: { gear: [...Object.keys(STOCK_DATA.weapons), ...EQUIPMENT], skills: SKILLS },
  innate: {},
};

export const feudalControls: Controls<FeudalGame, State, FeudalAction, Topic, Purpose> = {
  armoury: ARMOURY,
  optionNames: {},
  minorChoices: ["Power", "Faith", "pushes"],
  statsOf,
  rulesOf,

  topics: TOPICS,
  furtherChoices,
  formOf,
  wordsFor,
  targetsOf,
  oddsOf,
  reveals: (event) =>
    (event.type === "declared" && event.act === "search") ||
    (event.type === "marker" && event.change === "carried-off"),

  movers: ({ battle }, state) =>
    moversOf({ battle, state }).map((figure) => ({
      figure,
      allowance: moverFor({ battle, state }, state.figures[figure]).budget,
    })),
  draggedMove: ({ battle }, state, drag) => draggedMove({ battle, state }, drag),
  hold: (figure) => ({ type: "hold", figure }),
  endMoves({ pending }) {
    const { topic, figure } = pending as Decision;
    return topic === "dash" ? { type: "hold", figure } : { type: "done" };
  },
  jointOrders: () => [],
  moveOf: (action) => (action.type === "move" ? { figure: action.figure, isAlone: true } : undefined),

  conditions: CONDITIONS,
  rolls: ROLLS,
  resultWords,
  restOfAttack,
  fights: FIGHTS,
};
