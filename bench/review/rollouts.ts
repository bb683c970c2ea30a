// What a move costs under good play. Scripts may fail to mend what a better player would.

import { mean, range } from "d3-array";
import { makerFor } from "../../src/agents/catalogue.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { moduleOf } from "../../src/games/index.ts";
import { meterFor, THROWS } from "../../src/play/luck.ts";
import type { Action, Game } from "../../src/rules/ruleset.ts";
import type { Decision, GameState } from "../../src/state/game-state.ts";
import { resultFor } from "../../src/state/outcome.ts";
import { rollDice, seededRandom } from "../../src/state/random.ts";
import { forBoth } from "../../src/state/side.ts";

const ROLLOUTS = 40;

/** How much less one move scores than another when `policy` plays the game out, with luck taken out. */
export function rolledOutCost(game: Game, state: GameState, move: Action, other: Action): number {
  const { ruleset } = game.setup.scenario;
  const engine = moduleOf(ruleset);
  const maker = makerFor(engine, parseAgent("policy", ruleset));
  function firstSeatsResult(first: Action, seed: number): number {
    const dice = seededRandom(seed);
    const agents = forBoth((side) => maker({ game, side, random: seededRandom(seed), now: () => 0 }));
    const meter = meterFor(game, engine.tactics, ["policy", "policy"], THROWS.quick, seed);
    let now = game.apply(state, first);
    for (let { pending } = now; pending.kind !== "over"; { pending } = now) {
      const before = now;
      let action: Action | undefined;
      if (pending.kind === "roll") now = game.roll(now, rollDice(dice, pending.dice));
      else {
        // Built-in agents answer at once.
        action = agents[pending.side].decide(game.view(now, pending.side)) as Action;
        now = game.apply(now, action);
      }
      meter.step(before, action, now);
    }
    return resultFor(0, game.outcome(now)) - meter.total;
  }
  const lost = mean(range(ROLLOUTS), (seed) => firstSeatsResult(other, seed) - firstSeatsResult(move, seed)) ?? 0;
  return (state.pending as Decision).side === 0 ? lost : -lost;
}
