// Checks the luck estimator on real games: its bias, and the intervals and tests that rest on it.

import { range, sum } from "d3-array";
import type { Job } from "../src/play/job.ts";
import { THROWS } from "../src/play/luck.ts";
import { jobOf, scheduledGame } from "../src/play/schedule.ts";
import { eloFromScore, Z_95 } from "../src/ratings/elo.ts";
import { merged, scoreFromStrata, spreadOf, stratumOf } from "../src/ratings/moments.ts";
import type { Hypotheses, Verdict } from "../src/ratings/sprt.ts";
import { adjustedLogLikelihoodRatio, verdictOf } from "../src/ratings/sprt.ts";
import type { Random } from "../src/state/random.ts";
import { pick, seededRandom } from "../src/state/random.ts";
import { percent } from "../src/text/numbers.ts";
import type { GamesFlags } from "./common/command.ts";
import { count, gamesCommand, runCommand } from "./common/command.ts";
import { code, grouped, markdownTable, type Row } from "./common/markdown.ts";
import { mirrorPlan } from "./common/plans.ts";
import { mapOnThreads } from "./common/threads.ts";
import type { LuckyGame } from "./luck/worker.ts";

interface Flags extends GamesFlags {
  readonly agents: readonly string[];
  readonly games: number;
  readonly throws: number;
}

const MATCH_GAMES = [20, 50, 200];
const TRIALS = 4000;
/** Between the two hypotheses of a test, in Elo. */
const GAP = 40;

const command = gamesCommand(
  "luck",
  "checks that luck has a mean of zero, and that intervals and tests keep their rates",
)
  .option("--agents <agents...>", "the two that play; each has another warband", ["scripted", "scripted"])
  .option("--throws <number>", "of each stretch of dice; a multiple of 6", count, THROWS.careful)
  .option("--games <number>", "in all", count, 2000);

await runCommand(command, async (flags: Flags) => {
  const mirrored = mirrorPlan(flags, flags.agents);
  const { length } = mirrored.entrants;
  const fixtures = mirrored.fixtures.map(({ scenario, entrants: [own, other] }) => ({
    scenario,
    entrants: [own, (other + 2) % length] as const,
  }));
  const plan = { ...mirrored, fixtures };
  const jobs = range(2 * Math.ceil(flags.games / 2)).map((game) => ({
    ...jobOf(plan, game, false),
    luckThrows: flags.throws,
  }));
  const games = await mapOnThreads<Job, LuckyGame>(new URL("./luck/worker.js", import.meta.url), flags.workers, jobs);
  const own = games.map(({ result, luck, wrongLuck }, game) =>
    scheduledGame(plan, game).seat === 0
      ? { result, luck, wrongLuck }
      : { result: 1 - result, luck: -luck, wrongLuck: -wrongLuck },
  );
  const pairsOf = (points: (game: LuckyGame) => number): number[] =>
    range(0, own.length, 2).map((game) => points(own[game]) + points(own[game + 1]));
  const [played, adjusted] = [pairsOf(({ result }) => result), pairsOf(({ result, luck }) => result - luck)];
  const rows: Row[] = [
    ["Mean luck of the first agent, in points", meanText(own.map(({ luck }) => luck))],
    ["The same by a value that is wrong on purpose", meanText(own.map(({ wrongLuck }) => wrongLuck))],
    ["Variance cut", `${(spreadOf(stratumOf(played, 2)) / spreadOf(stratumOf(adjusted, 2))).toFixed(1)} times`],
    ...resampled(adjusted, seededRandom(flags.seed)),
  ];
  console.log(markdownTable([`${grouped(own.length)} games of ${flags.agents.map(code).join(" against ")}`, ""], rows));
});

function meanText(values: readonly number[]): string {
  const error = Math.sqrt(spreadOf(stratumOf(values, 1))) / values.length;
  return `${((100 * sum(values)) / values.length).toFixed(2)} ± ${(100 * Z_95 * error).toFixed(2)}`;
}

/** Matches and tests drawn from these pairs, whose mean is then the true score. */
function resampled(pairs: readonly number[], random: Random): Row[] {
  const score = sum(pairs) / pairs.length / 2;
  const share = (holds: () => boolean): string => percent(range(TRIALS).filter(holds).length / TRIALS);
  function isCovered(games: number): boolean {
    const { low, high } = scoreFromStrata([
      stratumOf(
        range(games / 2).map(() => pick(random, pairs)),
        2,
      ),
    ]);
    return low <= score && score <= high;
  }
  function verdictOn(hypotheses: Hypotheses): Verdict {
    let seen = stratumOf([], 2);
    while (verdictOf(adjustedLogLikelihoodRatio(seen, hypotheses)) === "undecided")
      seen = merged([seen, stratumOf([pick(random, pairs)], 2)]);
    return verdictOf(adjustedLogLikelihoodRatio(seen, hypotheses));
  }
  const elo = eloFromScore({ value: score, low: score, high: score }, Infinity).value;
  return [
    ...MATCH_GAMES.map((games) => [`Intervals of ${games} games that hold the score`, share(() => isCovered(games))]),
    ["Tests that accept H1 when H0 is true", share(() => verdictOn([elo, elo + GAP]) === "H1")],
    ["Tests that accept H0 when H1 is true", share(() => verdictOn([elo - GAP, elo]) === "H0")],
  ];
}
