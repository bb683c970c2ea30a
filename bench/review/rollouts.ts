// What a move costs under good play. Scripts may fail to mend what a better player would.

import { makerFor } from "../../src/agents/catalogue.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { moduleOf } from "../../src/games/index.ts";
import { playGame } from "../../src/play/driver.ts";
import { meterFor, THROWS } from "../../src/play/luck.ts";
import type { Action, Game } from "../../src/rules/ruleset.ts";
import type { Decision, GameState } from "../../src/state/game-state.ts";
import { resultFor } from "../../src/state/outcome.ts";
import { rollDice, seededRandom } from "../../src/state/random.ts";
import { forBoth } from "../../src/state/side.ts";

const ROLLOUTS = 40;

/** How much less one move scores than another when `policy` plays the game out, with luck taken out. */
export async function rolledOutCost(game: Game, state: GameState, move: Action, other: Action): Promise<number> {
  const { ruleset } = game.setup.scenario;
  const engine = moduleOf(ruleset);
  const maker = makerFor(engine, parseAgent("policy", ruleset));
  async function firstSeatsResult(first: Action, seed: number): Promise<number> {
    const dice = seededRandom(seed);
    const agents = forBoth((side) => maker({ game, side, random: seededRandom(seed), now: () => 0 }));
    const meter = meterFor(game, engine.tactics, ["policy", "policy"], THROWS.quick, seed);
    const end = await playGame(
      game,
      { agents, roll: (roll) => rollDice(dice, roll.dice) },
      { from: game.apply(state, first), onStep: (...step) => meter.step(...step) },
    );
    return resultFor(0, game.outcome(end.state)) - meter.total;
  }
  let total = 0;
  for (let seed = 0; seed < ROLLOUTS; seed++)
    total += (await firstSeatsResult(other, seed)) - (await firstSeatsResult(move, seed));
  const lost = total / ROLLOUTS;
  return (state.pending as Decision).side === 0 ? lost : -lost;
}
