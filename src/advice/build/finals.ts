import { parseAgent } from "../../formats/agent-spec.ts";
import { tacticsOf } from "../../games/index.ts";
import { Z_95 } from "../../ratings/elo.ts";
import { FEWEST_GAMES_FOR_VERDICT, zAmong } from "../../ratings/verdict.ts";
import { deriveSeed } from "../../state/random.ts";
import { enemyOf } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";
import { type Arena, interleavedGames, leadOf, type PlayedGame, type Score, scoreOf } from "../arena.ts";
import type { BuildConstraints } from "./constraints.ts";
import { type FieldGame, seriesAgainst } from "./fixtures.ts";

export interface Build extends Score {
  readonly warband: Warband;
  /** Against the same field, with search playing both sides. */
  readonly searched: Score;
  /** Whether search clearly puts it on the other side of a build than the scripts do. */
  readonly dependsOnBot: boolean;
  /** Against each of the field and each other build, the hardest first. */
  readonly matchups: readonly (Score & { readonly opponent: string })[];
}

export interface Finals {
  /** Best first, by their scores against the field with scripts on both sides. */
  readonly builds: readonly Build[];
  /** The agent that gave the second opinion. */
  readonly searcher: string;
}

type FinalGame = FieldGame & { readonly entry: Warband };

/** The shares of the budget by which the search ends, and then each part of the finals. */
export const SEARCH_SHARE = 0.62;
const SCRIPTED_SHARE = 0.75;
const RIVALS_SHARE = 0.78;

/** A searched game takes as long as many scripted ones, so on a budget of games they get only this share. */
const SEARCHED_GAMES = 0.02;
/** The searching agent gets its usual budget divided by this. */
const BUDGET_DIVISOR = 32;
const FEWEST_GAMES = { scripted: 20, searched: 2 };

/** The Bonferroni correction of an interval, for the ten pairs among five finalists. */
const BONFERRONI_FACTOR = zAmong(10) / Z_95;

export function overtakes(one: Score, other: Score): boolean {
  const { value, low } = leadOf(one, other);
  return Math.min(one.games, other.games) >= FEWEST_GAMES_FOR_VERDICT && value > BONFERRONI_FACTOR * (value - low);
}

/** Scores the finalists on fresh seeds: against the field, against each other, and then with search in place of scripts. */
export async function playFinals(
  request: BuildConstraints & { readonly field: readonly Warband[]; readonly seed: number },
  finalists: readonly Warband[],
  arena: Arena,
): Promise<Finals> {
  const { ruleset, field, seed } = request;
  const script = parseAgent("scripted", ruleset.id);
  const searcher = parseAgent(
    `mcts:turn-sims=${Math.ceil(tacticsOf(ruleset.id).turnSims / BUDGET_DIVISOR)}`,
    ruleset.id,
  );
  const series = (enemies: readonly Warband[], agent: typeof script, label: string): Iterable<FinalGame> =>
    interleavedGames(finalists, seriesAgainst(request, enemies, agent, deriveSeed(seed, label)));
  function* againstOthers<B extends FinalGame>(schedule: Iterable<B>): Generator<B> {
    for (const planned of schedule) if (planned.entry !== planned.enemy) yield planned;
  }
  const slack = arena.countsGames ? 1 - SEARCHED_GAMES - RIVALS_SHARE : 0;
  const { length } = finalists;
  const scripted = await arena.play(
    series(field, script, "final"),
    SCRIPTED_SHARE + slack,
    FEWEST_GAMES.scripted * length,
  );
  const rivalries =
    length > 1 ? await arena.play(againstOthers(series(finalists, script, "rivals")), RIVALS_SHARE + slack) : [];
  // A game between two finalists counts for both.
  const mirrored = rivalries.map(({ planned, ...game }) => ({
    ...game,
    planned: { ...planned, entry: planned.enemy, enemy: planned.entry, side: enemyOf(planned.side) },
  }));
  const searched = await arena.play(series(field, searcher, "searched"), 1, FEWEST_GAMES.searched * length);

  const gamesOf = <G extends PlayedGame<FinalGame>>(games: readonly G[], entry: Warband): G[] =>
    games.filter(({ planned }) => planned.entry === entry);
  const ranked = finalists
    .map((entry) => ({ entry, score: scoreOf(gamesOf(scripted, entry)), second: scoreOf(gamesOf(searched, entry)) }))
    .sort((one, other) => other.score.score - one.score.score);
  const nameOf = (warband: Warband): string =>
    finalists.includes(warband) ? `Build ${ranked.findIndex(({ entry }) => entry === warband) + 1}` : warband.name;
  const builds = ranked.map(({ entry, score, second }, rank): Build => {
    const own = gamesOf([...scripted, ...rivalries, ...mirrored], entry);
    const matchups = [...new Set(own.map(({ planned }) => planned.enemy))]
      .map((enemy) => ({ opponent: nameOf(enemy), ...scoreOf(own.filter(({ planned }) => planned.enemy === enemy)) }))
      .sort((one, other) => one.score - other.score);
    const dependsOnBot = ranked.some((other, place) =>
      place < rank ? overtakes(second, other.second) : overtakes(other.second, second),
    );
    return { warband: { ...entry, name: nameOf(entry) }, ...score, searched: second, dependsOnBot, matchups };
  });
  return { builds, searcher: searcher.label };
}
