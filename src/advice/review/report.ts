// A review in words and pictures.

import { drawChoices } from "../../drawing/choices.ts";
import { inColumns, page, paragraph, stacked } from "../../drawing/svg.ts";
import type { GameRecord } from "../../formats/record.ts";
import { bearing } from "../../geometry/angle.ts";
import { distance } from "../../geometry/point.ts";
import { describeResult, titleOf } from "../../play/summary.ts";
import { boardAt } from "../../play/turns.ts";
import { COLOURS, SIDES, type Side } from "../../state/side.ts";
import { compass, counted, inches } from "../../text/words.ts";
import type { Mistake, Review, ReviewedChoice, SideReview } from "./review.ts";

export const POINTS_NOTE = "A point is 1% in the chance of winning.";
export const PICTURE_KEY = "The solid orange line is what was played, and the dashed green one is better.";
export const NO_MISTAKES = "No decision cost as much as a point.";

const PICTURE_SIZE = 420;
const GUTTER = 20;

const points = (share: number): string => `${Math.abs(100 * share).toFixed(1)} points`;

export function sideTitle({ warband, agent }: SideReview, side: Side): string {
  return `${COLOURS[side]}: ${warband}, played by ${agent}`;
}

export function sideSummary({ luck, cost, decisions }: SideReview): string {
  const dice = `The dice ${luck < 0 ? "took" : "gave"} ${points(luck)}`;
  return `${dice}, and ${counted(decisions, "decision")} cost ${points(cost)}.`;
}

/** How the better of two choices with one purpose differs. */
function differenceOf(played: ReviewedChoice, better: ReviewedChoice): string {
  const [from, to] = [played, better].map(({ events }) => events.find((event) => event.type === "moved")?.path.at(-1));
  if (!from || !to) return "but in another way";
  return `but ends ${inches(Math.ceil(2 * distance(from, to)) / 2)} further ${compass(bearing(from, to))}`;
}

/** A heading, and then a line each for what was played, what is wrong with it and what was better. */
export function mistakeLines({ turn, cost, played, better, reason }: Mistake): string[] {
  const instead =
    better.purpose === played.purpose ? `${better.purpose}, ${differenceOf(played, better)}` : better.purpose;
  return [
    `${turn === 0 ? "Deployment" : `Turn ${turn}`}: ${points(cost)} lost`,
    `Played: ${played.purpose}.`,
    reason,
    `Better: ${instead}.`,
  ];
}

/** One mistake, as an `svg` element. */
export function drawMistake(record: GameRecord, mistake: Mistake): string {
  const { step, played, better } = mistake;
  const label = mistakeLines(mistake).join(" ");
  return drawChoices(record, boardAt(record, step - 1), played.events, better.events, { size: PICTURE_SIZE, label });
}

export function drawReview(record: GameRecord, { sides }: Review): string {
  const width = 3 * (PICTURE_SIZE + GUTTER) - GUTTER;
  const title = `Review of ${titleOf(record)}`;
  const bold = { "font-weight": "bold" };
  const panels = (side: Side): ReturnType<typeof stacked>[] =>
    sides[side].mistakes.map((mistake) => {
      const lines = mistakeLines(mistake).map((line, row) => paragraph(line, PICTURE_SIZE, 14, row ? {} : bold));
      return stacked([{ markup: drawMistake(record, mistake), height: PICTURE_SIZE }, ...lines], 4);
    });
  const content = [
    paragraph(title, width * 0.9, 26, bold),
    paragraph(`${describeResult(record)} ${POINTS_NOTE} ${PICTURE_KEY}`, width, 15),
    ...SIDES.flatMap((side) => [
      paragraph(sideTitle(sides[side], side), width, 20, bold),
      paragraph(`${sideSummary(sides[side])} ${sides[side].mistakes.length === 0 ? NO_MISTAKES : ""}`, width, 15),
      inColumns(panels(side), 3, PICTURE_SIZE + GUTTER, 0),
    ]),
  ];
  return page(title, width, [], stacked(content, 12));
}
