import { basename, dirname, relative } from "node:path";
import { sum } from "d3-array";
import { hashOf } from "../files/fingerprint.ts";
import { type PartialResults, reportOrThrow } from "../files/output/partial.ts";
import { readSource } from "../files/read.ts";
import { MAX_CLUB_BYTES, parseClubResults } from "../formats/club-results.ts";
import { isRuleset, rulesetOf } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import { placeOf } from "../play/schedule.ts";
import { hasFiniteRatings } from "../ratings/groups.ts";
import { addGame } from "../results/participants.ts";
import type { Page } from "../results/report/page.ts";
import { type Results, resultsOf } from "../results/results.ts";
import type { RulesInPlay } from "../results/rules-in-play.ts";
import { Totals } from "../results/totals.ts";
import { percent } from "../text/numbers.ts";
import { type Header, rulesOf, runOf } from "../tournament/log/header.ts";
import { isLog, readLog } from "../tournament/log/reader.ts";
import { claimReport, type GameRow, gameRows } from "../tournament/report-files.ts";
import { ResultTable } from "../tournament/result-table.ts";
import { readSamples, sampleGames } from "../tournament/samples.ts";
import { checkRuleset } from "./check-ruleset.ts";

export interface RateOptions extends PartialResults<RateReport> {
  /** The game that a log must be of. */
  readonly ruleset?: string;
  /** False leaves out the prior, as Ordo does. */
  readonly prior?: boolean;
  /** False takes the two seats to be equal. */
  readonly seatTerm?: boolean;
  /** False rates a log's games as they were played, though their luck was measured. */
  readonly luck?: boolean;
  /** A folder for the report and its tables. */
  readonly out?: string;
}

export interface RateReport extends Results {
  readonly games: number;
  /** Only for a result log. */
  readonly signature?: string;
  readonly rules?: RulesInPlay;
  /** The path of the report's page, if it was written. */
  readonly report?: string;
}

interface GamesRead extends Pick<Page, "about"> {
  /** The seed of each game that may have a sample beside the file. */
  readonly seeds: ReadonlyMap<number, number>;
  readonly totals: Totals;
  readonly warnings: readonly string[];
  /** Only for a result log. */
  readonly log?: { readonly header: Header; readonly games: Iterable<GameRow> };
}

const BOUNDLESS_ELO = 4000;

/** A score for one column that a seat seldom explains. */
const LOPSIDED = 0.8;

/** Rates the games in a result log, or in a club's CSV file. */
export function rateFile(file: string, options: RateOptions): RateReport {
  const { prior = true, seatTerm = true, luck = true, out } = options;
  const { totals, about, seeds, warnings, log } = isLog(file)
    ? fromLog(file, seatTerm, luck)
    : fromClub(file, seatTerm);
  checkRuleset(options.ruleset, log?.header.ruleset, file);
  const found = prior ? resultsOf(totals) : withoutPrior(totals, file);
  const results = { ...found, warnings: [...warnings, ...found.warnings] };
  const report = { games: about.games, ...results, signature: about.signature, rules: about.rules };
  if (out === undefined) return report;
  const publish = claimReport(out, {
    // A club's file grows, and its report follows it.
    run: log ? runOf(log.header) : hashOf(relative(out, file)),
    listsGames: log !== undefined,
    // A log must always be able to get a report beside it.
    keepsBoth: log !== undefined && relative(out, dirname(file)) === "",
  });
  try {
    const page = { about, results, lengths: totals.playedLengths(), samples: readSamples(dirname(file), seeds) };
    return { ...report, report: publish(page, log?.games ?? []) };
  } catch (failure) {
    return reportOrThrow(report, failure, options);
  }
}

function withoutPrior(totals: Totals, file: string): Results {
  try {
    const results = resultsOf(totals, false);
    const estimates = [...results.standings, ...results.scenarios.map(({ advantage }) => advantage)];
    const isBounded = estimates.every(({ low, high }) => Math.max(-low, high) < BOUNDLESS_ELO);
    if (isBounded && hasFiniteRatings(totals.observations(), totals.participants.entrants.length)) return results;
  } catch {
    // A fit that runs off to infinity ends in a singular matrix.
  }
  const message = "an entrant or a seat never lost, or some never met the rest, so nothing fits without the prior";
  throw new InputError([{ file, message, fix: "leave out --no-prior" }]);
}

function fromLog(file: string, seatTerm: boolean, luck: boolean): GamesRead {
  const noGames = new InputError([{ file, message: "it has no games", fix: "play some" }]);
  const { header } = readLog(file);
  if (!header) throw noGames;
  const { ruleset, seed, fixtures } = header;
  const totals = new Totals({ entrants: header.entrants, scenarios: seatTerm ? header.scenarios : [] });
  const table = new ResultTable(Infinity);
  const samples = sampleGames(fixtures.length);
  const seeds = new Map<number, number>();
  const firstSeated: number[] = [];
  const { tornAt } = readLog(file, (game) => {
    if (table.has(game.id)) return;
    table.add(game.id, game.ending);
    addGame(totals, game.id, game, luck ? game.ending : { ...game.ending, luck: undefined });
    firstSeated[game.id] = game.seated[0];
    if (samples.includes(game.id)) seeds.set(game.id, game.seed);
  });
  const faults = table.faults();
  if (table.played === faults.length) throw noGames;
  const games = gameRows(table, header, (game) => {
    const { fixture, pair } = placeOf(game, fixtures.length);
    const { scenario } = fixtures[fixture];
    const [one, other] = fixtures[fixture].entrants;
    return { scenario, pair, seated: one === firstSeated[game] ? [one, other] : [other, one] };
  });
  return {
    totals,
    about: {
      title: basename(file),
      ruleset: isRuleset(ruleset) ? rulesetOf(ruleset).title : undefined,
      rules: rulesOf(header),
      games: table.played - faults.length,
      faults,
      seed,
      signature: table.signature(),
    },
    seeds,
    log: { header, games },
    warnings: [
      ...(tornAt === undefined ? [] : ["the last line is half written, and is left out"]),
      ...(faults.length === 0 ? [] : [`games that hit an engine fault are left out: ${faults.length}`]),
    ],
  };
}

function fromClub(file: string, seatTerm: boolean): GamesRead {
  const { players, scenarios, games, warnings } = parseClubResults(readSource(file, MAX_CLUB_BYTES));
  // Many clubs write the winner first. A seat term would then explain every result, and leave nothing to the players.
  const isSorted = [0, 1].some((outcome) => games.every(({ result }) => result !== outcome));
  const hasSeats = seatTerm && !isSorted;
  const totals = new Totals({
    entrants: players.map((name) => ({ name })),
    scenarios: hasSeats ? scenarios.map((name) => ({ name, firstSeat: "first" })) : [],
  });
  for (const game of games) totals.add(game);
  const score = sum(games, ({ result }) => result) / games.length;
  const notes = [...warnings];
  if (seatTerm && isSorted) notes.push("one column never lost, so the columns are not taken to be seats");
  if (hasSeats && Math.max(score, 1 - score) > LOPSIDED) {
    notes.push(
      `first scored ${percent(score)}, which is put down to its seat; if winners were written first, add --no-seat-term`,
    );
  }
  return { totals, about: { title: basename(file), games: games.length }, seeds: new Map(), warnings: notes };
}
