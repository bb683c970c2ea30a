import { nice, ticks } from "d3-array";
import { type Block, element, INK, paragraph, shifted, text } from "./svg.ts";

export interface Series {
  readonly colour: string;
  /** For each round that has one: a value, and perhaps an interval. */
  readonly points: readonly ({ value: number; low?: number; high?: number; isHollow?: boolean } | undefined)[];
}

export const CHART_WIDTH = 640;
const [HEIGHT, LEFT] = [150, 50];
/** About how many steps the vertical axis has. */
const LEVELS = 4;

/** At least two evenly spaced round numbers, from at most `least` to at least `most`. */
export function roundLevels(least: number, most: number): number[] {
  return ticks(...nice(least, most > least ? most : least + 1, LEVELS), LEVELS);
}

/** A heading and a line chart by round. The first round is numbered `first`. */
export function chart(heading: string, series: readonly Series[], first = 1): Block[] {
  const all = series.flatMap(({ points }) =>
    points.flatMap((point) => (point ? [point.low ?? point.value, point.high ?? point.value] : [])),
  );
  if (all.length === 0) return [];
  const scale = roundLevels(Math.min(...all), Math.max(...all));
  const [least, most] = [scale[0], scale[scale.length - 1]];
  const rounds = series[0].points.length;
  const x = (round: number): number => ((round + 0.5) / rounds) * (CHART_WIDTH - LEFT);
  const y = (value: number): number => (HEIGHT * (most - value)) / (most - least);
  const levels = scale.flatMap((level) => [
    element("line", { x2: CHART_WIDTH - LEFT, y1: y(level), y2: y(level), stroke: INK, "stroke-opacity": 0.15 }),
    text(String(level), -8, y(level) + 4, 12, { "text-anchor": "end" }),
  ]);
  const roundLabels = series[0].points.flatMap((_, round) =>
    round % Math.ceil(rounds / 20) === 0
      ? text(String(round + first), x(round), HEIGHT + 16, 12, { "text-anchor": "middle" })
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
    paragraph(heading, CHART_WIDTH, 14),
    { markup: shifted(LEFT, 0, [...levels, ...roundLabels, ...lines]), height: HEIGHT + 20 },
  ];
}
