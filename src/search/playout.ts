import type { Action, Game } from "../rules/ruleset.ts";
import type { GameState, Roll } from "../state/game-state.ts";
import { resultFor } from "../state/outcome.ts";
import { mix, mixText } from "../state/random.ts";
import type { Side } from "../state/side.ts";

/** What search is told about a game beyond its rules. */
export interface Guide {
  /** A quick, sensible answer to the pending decision, for whichever side it is. */
  choose(state: GameState): Action;
  /** A side's chance of winning a game that is not over. */
  value(state: GameState, side: Side): number;
}

export interface Playout {
  readonly side: Side;
  /** Playouts with the same luck give the same figure the same dice for the same purpose in the same turn. */
  readonly luck: number;
  readonly lastTurn: number;
}

/** Lets the guide play both sides to the end of `lastTurn`, and returns the value there to `side`. */
export function playOut(game: Game, guide: Guide, from: GameState, { side, luck, lastTurn }: Playout): number {
  const repeats = new Map<number, number>();
  let state = from;
  while (state.turn <= lastTurn) {
    const { pending } = state;
    if (pending.kind === "over") break;
    state =
      pending.kind === "roll"
        ? game.roll(state, keyedDice(mix(luck, state.turn), pending, repeats))
        : game.apply(state, guide.choose(game.view(state, pending.side)));
  }
  return state.pending.kind === "over" ? resultFor(side, state.pending) : guide.value(state, side);
}

function keyedDice(turnKey: number, roll: Roll, repeats: Map<number, number>): number[] {
  const key = mixText(mix(mix(turnKey, roll.side), roll.figure), roll.purpose);
  const drawn = repeats.get(key) ?? 0;
  repeats.set(key, drawn + roll.dice);
  const dice: number[] = [];
  while (dice.length < roll.dice) dice.push(((mix(key, drawn + dice.length) >>> 0) % 6) + 1);
  return dice;
}
