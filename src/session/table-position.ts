// All that a real table shows of a game.
import { eventsOf, type GameRecord } from "../formats/record.ts";
import { boardAfter, emptyBoard, type Piece } from "../games/common/board.ts";
import type { Pose } from "../geometry/base.ts";
import type { Point } from "../geometry/point.ts";
import { NONE } from "../state/game-state.ts";
import { SIDES } from "../state/side.ts";

/** A loot marker or a fallen banner. With no place and no carrier, it is not on the table. */
export interface LooseToken {
  readonly at?: Point;
  readonly carrier?: number;
}

export interface TablePosition {
  readonly pieces: readonly Piece[];
  /** The scenario's markers, and then each side's fallen banner. */
  readonly tokens: readonly LooseToken[];
}

/** The table with its terrain, and nothing else. */
export function barePosition({ scene, roster }: GameRecord): TablePosition {
  return { pieces: emptyBoard(scene, roster).pieces, tokens: [...scene.markers, ...SIDES].map(() => ({})) };
}

export function positionOf(record: GameRecord): TablePosition {
  const banners: LooseToken[] = SIDES.map(() => ({}));
  let board = emptyBoard(record.scene, record.roster);
  for (const event of eventsOf(record)) {
    board = boardAfter(board, event);
    if (event.type !== "condition" || event.condition !== "banner") continue;
    const { id, x, y } = board.pieces[event.figures[0]];
    banners[record.roster[id].side] = event.on ? { carrier: id } : { at: { x, y } };
  }
  const markers = board.markers.map(
    ({ at, carrier, carriedOff }): LooseToken => (carriedOff ? {} : carrier === NONE ? { at } : { carrier }),
  );
  // A banner leaves the table with one who carries it off.
  const left = banners.map((banner) =>
    banner.carrier === undefined || isOnTable(board.pieces[banner.carrier]) ? banner : {},
  );
  return { pieces: board.pieces, tokens: [...markers, ...left] };
}

export function isOnTable({ presence }: Piece): boolean {
  return presence === "table";
}

export function isSamePose(one: Pose, other: Pose): boolean {
  return one.x === other.x && one.y === other.y && one.facing === other.facing;
}
