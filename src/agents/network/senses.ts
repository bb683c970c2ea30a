import type { Base } from "../../geometry/base.ts";
import type { FieldScene, Fighter } from "../../rules/field.ts";
import type { Action } from "../../rules/ruleset.ts";
import type { Reading } from "../value/linear.ts";
import type { Mettle } from "../value/prospect.ts";

/** Raised whenever a feature is added, dropped or changed, since a model means nothing on other features. */
export const FEATURES_VERSION = 1;

/** Where a move leaves its figure, and the melee that it would be in there. */
export interface Landing {
  readonly base: Base;
  readonly foes: readonly number[];
  /** The cost that it can expect to take from the enemy this turn, and to lose. */
  readonly dealt: number;
  readonly taken: number;
}

/** What the policy's features ask of a game, about one position. */
export interface Senses<F extends Fighter = Fighter, A extends Action = Action> {
  readonly scene: FieldScene<F>;
  mettleOf(figure: F): Mettle;
  mayMove(figure: F): boolean;
  landing(figure: F, action: A): Landing;
  /** What the value function would see, were this the last move of the turn. */
  readAfter(figure: F, action: A, landing: Landing): Reading;
}

/** The figures with one of them changed, and everyone's foes kept true. */
export function withMoved<F extends Fighter>(figures: readonly F[], moved: F): F[] {
  return figures.map((figure) => {
    if (figure.id === moved.id) return moved;
    const [was, is] = [figure.foes.includes(moved.id), moved.foes.includes(figure.id)];
    if (was === is) return figure;
    return { ...figure, foes: is ? [...figure.foes, moved.id] : figure.foes.filter((id) => id !== moved.id) };
  });
}
