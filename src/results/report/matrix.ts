import { percent } from "../../text/numbers.ts";
import { counted } from "../../text/words.ts";
import type { Matchup, Results } from "../results.ts";
import { type Html, html, section } from "./html.ts";

type Cell = Omit<Matchup, "wins" | "draws" | "losses">;

/** Past this the cells could not be read, and the page would be megabytes of them. */
const MOST_ENTRANTS = 60;

export function matrixSection({ standings, matchups }: Results): Html {
  const shown = standings.slice(0, MOST_ENTRANTS);
  const between = new Map(matchups.flatMap((each) => [each, reversed(each)]).map((each) => [keyOf(each), each]));
  const rows = shown.map(({ name }, rank) => {
    const cells = shown.map(({ name: opponent }, other) =>
      rank === other ? html`<td class="self"></td>` : cell(between.get(keyOf({ name, opponent })), rank > other),
    );
    return html`<tr><th class="text" title="${name}"><span class="rank">${rank + 1}</span>${name}</th>${cells}</tr>\n`;
  });
  const heads = shown.map(({ name }, rank) => html`<th title="${name}">${rank + 1}</th>`);
  return section(
    "Matchups",
    [
      "Each row's score in % against each column: blue above half, and orange below. A score is in bold if its 95% interval leaves out 50%. ",
      "A box marks an upset, where the one ranked lower is clearly ahead. Among evenly matched entrants, luck alone makes one cell in twenty bold.",
      shown.length < standings.length ? ` Only the first ${shown.length} are shown; matchups.csv has them all.` : "",
    ],
    html`<div class="scroll"><table class="matrix${shown.length > 12 ? " dense" : ""}"><thead><tr><th></th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>`,
  );
}

function keyOf({ name, opponent }: Pick<Cell, "name" | "opponent">): string {
  return `${name}\n${opponent}`;
}

function reversed({ name, opponent, games, score, low, high }: Cell): Cell {
  return { name: opponent, opponent: name, games, score: 1 - score, low: 1 - high, high: 1 - low };
}

function cell(matchup: Cell | undefined, isRankedLower: boolean): Html {
  if (!matchup) return html`<td class="unplayed" title="They have not met.">·</td>`;
  const { name, opponent, games, score, low, high } = matchup;
  const colour = `hsl(${score > 0.5 ? 212 : 26} 80% ${Math.round(99 - 70 * Math.abs(score - 0.5))}%)`;
  const isClear = low > 0.5 || high < 0.5;
  const marks = score > 0.5 === isRankedLower ? "clear upset" : "clear";
  const title = `${name} against ${opponent}: ${percent(score)} (${percent(low)} to ${percent(high)}) in ${counted(games, "game")}`;
  return html`<td class="${isClear ? marks : ""}" style="background:${colour}" title="${title}">${Math.round(100 * score)}</td>`;
}
