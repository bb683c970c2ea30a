import { group, sort, sum } from "d3-array";
import { type Observation, type Ratings, rate } from "../ratings/bradley-terry.ts";
import { type Elo, scoreFromCounts } from "../ratings/elo.ts";
import { confoundedScenarios, connectedGroups } from "../ratings/groups.ts";
import { chanceAhead, rankOrder } from "../ratings/uncertainty.ts";
import { listed } from "../text/words.ts";
import type { Adjusted } from "./adjusted.ts";
import { adjustedScore, withRatableLuck } from "./adjusted.ts";
import type { Participants } from "./game-result.ts";
import { asEntrant, asFirstSeat, samplesOf, type Tally, tally } from "./tally.ts";
import type { Forfeits, Totals } from "./totals.ts";
import { type TroopRecord, troopRecords } from "./troops.ts";

export interface Standing extends Tally {
  readonly name: string;
  /** A club's results have neither. */
  readonly warband?: string;
  readonly agent?: string;
  /** Only if luck was measured. The rating then goes by this. */
  readonly adjusted?: Adjusted;
  readonly elo: number;
  /** The ends of the 95% interval. */
  readonly low: number;
  readonly high: number;
  /** The chance that it is truly stronger than the next in the ranking. The last has none. */
  readonly aheadOfNext?: number;
}

/** The games between two entrants, from the side of the one that is ranked higher. */
export interface Matchup extends Tally {
  readonly name: string;
  readonly opponent: string;
  /** The ends of the score's 95% interval. */
  readonly low: number;
  readonly high: number;
}

export interface ScenarioRecord {
  readonly name: string;
  readonly games: number;
  readonly draws: number;
  readonly firstSeat: string;
  readonly firstSeatScore: number;
  /** What the first seat is worth. */
  readonly advantage: Elo;
  /** The mean length of a game, if it is known. */
  readonly turns?: number;
  /** The commonest first. A club's results have none. */
  readonly endings: readonly { readonly reason: string; readonly games: number }[];
}

/** The ratings and statistics of a set of games. */
export interface Results {
  /** Best first. Ratings average zero. An entrant with no games is left out, and so is such a scenario. */
  readonly standings: readonly Standing[];
  readonly matchups: readonly Matchup[];
  readonly scenarios: readonly ScenarioRecord[];
  readonly troops: readonly TroopRecord[];
  readonly forfeited: readonly Forfeits[];
  readonly warnings: readonly string[];
}

const MOST_NAMES = 6;

/** Where a seat's worth cannot be told from the ratings, it is left in them. */
export function ratingsOf(participants: Participants, observations: readonly Observation[], prior = true): Ratings {
  const model = { entrants: participants.entrants.length, scenarios: participants.scenarios.length, prior };
  const confounded = confoundedScenarios(observations, model.entrants, model.scenarios);
  const seatless = withRatableLuck(observations).map(({ games, ...rest }) => ({
    games: games.map((game) => (confounded.includes(game.scenario ?? -1) ? { ...game, scenario: undefined } : game)),
    ...rest,
  }));
  return rate(seatless, model);
}

export function resultsOf(totals: Totals, prior = true): Results {
  const { participants } = totals;
  const observations = totals.observations();
  const ratings = ratingsOf(participants, observations, prior);
  const tallies = participants.entrants.map((_, entrant) => tally(observations, asEntrant(entrant)));
  const order = rankOrder(ratings).filter((entrant) => tallies[entrant].games > 0);
  const unplayed = participants.entrants.filter((_, entrant) => tallies[entrant].games === 0);
  return {
    standings: order.map((entrant, rank) => {
      const { name, warband, agent } = participants.entrants[entrant];
      const { value: elo, low, high } = ratings.entrants[entrant];
      const aheadOfNext = rank + 1 < order.length ? chanceAhead(ratings, entrant, order[rank + 1]) : undefined;
      const adjusted = adjustedScore(observations, asEntrant(entrant));
      return { name, warband, agent, ...tallies[entrant], adjusted, elo, low, high, aheadOfNext };
    }),
    matchups: matchupsOf(participants, observations, order),
    scenarios: participants.scenarios.flatMap(({ name, firstSeat }, scenario) => {
      const { games, draws, score } = tally(observations, asFirstSeat(scenario));
      const [advantage, turns] = [ratings.seatAdvantages[scenario], meanOf(totals.lengths[scenario])];
      const counts = [...totals.endings[scenario]].map(([reason, count]) => ({ reason, games: count }));
      const endings = sort(
        counts,
        (ending) => -ending.games,
        ({ reason }) => reason,
      );
      return games === 0 ? [] : { name, games, draws, firstSeat, firstSeatScore: score, advantage, turns, endings };
    }),
    troops: troopRecords(totals),
    forfeited: totals.forfeits(),
    warnings: [
      ...(order.length > 0 && unplayed.length > 0
        ? [`with no games, these are not rated: ${listed(abridged(unplayed.map(({ name }) => name)))}`]
        : []),
      ...disconnection(participants, observations, order),
      ...confounding(participants, observations),
    ],
  };
}

function matchupsOf(
  { entrants }: Participants,
  observations: readonly Observation[],
  order: readonly number[],
): Matchup[] {
  const byPairing = group(observations, ({ games: [{ first, second }] }) => {
    const ranks = [order.indexOf(first), order.indexOf(second)];
    return Math.min(...ranks) * order.length + Math.max(...ranks);
  });
  return [...byPairing]
    .sort(([one], [other]) => one - other)
    .map(([key, games]) => {
      const [higher, lower] = [order[Math.floor(key / order.length)], order[key % order.length]];
      const { low, high } = scoreFromCounts(samplesOf(games, asEntrant(higher)));
      const names = { name: entrants[higher].name, opponent: entrants[lower].name };
      return { ...names, ...tally(games, asEntrant(higher)), low, high };
    });
}

function meanOf(counts: readonly number[]): number | undefined {
  const total = sum(counts);
  return total === 0 ? undefined : sum(counts, (count, value) => count * value) / total;
}

function confounding({ entrants, scenarios }: Participants, observations: readonly Observation[]): string[] {
  return confoundedScenarios(observations, entrants.length, scenarios.length).map(
    (scenario) =>
      `the entrants did not change seats in ${scenarios[scenario].name}, so their ratings include what a seat is worth`,
  );
}

function disconnection(
  { entrants }: Participants,
  observations: readonly Observation[],
  rated: readonly number[],
): string[] {
  const groups = connectedGroups(observations, entrants.length).filter(([first]) => rated.includes(first));
  if (groups.length <= 1) return [];
  const named = groups.map((members) => listed(abridged(members.map((entrant) => entrants[entrant].name))));
  const cause = `the entrants are in ${groups.length} disconnected groups that never met`;
  return [`${cause}, so ratings compare only within a group: ${abridged(named).join("; ")}`];
}

function abridged(items: readonly string[]): readonly string[] {
  return items.length > MOST_NAMES
    ? [...items.slice(0, MOST_NAMES - 1), `${items.length - MOST_NAMES + 1} more`]
    : items;
}

/** An entrant's name for a table that has a column for its agent. */
export function shortName({ name, warband, agent }: Standing): string {
  return warband !== undefined && name === `${warband} (${agent})` ? warband : name;
}
