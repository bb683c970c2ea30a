import { LRUCache } from "lru-cache";
import { bestBy } from "../../../arrays/ranking.ts";
import type { Action, Game } from "../../../rules/ruleset.ts";
import type { Decision, GameState } from "../../../state/game-state.ts";
import { Mlp } from "../mlp.ts";
import type { PolicyModel } from "../model.ts";
import type { MoveFeatures } from "./move-feature-source.ts";
import { MOVE_FEATURES, writeMoves } from "./move-features.ts";

/** No menu is so long. */
const MOST_ROWS = 64;

const networks = new LRUCache<string, Mlp>({ max: 8 });

export function moveWidth({ intents }: MoveFeatures): number {
  return MOVE_FEATURES + intents.length;
}

/** Makes the move that a model of version 1 scores highest, among the script's and the rest of the menu. */
export function bestMoveBy(
  model: PolicyModel,
  features: MoveFeatures,
  game: Game,
  view: GameState,
  scripted: Action,
): Action {
  const network = networks.get(model.digest) ?? new Mlp(moveWidth(features), model.policy, MOST_ROWS);
  networks.set(model.digest, network);
  const menu = game.candidates(view);
  const key = JSON.stringify(scripted);
  const same = menu.find(({ action }) => action.type === scripted.type && JSON.stringify(action) === key);
  const rest = menu.filter((candidate) => candidate !== same).slice(0, MOST_ROWS - 1);
  const choices = [same ?? { action: scripted, intent: scripted.type }, ...rest];
  const source = features.sourceOf(game, view);
  const mover = source.scene.state.figures[(view.pending as Decision).figure];
  writeMoves(source, mover, choices, features.intents, network.input, network.width);
  network.run(choices.length);
  return choices[bestBy([...choices.keys()], (row) => network.outputOf(row)) ?? 0].action;
}
