import type { FigureState, GameState } from "../state/game-state.ts";
import type { Side } from "../state/side.ts";

/** Dice upset a few of the script's moves too. */
const SHARE_FORESEEN = 0.8;

/** Keeps count of how often the enemy has moved as the playouts had it. */
export class OpponentModel {
  private readonly enemy: Side;
  private forecast: { readonly from: GameState; readonly to: GameState } | undefined;
  private moves = 0;
  private foreseen = 0;

  constructor(enemy: Side) {
    this.enemy = enemy;
  }

  /** Whether the enemy plays like the script, as far as has been seen. */
  get isSound(): boolean {
    return this.foreseen >= SHARE_FORESEEN * this.moves;
  }

  hasReply(from: GameState, to: GameState): boolean {
    return this.movedBetween(from, to).length > 0;
  }

  expect(from: GameState, to: GameState): void {
    this.forecast = this.hasReply(from, to) ? { from, to } : undefined;
  }

  observe(view: GameState): void {
    const { forecast } = this;
    const moved = forecast ? this.movedBetween(forecast.from, view) : [];
    if (!forecast || moved.length === 0) return;
    this.moves += moved.length;
    this.foreseen += moved.filter((figure) => standsAlike(figure, forecast.to.figures[figure.id])).length;
    this.forecast = undefined;
  }

  private movedBetween(before: GameState, after: GameState): FigureState[] {
    return after.figures.filter(
      (figure) => figure.side === this.enemy && !standsAlike(figure, before.figures[figure.id]),
    );
  }
}

function standsAlike(one: FigureState, other: FigureState): boolean {
  return one.base.x === other.base.x && one.base.y === other.base.y;
}
