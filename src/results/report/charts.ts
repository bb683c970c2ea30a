import { nice } from "d3-array";
import type { Elo } from "../../ratings/elo.ts";
import { signed } from "../../text/numbers.ts";
import { type Html, html } from "./html.ts";

/** A scale that is the same each side of zero, and ends on a round number. */
export function scaleFor(estimates: readonly Omit<Elo, "value">[]): { axis: Html; bar(estimate: Elo): Html } {
  const furthest = Math.max(10, ...estimates.flatMap(({ low, high }) => [-low, high]));
  const reach = 2 * nice(0, furthest / 2, 5)[1];
  const at = (value: number): string => `${(50 + (44 * value) / reach).toFixed(2)}%`;
  const ticks = [-reach, -reach / 2, 0, reach / 2, reach];
  const grid = ticks.map(
    (tick) => html`<line class="${tick === 0 ? "zero" : "grid"}" x1="${at(tick)}" x2="${at(tick)}" y2="100%"/>`,
  );
  return {
    axis: html`<svg class="axis">${ticks.map((tick) => html`<text x="${at(tick)}" y="14">${signed(tick)}</text>`)}</svg>`,
    bar: ({ value, low, high }) =>
      html`<svg role="img"><title>${signed(value)}, from ${signed(low)} to ${signed(high)}</title>${grid}
<line class="range" x1="${at(low)}" x2="${at(high)}" y1="50%" y2="50%"/><circle cx="${at(value)}" cy="50%" r="4.5"/></svg>`,
  };
}

/** A bar from the left, with a line across it at `mark`. */
export function gauge(value: number, mark: number, most: number): Html {
  const at = (amount: number): string => `${((98 * amount) / most).toFixed(2)}%`;
  return html`<svg><rect y="25%" height="50%" width="${at(value)}"/><line class="zero" x1="${at(mark)}" x2="${at(mark)}" y2="100%"/></svg>`;
}

/** How many games lasted each number of turns, from 1 to `longest`. */
export function histogram(counts: readonly number[], longest: number): Html {
  const most = Math.max(1, ...counts);
  const bars = counts.slice(1).map((count, index) => {
    const height = count === 0 ? 0 : Math.max((90 * count) / most, 4);
    const place = html`x="${(100 * index) / longest}%" width="${90 / longest}%"`;
    return html`<rect ${place} y="${100 - height}%" height="${height}%"><title>${index + 1} turns: ${count}</title></rect>`;
  });
  return html`<svg>${bars}</svg>`;
}
