import { enemyOf, SIDES } from "../../dist/state/side.js";
import { markdownTable } from "../common/markdown.js";

/** Each measure's `of` gives what a side got from a game, or nothing if its seat is not after that prize. */
const MEASURES = [
  {
    title: "Markers carried off a game, as raider",
    of: ({ takesLoot, ending }, side, { markers }) =>
      markers.length > 0 && takesLoot[side] ? ending.outcome.terms[side].loot : undefined,
    show: (mean) => mean.toFixed(2),
  },
  {
    title: "Holds the captive at the end, as rescuer",
    of: ({ captiveWith }, side, { captiveOf }) =>
      captiveOf === enemyOf(side) ? Number(captiveWith === side) : undefined,
    show: (mean) => `${(100 * mean).toFixed(1)}%`,
  },
];

/** How well each agent of a trial goes after loot and the captive, if any of its scenarios has them. */
export function prizeTable(trial, ids) {
  const pairs = trial.pairs();
  const rows = trial.plan.scenarios.flatMap((scenario, index) => {
    const games = pairs.filter((pair) => pair.scenario === index).flatMap((pair) => pair.games);
    return MEASURES.flatMap(({ title, of, show }) => {
      const taken = SIDES.map((agent) =>
        games.flatMap((game) => of(game, agent === 0 ? game.seat : enemyOf(game.seat), scenario) ?? []),
      );
      if (taken[0].length === 0) return [];
      const means = taken.map((values) => values.reduce((sum, value) => sum + value, 0) / values.length);
      return [[`\`${ids[index]}\``, title, taken[0].length, ...means.map(show)]];
    });
  });
  if (rows.length === 0) return undefined;
  return markdownTable(["Scenario", "Prize", "Games each", ...trial.agents.map((name) => `\`${name}\``)], rows);
}
