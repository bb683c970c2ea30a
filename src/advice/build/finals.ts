import type { AgentSpec } from "../../agents/spec.ts";
import { type Estimate, Z_95 } from "../../ratings/elo.ts";
import { FEWEST_GAMES_FOR_VERDICT, zAmong } from "../../ratings/verdict.ts";
import type { BuildConstraints } from "../../refitting/constraints.ts";
import { deriveSeed } from "../../state/random.ts";
import { enemyOf } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";
import { type Arena, gamesOf, interleavedGames, leadOf, type PlayedGame, type Score, scoreOf } from "../arena.ts";
import { searcherFor, searchersShare } from "../players.ts";
import { shrunkScores } from "../shrinkage.ts";
import { playTrial } from "../trial.ts";
import { type FieldGame, seriesAgainst } from "./fixtures.ts";
import { withOwnNames } from "./swaps.ts";

export interface Build extends Score {
  readonly warband: Warband;
  /** Over the player's own warband, if the search began from that, with its 95% interval. */
  readonly gain?: Estimate;
  /** Against the same field, with search playing both sides. */
  readonly searched: Score;
  /** Whether search clearly puts it on the other side of a build than the agent does. */
  readonly dependsOnBot: boolean;
  /** Against each of the field and each other build, the hardest first. */
  readonly matchups: readonly (Score & { readonly opponent: string })[];
}

export interface Finals {
  /** Best first. */
  readonly builds: readonly Build[];
  readonly yours?: Build;
  /** The agent that gave the second opinion. */
  readonly searcher: string;
}

type FinalGame = FieldGame & { readonly entry: Warband };

type FinalsRequest = BuildConstraints & {
  readonly field: readonly Warband[];
  readonly seed: number;
  readonly agent: AgentSpec;
};

/** The shares of the budget for the finalists' games against each other, and by which the heats of swaps end. */
const RIVALS_SHARE = 0.04;
const HEATS_UNTIL = 0.62;
const FEWEST_GAMES = 10;

/** The Bonferroni correction of an interval, for the ten pairs among five finalists. */
const BONFERRONI_FACTOR = zAmong(10) / Z_95;

export function overtakes(one: Score, other: Score): boolean {
  const { value, low } = leadOf(one, other);
  return Math.min(one.games, other.games) >= FEWEST_GAMES_FOR_VERDICT && value > BONFERRONI_FACTOR * (value - low);
}

function seriesOf(request: FinalsRequest, stage: string, agent = request.agent): ReturnType<typeof seriesAgainst> {
  return seriesAgainst(request, request.field, agent, deriveSeed(request.seed, stage));
}

/** Scores the finalists on fresh seeds: against the field, against each other, and then with search playing. */
export async function playFinals(request: FinalsRequest, finalists: readonly Warband[], arena: Arena): Promise<Finals> {
  const { agent, seed } = request;
  function* againstOthers(): Generator<FinalGame> {
    const series = seriesAgainst(request, finalists, agent, deriveSeed(seed, "rivals"));
    for (const planned of interleavedGames(finalists, series)) if (planned.entry !== planned.enemy) yield planned;
  }
  const until = 1 - searchersShare(arena, request.field);
  const schedule = interleavedGames(finalists, seriesOf(request, "final"));
  const scored = await arena.play(schedule, until - RIVALS_SHARE, FEWEST_GAMES * finalists.length);
  const rivalries = finalists.length > 1 ? await arena.play(againstOthers(), until) : [];
  // A game between two finalists counts for both.
  const mirrored = rivalries.map(({ planned, ...game }) => ({
    ...game,
    planned: { ...planned, entry: planned.enemy, enemy: planned.entry, side: enemyOf(planned.side) },
  }));
  const ranked = shrunkScores(finalists.map((entry) => gamesOf(scored, entry)))
    .map((score, place) => ({ entry: finalists[place], ...score }))
    .sort((one, other) => other.score - one.score);
  const nameOf = (warband: Warband): string =>
    finalists.includes(warband) ? `Build ${ranked.findIndex(({ entry }) => entry === warband) + 1}` : warband.name;
  const entries = ranked.map(({ entry, ...score }) => ({
    ...score,
    warband: { ...entry, name: nameOf(entry) },
    matchups: matchupsIn(gamesOf([...scored, ...rivalries, ...mirrored], entry), nameOf),
  }));
  return withSecondOpinion(request, entries, arena);
}

/** Scores the player's own warband, and those changes to it that are shown to be better. */
export async function playSwaps(
  request: FinalsRequest,
  { from, keepsAll }: { readonly from: Warband; readonly keepsAll: boolean },
  finalists: readonly Warband[],
  arena: Arena,
): Promise<Finals> {
  const { baseline, challengers } = await playTrial(
    arena,
    { baseline: from, challengers: finalists.map((build) => withOwnNames(from, build)), keepsAll },
    { gameFor: seriesOf(request, "heats"), until: HEATS_UNTIL },
    { gameFor: seriesOf(request, "final"), until: 1 - searchersShare(arena, request.field) },
  );
  const { played, ...own } = baseline;
  const swaps = challengers.map(({ entry, played, lead, ...score }, rank) => ({
    ...score,
    warband: { ...entry, name: `Build ${rank + 1}` },
    gain: lead,
    matchups: matchupsIn(played),
  }));
  const entries = [...swaps, { ...own, warband: from, matchups: matchupsIn(played) }];
  const { builds, searcher } = await withSecondOpinion(request, entries, arena);
  return { builds: builds.slice(0, -1), yours: builds.at(-1), searcher };
}

function matchupsIn(
  games: readonly PlayedGame<FieldGame>[],
  nameOf = ({ name }: Warband): string => name,
): Build["matchups"] {
  return [...new Set(games.map(({ planned }) => planned.enemy))]
    .map((enemy) => ({ opponent: nameOf(enemy), ...scoreOf(games.filter(({ planned }) => planned.enemy === enemy)) }))
    .sort((one, other) => one.score - other.score);
}

/** Search plays the last games, with entries that are ranked already. */
async function withSecondOpinion(
  request: FinalsRequest,
  entries: readonly Omit<Build, "searched" | "dependsOnBot">[],
  arena: Arena,
): Promise<Finals> {
  const searcher = searcherFor(request.ruleset.id);
  const warbands = entries.map(({ warband }) => warband);
  const games = await arena.play(interleavedGames(warbands, seriesOf(request, "searched", searcher)), 1);
  const seconds = warbands.map((warband) => scoreOf(gamesOf(games, warband)));
  const builds = entries.map((entry, rank): Build => {
    const searched = seconds[rank];
    const dependsOnBot = seconds.some((other, place) =>
      place < rank ? overtakes(searched, other) : overtakes(other, searched),
    );
    return { ...entry, searched, dependsOnBot };
  });
  return { builds, searcher: searcher.label };
}
