import type { GameRecord, Step } from "../formats/record.ts";
import type { Input } from "../play/driver.ts";
import { startRecord } from "../play/recorder.ts";
import type { Game } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import type { GameState, Roll } from "../state/game-state.ts";
import { deriveSeed, rollDice, seededRandom } from "../state/random.ts";
import type { Both } from "../state/side.ts";

/** The state that a legal input leads to, and what happens on the way. */
export function stateAfter(game: Game, state: GameState, input: Input): { state: GameState; events: GameEvent[] } {
  const events: GameEvent[] = [];
  const listener = (event: GameEvent): void => void events.push(event);
  if ("nudge" in input) return { state: game.nudge(state, input.nudge, listener), events };
  if ("dice" in input) return { state: game.roll(state, input.dice, listener), events };
  return { state: game.apply(state, input.action, listener), events };
}

/** A game in progress, with every state that it has been in, so that it can be taken back. */
export class GameHistory {
  readonly game: Game;
  readonly seed: number;
  readonly agents: Both<string>;
  readonly steps: Step[] = [];
  private readonly states: GameState[];
  private readonly blank: GameRecord;

  constructor(game: Game, seed: number, agents: Both<string>) {
    this.game = game;
    this.seed = seed;
    this.agents = agents;
    const recorder = startRecord(game, { seed, agents });
    this.states = [game.start(recorder.event)];
    this.blank = recorder.finish({});
  }

  get state(): GameState {
    return this.states[this.steps.length];
  }

  /** The state before a step. */
  stateAt(step: number): GameState {
    return this.states[step];
  }

  get record(): GameRecord {
    const outcome = this.state.pending.kind === "over" ? this.game.outcome(this.state) : undefined;
    return { ...this.blank, steps: [...this.steps], outcome };
  }

  /** Plays an input that is known to be legal. */
  play(input: Input): void {
    const { state, events } = stateAfter(this.game, this.state, input);
    this.states.push(state);
    this.steps.push({ ...input, events });
  }

  /** The dice follow from the seed and the number of rolls so far, so reloading the page gets nobody another throw. */
  roll(): void {
    const rolls = this.steps.filter((step) => "dice" in step).length;
    const random = seededRandom(deriveSeed(this.seed, "dice", rolls));
    this.play({ dice: rollDice(random, (this.state.pending as Roll).dice) });
  }

  rewindTo(step: number): void {
    this.steps.length = step;
    this.states.length = step + 1;
  }
}
