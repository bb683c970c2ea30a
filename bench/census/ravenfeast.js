import { foesAt } from "../../dist/games/ravenfeast/rules/contact.js";
import { placed } from "../../dist/geometry/base.js";
import { exitsByOwnEdge } from "../../dist/rules/edges.js";
import { isOnTable } from "../../dist/table/table.js";

export const KINDS = [
  "pick-edge",
  "deploy",
  "order: go first",
  "order: go second",
  "move",
  "move: turn on the spot",
  "move: into melee",
  "move: withdraw",
  "move: leave the table",
  "hold",
  "end-movement",
  "wall: form",
  "wall: join",
  "wall: forward",
  "wall: back",
  "wall: about",
  "wall: dissolve",
  "wall: keep",
  "groups: usual",
  "groups: chosen",
  "cast: fireball",
  "cast: paranoia",
  "cast: teleport a friend",
  "cast: teleport an enemy",
  "cast: teleport off the edge",
  "cast: pass",
  "spears: declare",
  "spears: none",
  "shoot",
  "shoot: pass",
  "strike: one target",
  "strike: several targets",
  "strike: turn to face",
];

export function kindsOf({ battle }, state, action) {
  switch (action.type) {
    case "order":
      return [action.goFirst ? "order: go first" : "order: go second"];
    case "move":
      return [moveKind({ battle, state }, action)];
    case "form-wall":
      return ["wall: form"];
    case "join-wall":
      return ["wall: join"];
    case "wall-move":
      return [action.distance < 0 ? "wall: back" : "wall: forward"];
    case "wall-about":
      return ["wall: about"];
    case "dissolve":
      return [action.figures.length > 0 ? "wall: dissolve" : "wall: keep"];
    case "groups":
      return [action.choices.length > 0 ? "groups: chosen" : "groups: usual"];
    case "cast":
      return [`cast: ${spellKind({ battle, state }, action)}`];
    case "pass":
      return [`${state.pending.topic}: pass`];
    case "spears":
      return [action.figures.length > 0 ? "spears: declare" : "spears: none"];
    case "strike":
      return [
        new Set(action.targets).size > 1 ? "strike: several targets" : "strike: one target",
        ...(action.face === undefined ? [] : ["strike: turn to face"]),
      ];
    default:
      return [action.type];
  }
}

function moveKind(scene, { figure: id, path, facing }) {
  const figure = scene.state.figures[id];
  if (figure.foes.length > 0) return "move: withdraw";
  if (path.length === 0) return "move: turn on the spot";
  if (exitsByOwnEdge(scene, figure, path)) return "move: leave the table";
  return foesAt(scene, figure, placed(figure.base, path.at(-1), facing)).length > 0 ? "move: into melee" : "move";
}

function spellKind({ battle, state }, { spell, target, to }) {
  if (spell !== "teleport") return spell;
  if (!isOnTable(battle.ground.table, to)) return "teleport off the edge";
  return state.figures[target].side === state.pending.side ? "teleport a friend" : "teleport an enemy";
}
