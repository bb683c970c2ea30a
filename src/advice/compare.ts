import { parseAgent } from "../formats/agent-spec.ts";
import { uniqueNames } from "../formats/figure-names.ts";
import { checkSetup } from "../formats/setup.ts";
import { rulesetOf } from "../games/index.ts";
import type { Job } from "../play/job.ts";
import { fixturesOf, gameCount, gamesOf, jobOf, type Plan, scheduledGame } from "../play/schedule.ts";
import { type Estimate, expectedScore } from "../ratings/elo.ts";
import { addGame, participantsOf } from "../results/participants.ts";
import { reportPage } from "../results/report/page.ts";
import { resultsOf } from "../results/results.ts";
import { rulesInPlay } from "../results/rules-in-play.ts";
import { Totals } from "../results/totals.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Warband } from "../state/warband.ts";
import type { RunContext } from "./arena.ts";
import { ADVISING_AGENT } from "./players.ts";

export interface Comparison {
  readonly warbands: readonly Warband[];
  readonly scenarios: readonly Scenario[];
  /** For each pairing, in each scenario. */
  readonly games: number;
  /** The rule data; the game's own if left out. */
  readonly data?: unknown;
}

export interface Compared {
  /** Best first. Each score is against an average warband of these, with the ends of its 95% interval. */
  readonly ranking: readonly { readonly name: string; readonly score: Estimate }[];
  readonly games: number;
  readonly page: string;
}

const SEED = 1;

/** A small round robin with luck taken out, which keeps no log. */
export async function compare(
  { warbands, scenarios, games, data = rulesetOf(scenarios[0].ruleset).data }: Comparison,
  { playGames, signal, onProgress }: Omit<RunContext, "budget" | "now">,
): Promise<Compared> {
  const { id, title } = rulesetOf(scenarios[0].ruleset);
  for (const scenario of scenarios) {
    for (const warband of warbands) checkSetup({ scenario, warbands: [warband, warband], data });
  }
  const agent = parseAgent(ADVISING_AGENT, id);
  const entrants = uniqueNames(warbands).map((name, index) => ({ name, warband: { ...warbands[index], name }, agent }));
  const fixtures = fixturesOf(
    scenarios.length,
    entrants.map(() => true),
  );
  const plan: Plan = { seed: SEED, data, scenarios, entrants, fixtures, pairs: Math.ceil(games / 2), luck: true };
  const quotas = fixtures.map(() => plan.pairs);
  function* jobs(): Generator<Job> {
    for (const game of gamesOf(plan, quotas)) if (!signal?.aborted) yield jobOf(plan, game, false);
  }
  const totals = new Totals(participantsOf(plan));
  const scheduled = gameCount(plan);
  const faults: number[] = [];
  let played = 0;
  for await (const results of playGames(jobs())) {
    for (const { id: game, ending } of results) {
      addGame(totals, game, scheduledGame(plan, game), ending);
      if ("fault" in ending) faults.push(game);
    }
    played += results.length;
    onProgress?.(played / scheduled, played);
  }
  const about = { title: "Warbands compared", ruleset: title, games: played - faults.length, scheduled, faults };
  const results = resultsOf(totals);
  const page = reportPage({
    about: { ...about, rules: rulesInPlay(plan), interrupted: played < scheduled },
    results,
    lengths: totals.playedLengths(),
    samples: [],
  });
  const ranking = results.standings.map(({ name, elo, low, high }) => ({
    name,
    score: { value: expectedScore(elo), low: expectedScore(low), high: expectedScore(high) },
  }));
  return { ranking, games: about.games, page };
}
