import { LUCK_SENTENCE } from "../results/adjusted.ts";
import { describeEndings } from "../results/endings.ts";
import { type Results, type Standing, shortName } from "../results/results.ts";
import { chance, margin, percent, signed, whole } from "../text/numbers.ts";
import { table } from "./output.ts";

const CHART_WIDTH = 17;

/** The ranking, and the worth of each scenario's first seat. */
export function describeResults({ standings, scenarios }: Results): string[] {
  const reach = Math.max(...standings.flatMap(({ low, high }) => [-low, high]));
  const hasAgents = standings.some(({ agent }) => agent !== undefined);
  const hasLuck = standings.some(({ adjusted }) => adjusted);
  const ranking = table(standings, [
    { title: "#", right: true, cell: (_, index) => index + 1 },
    { title: hasAgents ? "Warband" : "Name", cell: shortName },
    ...(hasAgents ? [{ title: "Agent", cell: ({ agent = "" }: Standing) => agent }] : []),
    { title: "Games", right: true, cell: ({ games }) => whole(games) },
    { title: "Score", right: true, cell: ({ score }) => percent(score) },
    ...(hasLuck
      ? [{ title: "Adjusted", right: true, cell: ({ adjusted }: Standing) => percent(adjusted?.score ?? 0) }]
      : []),
    { title: "Elo", right: true, cell: ({ elo }) => signed(elo) },
    { title: "95%", right: true, cell: margin },
    { title: "Ahead", right: true, cell: ({ aheadOfNext }) => chance(aheadOfNext) },
    { title: "", cell: (standing) => errorBar(standing, reach) },
  ]);
  const seats = table(scenarios, [
    { title: "Scenario", cell: ({ name }) => name },
    { title: "First seat", cell: ({ firstSeat }) => firstSeat },
    { title: "Its score", right: true, cell: ({ firstSeatScore }) => percent(firstSeatScore) },
    { title: "Worth in Elo", right: true, cell: ({ advantage }) => signed(advantage.value) },
    { title: "95%", right: true, cell: ({ advantage }) => margin(advantage) },
    ...(scenarios.some(({ endings }) => endings.length > 0) ? [{ title: "Ended by", cell: describeEndings }] : []),
  ]);
  const key = "Ahead is the chance of being truly stronger than the next.";
  return [...ranking, key, ...(hasLuck ? [LUCK_SENTENCE] : []), ...(scenarios.length > 0 ? ["", ...seats] : [])];
}

/** A rating and its interval on a scale from `-reach` to `reach`. */
function errorBar({ elo, low, high }: Standing, reach: number): string {
  const column = (value: number): number => Math.round(((value / reach + 1) / 2) * (CHART_WIDTH - 1));
  const cells = new Array<string>(CHART_WIDTH).fill(" ");
  cells[column(0)] = "·";
  cells.fill("─", column(low), column(high) + 1);
  cells[column(elo)] = "●";
  return cells.join("");
}
