import { CHART_WIDTH, chart, type Series } from "../drawing/chart.ts";
import { page, paragraph, stacked } from "../drawing/svg.ts";
import type { RoundReport } from "./checkpoint.ts";

const [BLUE, ORANGE] = ["#1b3a78", "#c2610c"];

/** How a run has gone, round by round. */
export function drawCurve(title: string, rounds: readonly RoundReport[]): string {
  // A round's games measure the network of the round before, so each point comes from the next round.
  const measured = (measure: (round: RoundReport) => number): Series["points"] =>
    rounds.map((_, index) => rounds[index + 1] && { value: measure(rounds[index + 1]) });
  const scores = rounds.map(({ againstScripted: { score, low, high }, isPromoted }) => ({
    value: 100 * score,
    low: 100 * low,
    high: 100 * high,
    isHollow: !isPromoted,
  }));
  const blocks = [
    paragraph(title, CHART_WIDTH, 22, { "font-weight": "bold" }),
    ...chart("The policy's score against scripted, in %, by round. A solid dot was promoted.", [
      { colour: BLUE, points: scores },
    ]),
    ...chart("The value's Brier score on new games (blue), and the rough value's (orange)", [
      { colour: BLUE, points: measured(({ brier }) => brier) },
      { colour: ORANGE, points: measured(({ handBrier }) => handBrier) },
    ]),
  ];
  return page(title, CHART_WIDTH, [], stacked(blocks, 16));
}
