import { stageOf, type Tactics } from "../agents/tactics.ts";
import { winProbabilityBy } from "../agents/value/linear.ts";
import type { CommonState } from "../rules/common.ts";
import type { Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import { resultFor } from "../state/outcome.ts";

/** The lines have usually met by the end of this turn's moves. */
const CLASH_TURN = 4;

/** What the fighting does to a side's chance is mostly luck, and partly a strength that the value function misjudged. */
const FIGHTING_COUNTS = 0.25;

/**
 * Judges a game by its opening, with the luck of the dice mostly taken out. That takes half the time of a whole game
 * and has half the noise, but it trusts the value function. So it may steer a search, and must not be reported.
 */
export class Adjudicator {
  /** The first seat's chance of winning, with average luck. It may stray a little outside 0 to 1. */
  chance = 0.5;
  private readonly game: Game;
  private readonly tactics: Tactics;
  private last = { stage: 1, chance: 0.5, haveMoved: false };

  constructor(game: Game, tactics: Tactics) {
    this.game = game;
    this.tactics = tactics;
  }

  /** To be shown each state of the game in turn. */
  hasSeenEnough(state: GameState): boolean {
    const { game, tactics, last } = this;
    const { pending } = state;
    const stage = stageOf(tactics, state);
    if (stage === last.stage && pending.kind !== "over") return false;
    const chance =
      pending.kind === "over"
        ? resultFor(0, pending)
        : winProbabilityBy(tactics.weights, tactics.positionFeatures(game, state));
    this.chance += (chance - last.chance) * (last.haveMoved ? FIGHTING_COUNTS : 1);
    this.last = { stage, chance, haveMoved: tactics.haveMoved(state) };
    return (
      this.last.haveMoved && state.turn >= CLASH_TURN && (state as CommonState).terms.some(({ losses }) => losses > 0)
    );
  }
}
