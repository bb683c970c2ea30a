import {
  drawMistake,
  mistakeLines,
  NO_MISTAKES,
  PICTURE_KEY,
  POINTS_NOTE,
  sideSummary,
  sideTitle,
} from "../../advice/review/report.ts";
import { reviewOf } from "../../advice/review/review.ts";
import type { GameRecord } from "../../formats/record.ts";
import { SIDES } from "../../state/side.ts";

/** One side's review, ready to show. */
export interface CoachedSide {
  readonly title: string;
  readonly summary: string;
  readonly note: string;
  readonly mistakes: readonly { readonly step: number; readonly lines: readonly string[]; readonly picture: string }[];
}

export function coachedSides(record: GameRecord): CoachedSide[] {
  const { sides } = reviewOf(record, "this game");
  return SIDES.map((side) => ({
    title: sideTitle(sides[side], side),
    summary: sideSummary(sides[side]),
    note: sides[side].mistakes.length === 0 ? NO_MISTAKES : `${POINTS_NOTE} ${PICTURE_KEY}`,
    mistakes: sides[side].mistakes.map((mistake) => ({
      step: mistake.step,
      lines: mistakeLines(mistake),
      picture: drawMistake(record, mistake),
    })),
  }));
}
