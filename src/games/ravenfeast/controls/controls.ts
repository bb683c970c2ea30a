import { meanPoint } from "../../../geometry/point.ts";
import { enemiesOf, figuresOf } from "../../../rules/figures.ts";
import type { RosterEntry } from "../../../rules/ruleset.ts";
import type { GameEvent } from "../../../state/event.ts";
import type { Decision } from "../../../state/game-state.ts";
import { inches } from "../../../text/words.ts";
import type { Controls } from "../../common/controls.ts";
import { termOf } from "../../common/glossary.ts";
import { fateClauses, joinClauses, woundWords } from "../../common/result-words.ts";
import { rankedCastings } from "../ai/menu/spells.ts";
import { formWallToward } from "../ai/menu/walls.ts";
import { smallGroups } from "../ai/script/survival.ts";
import type { FormWall, RavenfeastAction } from "../rules/action.ts";
import { allowance, allowanceToShoot } from "../rules/figure-move.ts";
import { inShieldwall } from "../rules/figures.ts";
import type { Purpose, Topic } from "../rules/kinds.ts";
import { hasMoveToMake } from "../rules/movement.ts";
import { OPTIONAL_RULES } from "../rules/options.ts";
import type { RavenfeastGame } from "../rules/ruleset.ts";
import { mayShootOrCast, shotFault } from "../rules/shooting.ts";
import { canSee } from "../rules/sight.ts";
import type { Figure, Scene, State } from "../rules/state.ts";
import { membersOf } from "../rules/wall.ts";
import { wallPace } from "../rules/wall-moving.ts";
import { ARMOURY } from "./armoury.ts";
import { draggedMove } from "./dragging.ts";
import { factsOf } from "./facts.ts";
import { formOf, teleport, teleportable } from "./forms.ts";
import { cardOf, glossaryOf } from "./glossary.ts";
import { oddsOf, shotOdds } from "./odds.ts";
import { CONDITIONS, ROLLS, TOPICS } from "./prompts.ts";

/** A wall of some figures: as they stand if that will do, and otherwise drawn up to face the enemy. */
function wallOrders(game: RavenfeastGame, state: State, ids: readonly number[]): FormWall[] {
  const scene = { battle: game.battle, state };
  const standing: FormWall = { type: "form-wall", figures: ids, strides: [] };
  if (!game.check(state, standing)) return [standing];
  const shields = ids.map((id) => state.figures[id]);
  const drawnUp = formWallToward(scene, shields, meanPoint(enemiesOf(scene, shields[0]).map(({ base }) => base)), 0);
  return [drawnUp ?? standing];
}

function furtherChoices(scene: Scene): RavenfeastAction[] {
  const { topic, side, figure: id } = scene.state.pending as Decision;
  const figure = scene.state.figures[id];
  switch (topic) {
    case "shoot":
      return [
        ...enemiesOf(scene, figure).map(({ id: target }) => ({ type: "shoot", target }) as const),
        { type: "pass" },
      ];
    case "cast":
      return rankedCastings(scene, figure).map(({ action }) => action);
    case "groups":
      return [{ type: "groups", choices: smallGroups(scene, side) }];
    case "spears":
      return [{ type: "spears", figures: [] }];
    default:
      return [];
  }
}

function shotsOf(scene: Scene, shooter: Figure): ReturnType<Controls["shotsOf"]> {
  if (shooter.profile.shooting === 0 || !mayShootOrCast(shooter)) return [];
  return enemiesOf(scene, shooter)
    .filter((target) => !shotFault(scene, shooter, target))
    .map((target) => ({ target: target.id, odds: shotOdds(scene, shooter, target) }));
}

function resultWords(roster: readonly RosterEntry[], events: readonly GameEvent[]): string {
  const isSung = events.some((event) => event.type === "condition" && event.condition === "song");
  const fates = fateClauses(roster, events, (own) => {
    const wound = own.findLast((event) => event.type === "wounded");
    return wound ? [woundWords(wound.woundsLeft)] : [];
  });
  return joinClauses(isSung ? ["a death worthy of a song", ...fates] : fates);
}

export const ravenfeastControls: Controls<RavenfeastGame, State, RavenfeastAction, Topic, Purpose> = {
  armoury: ARMOURY,
  scenarioFields: () => ({ scenario: [], seat: [] }),
  glossary: glossaryOf,
  options: Object.fromEntries(Object.entries(OPTIONAL_RULES).map(([option, rule]) => [option, termOf(rule)])),
  minorChoices: ["groups"],
  cardOf: ({ battle }, { figures }, id) => cardOf(figures[id].profile, battle.data, figures[id].wounds),
  factsOf: (_game, { figures }, id) => factsOf(figures[id]),
  canSee: ({ battle }, state, id, other) => canSee({ battle, state }, state.figures[id], state.figures[other]),

  topics: TOPICS,
  furtherChoices: ({ battle }, state) => furtherChoices({ battle, state }),
  formOf,
  sending: {
    help: ({ battle: { data } }) =>
      `To teleport a ringed figure, drag it: a friend ${inches(data.magic.teleportFriend)} at most, a foe ${inches(data.magic.teleportEnemy)}. It works on ${data.magic.roll} or less, and a foe may resist.`,
    who: ({ battle }, state) => teleportable({ battle, state }),
    action: teleport,
  },
  targetsOf: (action) => ("targets" in action ? action.targets : "target" in action ? [action.target] : []),
  oddsOf,
  reveals: (event) => event.type === "marker" && event.change === "carried-off",

  movers: ({ battle }, state) =>
    figuresOf({ battle, state }, (state.pending as Decision).side)
      .filter((figure) => hasMoveToMake({ battle, state }, figure))
      .map((figure) => ({
        figure: figure.id,
        allowance: inShieldwall(figure) ? wallPace(membersOf({ battle, state }, figure)) : allowance(figure),
      })),
  draggedMove: ({ battle }, state, drag) => draggedMove({ battle, state }, drag),
  shotAllowance: (_game, { figures }, id) =>
    figures[id].profile.missileRange > 0 && mayShootOrCast(figures[id]) ? allowanceToShoot(figures[id]) : undefined,
  shotsOf: ({ battle }, state, id) => shotsOf({ battle, state }, state.figures[id]),
  hold: (figure) => ({ type: "hold", figure }),
  endMoves: () => ({ type: "end-movement" }),
  jointOrders: wallOrders,
  moveOf: (action) =>
    "path" in action || action.type === "wall-move" ? { figure: action.figure, isAlone: "path" in action } : undefined,

  conditions: CONDITIONS,
  rolls: ROLLS,
  resultWords,
  restOfAttack: ({ agenda }) => agenda,
};
