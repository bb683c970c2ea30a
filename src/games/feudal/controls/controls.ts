import { enemiesOf } from "../../../rules/figures.ts";
import type { Decision } from "../../../state/game-state.ts";
import type { Controls } from "../../common/controls.ts";
import { rankedShots } from "../ai/menu/firing.ts";
import { moverFor } from "../ai/menu/mover.ts";
import type { ActionOf, FeudalAction } from "../rules/action.ts";
import type { Purpose, Topic } from "../rules/kinds.ts";
import { hasLine } from "../rules/line-of-shot.ts";
import { isMounted, isReady } from "../rules/models.ts";
import { canMove } from "../rules/movement.ts";
import type { FeudalGame } from "../rules/ruleset.ts";
import { weaponFault } from "../rules/shooting.ts";
import type { Model, Scene, State } from "../rules/state.ts";
import { ARMOURY } from "./armoury.ts";
import { cardOf } from "./cards.ts";
import { wordsFor } from "./choice-words.ts";
import { draggedMove } from "./dragging.ts";
import { factsOf } from "./facts.ts";
import { aimsAt, formOf } from "./forms.ts";
import { glossaryOf } from "./glossary.ts";
import { oddsOf, shotOdds } from "./odds.ts";
import { CONDITIONS, questionOf, ROLLS, TOPICS } from "./prompts.ts";
import { FIGHTS, restOfAttack, resultWords } from "./results.ts";
import { scenarioFields } from "./scenario-fields.ts";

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

function shotAllowance(scene: Scene, model: Model): number | undefined {
  const { budget } = moverFor(scene, model);
  const allowances = model.profile.missiles
    .filter((arm) => !weaponFault(model, arm))
    .map(({ effects }) =>
      effects.cannotMoveAndShoot ? 0 : effects.halfMoveToShoot ? budget * (0.5 - model.spent) : budget,
    );
  return allowances.length > 0 ? Math.max(...allowances) : undefined;
}

function shotsOf(scene: Scene, shooter: Model): ReturnType<Controls["shotsOf"]> {
  if (!isReady(shooter) || shooter.foes.length > 0) return [];
  return rankedShots(scene, shooter, Infinity).flatMap(({ action }) => {
    const odds = shotOdds(scene, action);
    return odds ? { target: action.target, odds } : [];
  });
}

function targetsOf(action: FeudalAction): number[] {
  if (action.type === "blows") return action.blows.map(({ target }) => target);
  return "target" in action && action.target !== undefined ? [action.target] : [];
}

export const feudalControls: Controls<FeudalGame, State, FeudalAction, Topic, Purpose> = {
  armoury: ARMOURY,
  scenarioFields,
  glossary: glossaryOf,
  options: {},
  minorChoices: ["Power", "Faith", "pushes"],
  cardOf({ battle }, { figures }, id) {
    const { profile, mount, wounds, pluck, power, faith } = figures[id];
    const ridden = isMounted(figures[id]) ? battle.profiles[mount] : undefined;
    return cardOf(profile, ridden, battle.data, { wounds, pluck, power, faith });
  },
  factsOf,
  canSee: ({ battle }, state, id, other) => hasLine({ battle, state }, state.figures[id], state.figures[other]),

  topics: TOPICS,
  questionOf: ({ battle }, state) => questionOf({ battle, state }),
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
  shotAllowance: ({ battle }, state, id) => shotAllowance({ battle, state }, state.figures[id]),
  shotsOf: ({ battle }, state, id) => shotsOf({ battle, state }, state.figures[id]),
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
