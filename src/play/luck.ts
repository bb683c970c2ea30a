import { scriptOf } from "../agents/heuristics.ts";
import type { Tactics } from "../agents/tactics.ts";
import type { Value } from "../agents/value/value.ts";
import type { Action, Game } from "../rules/ruleset.ts";
import { isSameAction } from "../rules/same-action.ts";
import type { Policy } from "../search/heuristics.ts";
import { endsStretch } from "../search/rollouts.ts";
import { StratifiedDice } from "../search/stratified-dice.ts";
import type { GameState } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";
import { deriveSeed, seededRandom } from "../state/random.ts";
import type { Both } from "../state/side.ts";
import { forBoth } from "../state/side.ts";

/**
 * Measures how much better the dice fell for the first seat than they do on average, as the value judges it. A result
 * less its luck has the same mean, and far less variance (GNU Backgammon's variance reduction; AIVAT, Burch et al. 2018).
 *
 * The value cannot judge a half-rolled fight, so dice are taken a stretch at a time: from a roll to the next position
 * in which figures may move. Let u(s) be the mean value at the end of the stretch, if the script makes the choices from
 * s on. While the players choose as the script would, u is a martingale, so its rise from the first roll has a mean of
 * zero, whatever the value. Where a player chooses otherwise, the stretch is closed just before his choice, and another
 * opens at the next roll. So a choice is never counted as luck.
 */
export class LuckMeter {
  /** The first seat's luck in each turn, from the deployment on. */
  readonly byTurn: number[] = [];
  total = 0;
  private readonly game: Game;
  private readonly tactics: Tactics;
  private readonly value: Value;
  private readonly script: Policy;
  private readonly throws: number;
  private readonly random: Random;
  private dice: StratifiedDice | undefined;
  private open: { readonly turn: number; readonly expected: number } | undefined;

  /** `seed` must have nothing to do with the game's own dice. */
  constructor(game: Game, tactics: Tactics, value: Value, throws: number, seed: number) {
    this.game = game;
    this.tactics = tactics;
    this.value = value;
    this.script = scriptOf(game, tactics);
    this.throws = throws;
    this.random = seededRandom(seed);
  }

  /** Whether dice have fallen whose luck is yet to be counted. */
  get isOpen(): boolean {
    return this.open !== undefined;
  }

  /** To be shown each step of the game. A roll has no `action`. */
  step(before: GameState, action: Action | undefined, after: GameState): void {
    if (!action) this.open ??= { turn: before.turn, expected: this.meanFrom(before) };
    else if (this.open && !isSameAction(action, this.script(before))) this.breakOff(before);
    if (!endsStretch(this.tactics, after)) return;
    if (this.open) this.close(this.value.chanceIn(after));
    this.dice = undefined;
  }

  /** Counts the luck so far, before something happens that is neither dice nor the script's choice. */
  breakOff(state: GameState): void {
    if (this.open) this.close(this.meanFrom(state));
  }

  private close(reached: number): void {
    const { turn = 0, expected = reached } = this.open ?? {};
    while (this.byTurn.length <= turn) this.byTurn.push(0);
    this.byTurn[turn] += reached - expected;
    this.total += reached - expected;
    this.open = undefined;
  }

  private meanFrom(from: GameState): number {
    const { game, script, value, throws } = this;
    this.dice ??= new StratifiedDice(throws, this.random);
    let total = 0;
    for (let row = 0; row < throws; row++) {
      const roll = this.dice.rollerFor(row);
      let state = from;
      do
        state =
          state.pending.kind === "roll" ? game.roll(state, roll(state.pending)) : game.apply(state, script(state));
      while (!endsStretch(this.tactics, state));
      total += value.chanceIn(state);
    }
    return total / throws;
  }
}

/** The shipped value, for a game between agents with these labels. */
export function valueFor(game: Game, tactics: Tactics, agents: Both<string>): Value {
  const value = tactics.newValue(game);
  value.areScripted = forBoth((side) => /^scripted($|:)/.test(agents[side]));
  return value;
}

export function meterFor(game: Game, tactics: Tactics, agents: Both<string>, throws: number, seed: number): LuckMeter {
  return new LuckMeter(game, tactics, valueFor(game, tactics, agents), throws, deriveSeed(seed, "luck"));
}

/** The throws of each stretch: enough to be exact for two dice, and the fewest that show every face. */
export const THROWS = { careful: 36, quick: 6 } as const;

/** Luck is kept in whole steps of one over this, so that sums of it are exact in any order. */
export const LUCK_STEPS = 10_000;

export function roundedLuck(luck: number): number {
  return Math.round(luck * LUCK_STEPS) / LUCK_STEPS + 0;
}
