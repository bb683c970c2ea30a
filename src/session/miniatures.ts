import type { Step } from "../formats/record.ts";
import { wordingOf } from "../games/index.ts";
import { distance } from "../geometry/point.ts";
import type { GameHistory } from "./game-history.ts";
import type { PreviewedMove } from "./preview.ts";
import { confirmed, hasMoved, isSameSubject, movedIn, type RealTable, withTicksConfirmed } from "./real-table.ts";
import { barePosition, isOnTable, positionOf, type TablePosition } from "./table-position.ts";
import { type TapeOrder, type TapeSettings, tapeOrders } from "./tape-orders.ts";

/** Follows a player's miniatures through a game. His orders are always the difference between them and the screen. */
export class Miniatures {
  private readonly history: GameHistory;
  private known: RealTable;

  /** With nothing known, the table is bare before the first turn, and after that is taken to match the screen. */
  constructor(history: GameHistory, known?: RealTable) {
    this.history = history;
    this.known = known ?? confirmed(history.state.turn === 0 ? barePosition(history.record) : this.present);
  }

  get table(): RealTable {
    return this.known;
  }

  orders(from: TapeSettings): TapeOrder[] {
    return tapeOrders(this.history.record, this.history.state, this.known, from);
  }

  /** Whether any is out of place, as opposed to lacking a counter. */
  areOutOfPlace(): boolean {
    return this.present.pieces.some((piece) => hasMoved(this.known, piece));
  }

  confirmAll(): void {
    this.known = confirmed(this.present);
  }

  tick({ subject }: TapeOrder, isDone: boolean): void {
    const others = this.known.ticked.filter((one) => !isSameSubject(one, subject));
    this.known = { ...this.known, ticked: isDone ? [...others, subject] : others };
  }

  /** To be called before a step is played or taken back while the list is up. */
  confirmTicked(): void {
    this.known = withTicksConfirmed(this.known, this.present);
  }

  nudged(steps: readonly Step[]): void {
    this.confirmPoses(movedIn(steps));
  }

  /** What he drags, he moves himself. Where dice or the enemy have a say in the move, he may have done so or not. */
  dragged(moves: readonly PreviewedMove[], steps: readonly Step[]): void {
    const { pieces } = this.present;
    const hasArrived = (move: PreviewedMove): boolean => distance(move, pieces[move.figure]) < 0.01;
    this.markUnsure(moves.map(({ figure }) => figure));
    const { manners } = wordingOf(this.history.game.setup.scenario.ruleset);
    const inFormation = movedIn(steps, (manner) => manners[manner]?.isFormation === true);
    this.confirmPoses([...moves.filter(hasArrived).map(({ figure }) => figure), ...inFormation]);
  }

  markUnsure(figures: readonly number[]): void {
    this.known = { ...this.known, unsure: [...new Set([...this.known.unsure, ...figures])] };
  }

  /** A move that is taken back may have been a slip on the screen alone. */
  takenBack(steps: readonly Step[]): void {
    const { pieces } = this.present;
    this.markUnsure(movedIn(steps).filter((id) => isOnTable(pieces[id]) && hasMoved(this.known, pieces[id])));
  }

  /** He has put these figures on the screen where their miniatures stand. */
  private confirmPoses(figures: readonly number[]): void {
    const { known, present } = this;
    const pieces = known.pieces.map((piece) => {
      const { x, y, facing, presence } = figures.includes(piece.id) ? present.pieces[piece.id] : piece;
      return { ...piece, x, y, facing, presence: presence === "table" ? presence : piece.presence };
    });
    this.known = { ...known, pieces, unsure: known.unsure.filter((figure) => !figures.includes(figure)) };
  }

  private get present(): TablePosition {
    return positionOf(this.history.record);
  }
}
