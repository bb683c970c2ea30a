import { meanPoint } from "../../../geometry/point.ts";
import { enemiesOf, figuresOf } from "../../../rules/figures.ts";
import type { RosterEntry } from "../../../rules/ruleset.ts";
import type { GameEvent } from "../../../state/event.ts";
import type { Decision } from "../../../state/game-state.ts";
import { inches } from "../../../text/words.ts";
import type { Controls } from "../../common/controls.ts";
import { fateClauses, joinClauses, woundWords } from "../../common/result-words.ts";
import { rankedCastings } from "../ai/menu/spells.ts";
import { formWallToward } from "../ai/menu/walls.ts";
import { smallGroups } from "../ai/script/survival.ts";
import type { FormWall, RavenfeastAction } from "../rules/action.ts";
import { TRAITS } from "../rules/data.ts";
import { allowance } from "../rules/figure-move.ts";
import { inShieldwall } from "../rules/figures.ts";
import type { Purpose, Topic, Wording } from "../rules/kinds.ts";
import { hasMoveToMake } from "../rules/movement.ts";
import { OPTIONAL_RULES } from "../rules/options.ts";
import type { RavenfeastGame } from "../rules/ruleset.ts";
import { SPELL_RULES } from "../rules/spells.ts";
import type { Scene, State } from "../rules/state.ts";
import { TRAIT_RULES } from "../rules/traits.ts";
import { membersOf } from "../rules/wall.ts";
import { wallPace } from "../rules/wall-moving.ts";
import { ARMOURY } from "./armoury.ts";
import { draggedMove } from "./dragging.ts";
import { formOf, teleport, teleportable } from "./forms.ts";
import { oddsOf } from "./odds.ts";
import { CONDITIONS, ROLLS, TOPICS } from "./prompts.ts";

/** A wall of some figures: as they stand if that will do, and otherwise drawn up to face the enemy. */
function wallOrders(game: RavenfeastGame, state: State, ids: readonly number[]): FormWall[] {
  const scene = { battle: game.battle, state };
  const standing: FormWall = { type: "form-wall", figures: ids, strides: [] };
  if (!game.check(state, standing)) return [standing];
  const shields = ids.map((id) => state.figures[id]);
  const drawnUp = formWallToward(scene, shields, meanPoint(enemiesOf(scene, shields[0]).map(({ base }) => base)), 0);
  return drawnUp ? [drawnUp] : [];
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

function statsOf(_game: RavenfeastGame, { figures }: State, id: number): string {
  const { profile } = figures[id];
  const { move, shooting, range, melee, attacks, armour, morale } = profile;
  const abilities = [...TRAITS.filter((trait) => profile[trait]), ...profile.spells];
  const missiles = shooting > 0 ? [`Shooting ${shooting} to ${inches(range)}`] : [];
  const line = [
    `Move ${inches(move)}`,
    ...missiles,
    `Melee ${melee}`,
    `Attacks ${attacks}`,
    `Armour ${armour}`,
    `Morale ${morale}`,
  ].join(", ");
  return abilities.length > 0 ? `${line}; ${abilities.join(", ")}` : line;
}

function rulesOf(_game: RavenfeastGame, { figures }: State, id: number): Wording[] {
  const { profile } = figures[id];
  return [
    ...TRAITS.filter((trait) => profile[trait]).map((trait) => TRAIT_RULES[trait]),
    ...profile.spells.map((spell) => SPELL_RULES[spell]),
  ].map(({ name, description }) => ({ name, description }));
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
  optionNames: Object.fromEntries(Object.entries(OPTIONAL_RULES).map(([option, { name }]) => [option, name])),
  minorChoices: ["groups"],
  statsOf,
  rulesOf,

  topics: TOPICS,
  furtherChoices: ({ battle }, state) => furtherChoices({ battle, state }),
  formOf,
  sending: {
    help: "To teleport a ringed figure, drag it to its new place.",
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
