import type { ActionOf, RavenfeastAction } from "../../src/games/ravenfeast/rules/action.ts";
import { foesAt } from "../../src/games/ravenfeast/rules/contact.ts";
import type { Topic } from "../../src/games/ravenfeast/rules/kinds.ts";
import type { RavenfeastGame } from "../../src/games/ravenfeast/rules/ruleset.ts";
import type { Scene, State } from "../../src/games/ravenfeast/rules/state.ts";
import { placed } from "../../src/geometry/base.ts";
import { exitsByOwnEdge } from "../../src/rules/edges.ts";
import type { Decision } from "../../src/state/game-state.ts";
import { isOnTable } from "../../src/table/table.ts";
import { type BenchGame, lootTaken, times } from "./bench-game.ts";

const KINDS = {
  edge: ["pick-edge"],
  deploy: ["deploy"],
  arrive: ["deploy"],
  order: ["go first", "go second"],
  dissolve: ["some", "none"],
  move: [
    "move",
    "turn on the spot",
    "into melee",
    "withdraw",
    "leave the table",
    "hold",
    "end-movement",
    "form-wall",
    "join-wall",
    "wall forward",
    "wall back",
    "wall-about",
  ],
  groups: ["usual", "chosen"],
  cast: ["fireball", "paranoia", "teleport a friend", "teleport an enemy", "teleport off the edge", "pass"],
  spears: ["some", "none"],
  shoot: ["shoot", "pass"],
  strike: ["one target", "several targets", "turn to face"],
} as const satisfies Record<Topic, readonly string[]>;

type Kind = (typeof KINDS)[Topic][number];

export const ravenfeast: BenchGame<RavenfeastGame, State, RavenfeastAction> = {
  kinds: KINDS,
  kindsOf,
  prizesTaken: ({ battle }, state, side) => lootTaken({ battle, state }, side),
  bigWarband: {
    leader: { troop: "jarl" },
    followers: [
      ...times(2, { troop: "hirdman" }),
      ...times(3, { troop: "bondi" }),
      ...times(3, { troop: "archer" }),
      ...times(2, { troop: "thrall" }),
      { troop: "rider" },
    ],
  },
};

function kindsOf({ battle }: RavenfeastGame, state: State, action: RavenfeastAction): Kind[] {
  switch (action.type) {
    case "order":
      return [action.goFirst ? "go first" : "go second"];
    case "move":
      return [moveKind({ battle, state }, action)];
    case "wall-move":
      return [action.distance < 0 ? "wall back" : "wall forward"];
    case "dissolve":
    case "spears":
      return [action.figures.length > 0 ? "some" : "none"];
    case "groups":
      return [action.choices.length > 0 ? "chosen" : "usual"];
    case "cast":
      return [spellKind({ battle, state }, action)];
    case "strike": {
      const targets = new Set(action.targets).size > 1 ? "several targets" : "one target";
      return action.face === undefined ? [targets] : [targets, "turn to face"];
    }
    default:
      return [action.type];
  }
}

function moveKind(scene: Scene, { figure: id, path, facing }: ActionOf<"move">): Kind {
  const figure = scene.state.figures[id];
  const end = path.at(-1);
  if (figure.foes.length > 0) return "withdraw";
  if (!end) return "turn on the spot";
  if (exitsByOwnEdge(scene, figure, path)) return "leave the table";
  return foesAt(scene, figure, placed(figure.base, end, facing)).length > 0 ? "into melee" : "move";
}

function spellKind({ battle, state }: Scene, { spell, target, to }: ActionOf<"cast">): Kind {
  if (spell !== "teleport") return spell;
  if (to && !isOnTable(battle.ground.table, to)) return "teleport off the edge";
  return state.figures[target].side === (state.pending as Decision).side ? "teleport a friend" : "teleport an enemy";
}
