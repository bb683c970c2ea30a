import type { Action, Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Side } from "../state/side.ts";

/** What is known about playing one game well: its scripts, and a way to judge a position. */
export interface Tactics<G extends Game = Game, S extends GameState = GameState> {
  /** Each style of script, with a line that describes it. */
  readonly styles: Readonly<Record<string, string>>;
  /** The style that suits a side's warband and the scenario. */
  styleFor(game: G, side: Side): string;
  /** A style's answer to the pending decision. */
  choose(game: G, state: S, style: string): Action;
  /** A side's chance of winning a game that is not over, from 0 to 1. */
  value(game: G, state: S, side: Side): number;
}

export function summariesOf(styles: Readonly<Record<string, { readonly summary: string }>>): Record<string, string> {
  return Object.fromEntries(Object.entries(styles).map(([name, { summary }]) => [name, summary]));
}

/** A lead as a chance of winning. It is a sigmoid without `exp`, whose last digit may differ between engines. */
export function chanceFrom(lead: number): number {
  return 0.5 + lead / (2 * Math.sqrt(4 + lead * lead));
}
