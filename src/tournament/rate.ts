import { basename, dirname } from "node:path";
import { MAX_CLUB_BYTES, parseClubResults } from "../formats/club-results.ts";
import { InputError } from "../formats/problem.ts";
import { hasFiniteRatings } from "../ratings/groups.ts";
import { gameResultOf } from "../results/field.ts";
import { percent } from "../results/figures.ts";
import type { Page } from "../results/report/page.ts";
import { type Results, resultsOf } from "../results/results.ts";
import { Totals } from "../results/totals.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { readSource } from "./files.ts";
import type { Header } from "./log/header.ts";
import { isLog, readLog } from "./log/reader.ts";
import { publish } from "./publish.ts";
import { readSamples, sampleGames } from "./samples.ts";
import { Scoresheet } from "./scoresheet.ts";

export interface RateOptions {
  /** False leaves out the prior, as Ordo does. */
  readonly prior?: boolean;
  /** False takes the two seats to be equal. */
  readonly seatTerm?: boolean;
  /** A folder for the report and its tables. */
  readonly out?: string;
}

export interface RateReport extends Results {
  readonly games: number;
  /** Only for a result log. */
  readonly signature?: string;
}

interface Read extends Pick<Page, "about"> {
  /** The seed of each game that may have a sample beside the file. */
  readonly seeds: ReadonlyMap<number, number>;
  readonly totals: Totals;
  readonly warnings: readonly string[];
}

const BOUNDLESS_ELO = 4000;

/** A score for one column that a seat seldom explains. */
const LOPSIDED = 0.8;

/** Rates the games in a result log, or in a club's CSV file. */
export function rateFile(file: string, { prior = true, seatTerm = true, out }: RateOptions): RateReport {
  const { totals, about, seeds, warnings } = isLog(file) ? fromLog(file, seatTerm) : fromClub(file, seatTerm);
  const found = prior ? resultsOf(totals) : withoutPrior(totals, file);
  const results = { ...found, warnings: [...warnings, ...found.warnings] };
  if (out !== undefined) {
    const samples = readSamples(dirname(file), seeds);
    publish(out, { about, results, lengths: totals.lengths, samples }, undefined, [file]);
  }
  return { games: about.games, ...results, signature: about.signature };
}

function withoutPrior(totals: Totals, file: string): Results {
  try {
    const results = resultsOf(totals, false);
    const estimates = [...results.standings, ...results.scenarios.map(({ advantage }) => advantage)];
    const isBounded = estimates.every(({ low, high }) => Math.max(-low, high) < BOUNDLESS_ELO);
    if (isBounded && hasFiniteRatings(totals.observations(), totals.field.entrants.length)) return results;
  } catch {
    // A fit that runs off to infinity ends in a singular matrix.
  }
  const message = "an entrant or a seat never lost, or some never met the rest, so nothing fits without the prior";
  throw new InputError([{ file, message, fix: "leave out --no-prior" }]);
}

function fromLog(file: string, seatTerm: boolean): Read {
  const sheet = new Scoresheet(Infinity);
  const seeds = new Map<number, number>();
  let opened: { header: Header; totals: Totals; samples: number[] } | undefined;
  const { tornAt } = readLog(file, {
    header(header) {
      const totals = new Totals({ entrants: header.entrants, scenarios: seatTerm ? header.scenarios : [] });
      opened = { header, totals, samples: sampleGames(header.fixtures.length) };
    },
    game(game) {
      if (sheet.has(game.id)) return;
      sheet.add(game.id, game.ending);
      if (opened?.samples.includes(game.id)) seeds.set(game.id, game.seed);
      const result = gameResultOf(game.id, game, game.ending);
      if (result) opened?.totals.add(result);
    },
  });
  const faults = sheet.faults();
  if (!opened || sheet.played === faults.length)
    throw new InputError([{ file, message: "it has no games", fix: "play some" }]);
  const { ruleset, seed } = opened.header;
  return {
    totals: opened.totals,
    about: {
      title: basename(file),
      ruleset: Object.values(RULESETS).find(({ id }) => id === ruleset)?.title,
      games: sheet.played - faults.length,
      faults,
      seed,
      signature: sheet.signature(),
    },
    seeds,
    warnings: [
      ...(tornAt === undefined ? [] : ["the last line is half written, and is left out"]),
      ...(faults.length === 0 ? [] : [`games that hit an engine fault are left out: ${faults.length}`]),
    ],
  };
}

function fromClub(file: string, seatTerm: boolean): Read {
  const { players, scenarios, games, warnings } = parseClubResults(readSource(file, MAX_CLUB_BYTES));
  // Many clubs write the winner first. A seat term would then explain every result, and leave nothing to the players.
  const isSorted = [0, 1].some((outcome) => games.every(({ result }) => result !== outcome));
  const hasSeats = seatTerm && !isSorted;
  const totals = new Totals({
    entrants: players.map((name) => ({ name })),
    scenarios: hasSeats ? scenarios.map((name) => ({ name, firstSeat: "first" })) : [],
  });
  for (const game of games) totals.add(game);
  const score = games.reduce((sum, { result }) => sum + result, 0) / games.length;
  const notes = [...warnings];
  if (seatTerm && isSorted) notes.push("one column never lost, so the columns are not taken to be seats");
  if (hasSeats && Math.max(score, 1 - score) > LOPSIDED) {
    notes.push(
      `first scored ${percent(score)}, which is put down to its seat; if winners were written first, add --no-seat-term`,
    );
  }
  return {
    totals,
    about: { title: basename(file), games: games.length },
    seeds: new Map(),
    warnings: notes,
  };
}
