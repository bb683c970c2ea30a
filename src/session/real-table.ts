// What is known of a player's real table.
import type { Step } from "../formats/record.ts";
import type { Piece } from "../games/common/board.ts";
import { isOnTable, isSamePose, type TablePosition } from "./table-position.ts";

/** What an order is about: an index in a position's `pieces` or `tokens`. */
export type OrderSubject = { readonly figure: number } | { readonly token: number };

/** The position that he last confirmed. */
export interface RealTable extends TablePosition {
  /** Figures that he may have moved since then, so that no move can be measured from where they stand. */
  readonly unsure: readonly number[];
  /** The orders on the list that he has ticked. */
  readonly ticked: readonly OrderSubject[];
}

export function confirmed(position: TablePosition): RealTable {
  return { ...position, unsure: [], ticked: [] };
}

export function isSameSubject(one: OrderSubject, other: OrderSubject): boolean {
  return "figure" in one
    ? "figure" in other && one.figure === other.figure
    : "token" in other && one.token === other.token;
}

/** A tick stands for the order as it then read, so this must be called before the position changes. */
export function withTicksConfirmed(table: RealTable, present: TablePosition): RealTable {
  const isTicked = (subject: OrderSubject): boolean => table.ticked.some((one) => isSameSubject(one, subject));
  return {
    pieces: table.pieces.map((piece, figure) => (isTicked({ figure }) ? present.pieces[figure] : piece)),
    tokens: table.tokens.map((was, token) => (isTicked({ token }) ? present.tokens[token] : was)),
    unsure: table.unsure.filter((figure) => !isTicked({ figure })),
    ticked: [],
  };
}

/** Whether a miniature has to be put on the table, moved on it or taken off it. */
export function hasMoved(table: RealTable, piece: Piece): boolean {
  const real = table.pieces[piece.id];
  return isOnTable(real) !== isOnTable(piece) || (isOnTable(piece) && !isSamePose(real, piece));
}

/** The figures that some steps moved, in any manner that passes a test. */
export function movedIn(steps: readonly Step[], isWanted = (_manner: string): boolean => true): number[] {
  return steps
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.type === "moved" && isWanted(event.manner) ? event.figure : []));
}
