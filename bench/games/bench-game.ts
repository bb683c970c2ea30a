import type { CommonScene } from "../../src/rules/common.ts";
import type { Action, Game } from "../../src/rules/ruleset.ts";
import type { GameState } from "../../src/state/game-state.ts";
import type { Side } from "../../src/state/side.ts";

/** A figure as a warband's file gives it. */
export interface FigureEntry {
  readonly troop: string;
  readonly gear?: readonly string[];
}

export type Prizes = Readonly<Record<string, number>>;

/** What the benchmarks need to know of one game. */
export interface BenchGame<G extends Game = Game, S extends GameState = GameState, A extends Action = Action> {
  /** The kinds of answer to each topic of decision. They are written out so that one which is never chosen shows. */
  readonly kinds: Readonly<Record<string, readonly string[]>>;
  /** Which of the pending topic's kinds an action is. */
  kindsOf(game: G, state: S, action: A): string[];
  /** What a side got of each prize that its seat was after, by the prize's title. */
  prizesTaken(game: G, end: S, side: Side): Prizes;
  /** A warband of any size is the leader and then the followers in turn. `rules` lifts any limits on their numbers. */
  readonly bigWarband: {
    readonly list?: string;
    readonly leader: FigureEntry;
    readonly followers: readonly FigureEntry[];
    readonly rules?: object;
  };
}

export function lootTaken({ battle, state }: CommonScene, side: Side): Prizes {
  const isRaider = battle.takesLoot[side] && battle.scenario.markers.length > 0;
  return isRaider ? { "Markers carried off a game, as raider": state.terms[side].loot } : {};
}

export function times(count: number, figure: FigureEntry): FigureEntry[] {
  return Array.from({ length: count }, () => figure);
}

/** The kinds whose condition holds. */
export function kindsWhere<Kind extends string>(conditions: Partial<Record<Kind, boolean>>): Kind[] {
  return (Object.keys(conditions) as Kind[]).filter((kind) => conditions[kind]);
}
