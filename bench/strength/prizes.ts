import { mean } from "simple-statistics";
import type { Scenario } from "../../src/state/scenario.ts";
import { enemyOf, type Side } from "../../src/state/side.ts";
import type { Row } from "../common/markdown.ts";
import type { Pair } from "../common/pairs.ts";
import type { MeasuredGame } from "./worker.ts";

interface Prize {
  readonly title: string;
  /** What a side got from a game, or nothing if its seat is not after this prize. */
  taken(game: MeasuredGame, side: Side, scenario: Scenario): number | undefined;
  text(average: number): string;
}

const PRIZES: readonly Prize[] = [
  {
    title: "Markers carried off a game, as raider",
    taken: ({ takesLoot, outcome }, side, { markers }) =>
      markers.length > 0 && takesLoot[side] ? outcome.terms[side].loot : undefined,
    text: (average) => average.toFixed(2),
  },
  {
    title: "Holds the captive at the end, as rescuer",
    taken: ({ holdsCaptive }, side, { captiveOf }) =>
      captiveOf === enemyOf(side) ? Number(holdsCaptive[side]) : undefined,
    text: (average) => `${(100 * average).toFixed(1)}%`,
  },
];

/** A row for each prize that a scenario has: its title, the games that each agent was after it, and how each did. */
export function prizeRows(scenario: Scenario, pairs: readonly Pair<MeasuredGame>[]): Row[] {
  const games = pairs.flatMap((pair) => pair.games);
  return PRIZES.flatMap(({ title, taken, text }) => {
    const first = games.flatMap((game) => taken(game, game.seat, scenario) ?? []);
    const second = games.flatMap((game) => taken(game, enemyOf(game.seat), scenario) ?? []);
    return first.length === 0 ? [] : [[title, first.length, text(mean(first)), text(mean(second))]];
  });
}
