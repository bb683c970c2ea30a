import { bestBy } from "../../arrays/ranking.ts";
import type { Piece } from "../../games/common/board.ts";
import { makeBase } from "../../geometry/base.ts";
import { gapToPoint } from "../../geometry/gap.ts";
import type { Point } from "../../geometry/point.ts";

function inchesOff(piece: Piece, at: Point): number {
  return Math.max(gapToPoint(makeBase(piece.base, piece), at), 0);
}

/** The figure whose base is nearest a place, if any is within reach. Of bases that overlap, the last is drawn on top. */
export function figureNear(pieces: readonly Piece[], at: Point, reach: number): number | undefined {
  const near = pieces.filter((piece) => inchesOff(piece, at) <= reach);
  return bestBy(near.toReversed(), (piece) => -inchesOff(piece, at))?.id;
}
