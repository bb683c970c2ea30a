import type { FigureState, GameState } from "../state/game-state.ts";
import type { Side } from "../state/side.ts";

/** It is below 1 because dice upset a few predictions even of the script's own moves. */
const LEAST_ACCURACY = 0.8;

/** Keeps count of how often the enemy has moved as the playouts predicted. */
export class OpponentModel {
  private readonly enemy: Side;
  private prediction: { readonly from: GameState; readonly to: GameState } | undefined;
  private moves = 0;
  private correct = 0;

  constructor(enemy: Side) {
    this.enemy = enemy;
  }

  /** Whether the enemy plays like the script, as far as has been seen. */
  get isAccurate(): boolean {
    return this.correct >= LEAST_ACCURACY * this.moves;
  }

  /** Whether the enemy moves at all between two states. */
  movesBetween(from: GameState, to: GameState): boolean {
    return this.movedFigures(from, to).length > 0;
  }

  predict(from: GameState, to: GameState): void {
    this.prediction = this.movesBetween(from, to) ? { from, to } : undefined;
  }

  /** Scores the last prediction, once the enemy has moved. */
  observe(view: GameState): void {
    const { prediction } = this;
    const moved = prediction ? this.movedFigures(prediction.from, view) : [];
    if (!prediction || moved.length === 0) return;
    this.moves += moved.length;
    this.correct += moved.filter((figure) => inSamePlace(figure, prediction.to.figures[figure.id])).length;
    this.prediction = undefined;
  }

  private movedFigures(before: GameState, after: GameState): FigureState[] {
    return after.figures.filter(
      (figure) => figure.side === this.enemy && !inSamePlace(figure, before.figures[figure.id]),
    );
  }
}

function inSamePlace(one: FigureState, other: FigureState): boolean {
  return one.base.x === other.base.x && one.base.y === other.base.y;
}
