import { aheadOf, besideOf, makeBase } from "../../geometry/base.ts";
import { distance, type Point } from "../../geometry/point.ts";
import type { Piece } from "../../play/board.ts";
import { bestBy } from "../../rules/ranking.ts";

function inchesOff(piece: Piece, at: Point): number {
  const { base: size } = piece;
  if ("diameter" in size) return Math.max(distance(piece, at) - size.diameter / 2, 0);
  const base = makeBase(size, piece);
  return Math.hypot(
    Math.max(Math.abs(besideOf(base, at)) - size.width / 2, 0),
    Math.max(Math.abs(aheadOf(base, at)) - size.depth / 2, 0),
  );
}

/** The figure whose base is nearest a place, if any is within reach. Of bases that overlap, the last is drawn on top. */
export function figureNear(pieces: readonly Piece[], at: Point, reach: number): number | undefined {
  const near = pieces.filter((piece) => inchesOff(piece, at) <= reach);
  return bestBy(near.toReversed(), (piece) => -inchesOff(piece, at))?.id;
}
