import { scoreFromCounts } from "../../dist/ratings/elo.js";

export function markdownRow(cells) {
  return `| ${cells.join(" | ")} |`;
}

export function markdownTable(titles, rows) {
  return [markdownRow(titles), `|${"---|".repeat(titles.length)}`, ...rows.map(markdownRow)].join("\n");
}

/** Shares from 0 to 1 as percentages, such as `52.0 (48.9-55.1)`. */
export function withInterval({ value, low, high }) {
  const [shown, from, to] = [value, low, high].map((share) => (100 * share).toFixed(1));
  return `${shown} (${from}-${to})`;
}

/** A score and its 95% interval, from the half points taken in each pair of games. */
export function pairedScore(halvesOfPairs) {
  const counts = [0, 0, 0, 0, 0];
  for (const halves of halvesOfPairs) counts[halves]++;
  return withInterval(scoreFromCounts(counts));
}
