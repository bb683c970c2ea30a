import { isDeepStrictEqual } from "node:util";
import { isOnTable } from "../../dist/table/table.js";

const QUESTIONS = ["flee", "counter-charge", "faith", "yield", "ransom", "fall", "escape"];

export const KINDS = [
  "pick-edge",
  "deploy",
  "deploy: a rider on foot",
  "arrive",
  "hide",
  "heroic: move",
  "heroic: shoot",
  "heroic: fight",
  "heroic: none",
  "tune",
  "move",
  "move: stand up",
  "move: charge",
  "move: dismount",
  "move: mount",
  "move: engage a fallen model",
  "move: engage a standing model by choice",
  "move: leave the table",
  "move: hold",
  "move: done",
  "preach: bless",
  "preach: curse",
  "shoot",
  "shoot: hold",
  "shoot: done",
  "dash",
  "dash: move",
  "dash: hold",
  "fights: usual",
  "fights: another split",
  "weapon: usual",
  "weapon: another",
  "reroll: a die",
  "reroll: none",
  "power: spend",
  "power: keep",
  "blows: at a model",
  "blows: at a mount",
  "push: some",
  "push: none",
  ...QUESTIONS.flatMap((topic) => [`${topic}: yes`, `${topic}: no`]),
];

/** The names whose condition holds. */
function those(conditions) {
  return Object.keys(conditions).filter((kind) => conditions[kind]);
}

export function kindsOf(game, state, action) {
  const { topic } = state.pending;
  const isUsual = () => isDeepStrictEqual(action, game.defaultAction(state));
  switch (action.type) {
    case "deploy":
      return those({ [topic]: true, "deploy: a rider on foot": action.placements.some(({ onFoot }) => onFoot) });
    case "answer":
      return [`${topic}: ${action.yes ? "yes" : "no"}`];
    case "heroic": {
      const calls = those({ [`heroic: ${state.phase}`]: action.figures.length > 0, tune: action.tune !== undefined });
      return calls.length > 0 ? calls : ["heroic: none"];
    }
    case "move":
      return topic === "dash" ? ["dash: move"] : moveKinds(game, state, action);
    case "hold":
    case "done":
      return [`${topic}: ${action.type}`];
    case "preach":
      return [action.target === undefined ? "preach: bless" : "preach: curse"];
    case "fights":
      return [isUsual() ? "fights: usual" : "fights: another split"];
    case "weapon":
      return [isUsual() ? "weapon: usual" : "weapon: another"];
    case "reroll":
      return [action.die === undefined ? "reroll: none" : "reroll: a die"];
    case "power":
      return [action.raises.some((points) => points > 0) ? "power: spend" : "power: keep"];
    case "blows":
      return those({
        "blows: at a model": action.blows.some(({ mount }) => !mount),
        "blows: at a mount": action.blows.some(({ mount }) => mount),
      });
    case "push":
      return [action.figures.length > 0 ? "push: some" : "push: none"];
    default:
      return [action.type];
  }
}

function moveKinds({ battle }, { figures }, { figure, path, charge, dismount, mount, engage = [] }) {
  const kinds = those({
    "move: stand up": figures[figure].stance === "prone",
    "move: charge": charge !== undefined,
    "move: dismount": dismount,
    "move: mount": mount,
    "move: engage a fallen model": engage.some((id) => figures[id].stance !== "standing"),
    "move: engage a standing model by choice": engage.some((id) => figures[id].stance === "standing"),
    "move: leave the table": path.length > 0 && !isOnTable(battle.ground.table, path.at(-1)),
  });
  return kinds.length > 0 ? kinds : ["move"];
}
