import { makerFor } from "../../src/agents/catalogue.ts";
import { loadModel } from "../../src/files/models.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { moduleOf } from "../../src/games/index.ts";
import type { Action, Game } from "../../src/rules/ruleset.ts";
import type { GameState } from "../../src/state/game-state.ts";
import { seededRandom } from "../../src/state/random.ts";
import type { Side } from "../../src/state/side.ts";
import type { StagedGame } from "../support/staging.ts";

export function agentAt(game: Game, side: Side, spec: string, seed = 1, now = () => 0) {
  return makerFor(
    moduleOf(game.setup.scenario.ruleset),
    parseAgent(spec, game.setup.scenario.ruleset, loadModel),
  )({
    game,
    side,
    now,
    random: seededRandom(seed),
  });
}

/** Lets an agent make a side's decisions on one topic for the rest of a phase. All else is played quietly. */
export function letDecide<S extends GameState, A extends Action>(
  table: StagedGame<S, A, Game<S, A>>,
  side: Side,
  topic: string,
  seed: number,
  spec = "mcts",
) {
  const agent = agentAt(table.game, side, spec, seed);
  const isDue = ({ pending }: GameState) =>
    pending.kind === "decision" && pending.side === side && pending.topic === topic;
  table.skipTo(`a "${topic}" decision`, () => isDue(table.state));
  const { phase, turn } = table.state;
  const choices = [];
  while (table.state.phase === phase && table.state.turn === turn && table.state.pending.kind !== "over") {
    if (isDue(table.state)) {
      const action = agent.decide(table.game.view(table.state, side)) as A;
      choices.push({ action, why: agent.explain?.() });
      table.apply(action);
    } else table.playQuietly();
  }
  return choices;
}
