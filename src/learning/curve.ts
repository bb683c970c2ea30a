import { type Block, element, INK, page, paragraph, shifted, stacked, text } from "../drawing/svg.ts";
import type { Round } from "./checkpoint.ts";

interface Series {
  readonly colour: string;
  /** For each round that has one: a value, and perhaps an interval. */
  readonly points: readonly ({ value: number; low?: number; high?: number; isHollow?: boolean } | undefined)[];
}

const [WIDTH, HEIGHT, LEFT] = [640, 150, 50];
const [BLUE, ORANGE] = ["#1b3a78", "#c2610c"];

/** How a run has gone, round by round. */
export function drawCurve(title: string, rounds: readonly Round[]): string {
  // A round's marks are for the network that the round before it left.
  const marked = (measure: (round: Round) => number): Series["points"] =>
    rounds.map((_, index) => rounds[index + 1] && { value: measure(rounds[index + 1]) });
  const scores = rounds.map(({ againstScripted: { score, low, high }, isPromoted }) => ({
    value: 100 * score,
    low: 100 * low,
    high: 100 * high,
    isHollow: !isPromoted,
  }));
  const blocks = [
    paragraph(title, WIDTH, 22, { "font-weight": "bold" }),
    ...chart("The policy's score against scripted, in %, by round. A solid dot was promoted.", [
      { colour: BLUE, points: scores },
    ]),
    ...chart("What its moves gain over the script's, in % of what the search's best gain", [
      { colour: BLUE, points: marked(({ gain }) => 100 * gain) },
    ]),
    ...chart("The value's Brier score on new games (blue), and the hand-written value's (orange)", [
      { colour: BLUE, points: marked(({ brier }) => brier) },
      { colour: ORANGE, points: marked(({ handBrier }) => handBrier) },
    ]),
  ];
  return page(title, WIDTH, [], stacked(blocks, 16));
}

function chart(heading: string, series: readonly Series[]): Block[] {
  const all = series.flatMap(({ points }) =>
    points.flatMap((point) => (point ? [point.low ?? point.value, point.high ?? point.value] : [])),
  );
  if (all.length === 0) return [];
  const [least, most] = [0.98 * Math.min(...all), 1.02 * Math.max(...all) + 1e-6];
  const rounds = series[0].points.length;
  const x = (round: number): number => ((round + 0.5) / rounds) * (WIDTH - LEFT);
  const y = (value: number): number => (HEIGHT * (most - value)) / (most - least);
  const levels = [least, (least + most) / 2, most].flatMap((level) => [
    element("line", { x2: WIDTH - LEFT, y1: y(level), y2: y(level), stroke: INK, "stroke-opacity": 0.15 }),
    text(level.toPrecision(3), -8, y(level) + 4, 12, { "text-anchor": "end" }),
  ]);
  const ticks = series[0].points.flatMap((_, round) =>
    round % Math.ceil(rounds / 20) === 0
      ? text(String(round + 1), x(round), HEIGHT + 16, 12, { "text-anchor": "middle" })
      : [],
  );
  const lines = series.flatMap(({ colour, points }) => {
    const shown = points.flatMap((point, round) => (point ? { ...point, at: x(round) } : []));
    return [
      element("polyline", {
        points: shown.map(({ at, value }) => `${at},${y(value)}`).join(" "),
        fill: "none",
        stroke: colour,
      }),
      ...shown.flatMap(({ at, value, low = value, high = value, isHollow }) => [
        element("line", { x1: at, x2: at, y1: y(low), y2: y(high), stroke: colour }),
        element("circle", { cx: at, cy: y(value), r: 4, stroke: colour, fill: isHollow ? "white" : colour }),
      ]),
    ];
  });
  return [
    paragraph(heading, WIDTH, 14),
    { markup: shifted(LEFT, 0, [...levels, ...ticks, ...lines]), height: HEIGHT + 20 },
  ];
}
