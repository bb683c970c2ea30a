import type { Base } from "../geometry/base.ts";
import type { Side } from "./side.ts";

/** Stands for no figure, marker or wall, so that a field is always a number. */
export const NONE = -1;

/** Where a figure is: yet to come on, on the table, dead, run away, gone by choice, or led off a prisoner. */
export type Presence = "reserve" | "table" | "dead" | "fled" | "left" | "taken";

/** What a figure has in every game. Its id is its index in the state's `figures`. */
export interface FigureState {
  readonly id: number;
  readonly side: Side;
  readonly presence: Presence;
  /** Off the table, this is where it last stood. */
  readonly base: Base;
  /** Wounds left. */
  readonly wounds: number;
  /** The figure that took its last wound, or `NONE`. */
  readonly felledBy: number;
}

/** What a state has in every game. It is plain data: `JSON.stringify` saves it whole. */
export interface GameState {
  /** 0 during deployment. */
  readonly turn: number;
  readonly phase: string;
  readonly figures: readonly FigureState[];
  readonly pending: Pending;
}

/** What the game is waiting for. */
export type Pending<Topic extends string = string, Purpose extends string = string> =
  Decision<Topic> | Roll<Purpose> | GameOver;

export interface Decision<Topic extends string = string> {
  readonly kind: "decision";
  readonly side: Side;
  /** What is to be decided, such as `deploy`, `move` or `shoot`. */
  readonly topic: Topic;
  /** The figure that the candidates are for, or `NONE`. */
  readonly figure: number;
  /** The default is good enough, so a bot need not search. */
  readonly minor: boolean;
}

export interface Roll<Purpose extends string = string> {
  readonly kind: "roll";
  readonly side: Side;
  /** Why the dice are rolled, such as `hit`, `save` or `morale`. */
  readonly purpose: Purpose;
  /** Who rolls, or `NONE` for a whole side. */
  readonly figure: number;
  /** The other figure concerned, or `NONE`. */
  readonly against: number;
  /** How many D6. */
  readonly dice: number;
  /** A die passes from `low` to `high`, both included. Both are 0 for a roll that is not a test. */
  readonly low: number;
  readonly high: number;
  /** For a test of the dice together, the least that they must add up to. */
  readonly total?: number;
  /** It is made again for the dice of the last roll that failed. */
  readonly isReroll?: boolean;
}

export interface GameOver {
  readonly kind: "over";
  /** `null` for a draw. */
  readonly winner: Side | null;
  /** `wiped-out`: a side has no figures left. `objective`: a side reached its goal. `turn-limit`: time ran out. A game may add its own. */
  readonly reason: string;
}

export function passes(roll: Pick<Roll, "low" | "high">, die: number): boolean {
  return die >= roll.low && die <= roll.high;
}
