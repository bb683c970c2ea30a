import type { Point } from "../../geometry/point.ts";
import type { Action, Game } from "../../rules/ruleset.ts";
import type { GameState } from "../../state/game-state.ts";
import type { Form } from "./form.ts";

/** Where a player has dragged a figure, and how he wants it to go. */
export interface Drag {
  readonly figure: number;
  readonly to: Point;
  /** Left out, it faces the nearest enemy. */
  readonly facing?: number;
  readonly dismount?: boolean;
}

/** The move that a drag comes to. It may be illegal: the rules are asked afterward. */
export interface Attempt<A extends Action = Action> {
  readonly action: A;
  /** The waypoints after its start. It may end a little way from the drag, snapped against an enemy. */
  readonly path: readonly Point[];
  readonly facing: number;
  /** It would leave the figure as it is, and so is not worth its move. */
  readonly isIdle: boolean;
  /** Inches of movement. The cost is `Infinity` if terrain bars the path. */
  readonly cost: number;
  readonly allowance: number;
}

/** A figure that may go somewhere, and the inches that it has. */
export interface Mover {
  readonly figure: number;
  readonly allowance: number;
}

/** How a person plays one game: what a drag means, and all that he may choose where a bot has only its menu. */
export interface Controls<G extends Game = Game, S extends GameState = GameState, A extends Action = Action> {
  /** The topics of decision that are answered by moving figures. */
  readonly moveTopics: readonly string[];
  /** The figures that may move now. */
  movers(game: G, state: S): Mover[];
  attempt(game: G, state: S, drag: Drag): Attempt<A>;
  /** The action that leaves everyone else where he stands. */
  endMoves(state: S): A;
  /** What several figures may do together. */
  jointOrders(game: G, state: S, figures: readonly number[]): A[];
  /** Answers to the pending decision beyond the bots' menu. Any that are illegal are dropped. */
  furtherChoices(game: G, state: S): A[];
  formOf(game: G, state: S): Form<A> | undefined;
  /** The figures that may be sent somewhere in answer to the pending decision, as by a spell, how far, and how. */
  sending?: { who(game: G, state: S): Mover[]; action(figure: number, to: Point): A };
  /** Words for an answer, where those that a bot gives for it would not let a person tell it from the others. */
  wordsFor?(game: G, action: A): string | undefined;
  /** The odds of the attack that a legal action makes, if it makes one. */
  oddsOf(game: G, state: S, action: A): string | undefined;
  /** A figure's stat line. */
  statsOf(game: G, state: S, figure: number): string;
}
