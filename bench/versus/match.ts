import type { Ending, Job, JobResult, PlayGames } from "../../src/play/job.ts";
import { luckPaysBetween } from "../../src/play/schedule.ts";
import type { Hypotheses } from "../../src/ratings/sprt.ts";
import { resultFor } from "../../src/state/outcome.ts";
import { type Both, enemyOf, forBoth } from "../../src/state/side.ts";
import { type MatchReport, matchReportOf, planMatch } from "../../src/tournament/match.ts";
import { type RunOptions, runPlan } from "../../src/tournament/run.ts";
import type { Entry } from "./child.ts";
import type { Child } from "./children.ts";
import type { Fixtures } from "./fixtures.ts";

export interface VersusOptions extends Pick<RunOptions, "signal" | "onProgress"> {
  readonly games: number;
  readonly seed: number;
  readonly sprt?: Hypotheses;
  readonly luck?: boolean;
}

export interface VersusReport extends Omit<MatchReport, "sides"> {
  /** `cpuSeconds` is what its agent took to decide, in all the games that were begun. */
  readonly sides: Both<{ readonly warband: string; readonly agent: string; readonly cpuSeconds: number }>;
  /** Games that are left out, because the two versions' rules parted. */
  readonly disagreements: number;
  readonly disagreed: MatchReport["faults"];
}

const DISAGREED = "the rules disagree: ";

/** A match of the first entry against the second, scored and tested by `match`'s own code. */
export async function playMatch(
  entries: Both<Entry>,
  fixtures: Fixtures,
  children: readonly Child[],
  options: VersusOptions,
): Promise<VersusReport> {
  const spent: [number, number] = [0, 0];
  const luck = options.luck ?? luckPaysBetween(entries.map(({ agent }) => agent.split(":")[0]));
  const firstSeat = new Map<number, number>();

  async function play(child: Child, { id }: Job): Promise<Ending> {
    const { seat, ...setup } = fixtures.gameOf(options.seed, id);
    const { ending, cpuSeconds } = await child(
      "play",
      forBoth((side) => entries[side === seat ? 0 : 1]),
      setup,
      luck ? seat : null,
    );
    spent[0] += cpuSeconds[seat];
    spent[1] += cpuSeconds[enemyOf(seat)];
    if ("disagreement" in ending) return { fault: DISAGREED + ending.disagreement };
    const { outcome } = ending;
    firstSeat.set(id, resultFor(0, outcome));
    // The plan takes the seats to swap, which a scenario's lists may not allow.
    if (seat === id % 2) return ending;
    const winner = outcome.winner === null ? null : enemyOf(outcome.winner);
    return { ...ending, outcome: { ...outcome, winner }, luck: ending.luck && -ending.luck };
  }

  const playGames: PlayGames = async function* (jobs, signal) {
    const waiting = jobs[Symbol.iterator]();
    const busy = new Map<Child, Promise<[Child, JobResult]>>();
    function giveJob(child: Child): void {
      const next = waiting.next();
      if (next.done || signal?.aborted) return void busy.delete(child);
      const ended = play(child, next.value).catch((error: Error): Ending => ({ fault: error.message }));
      busy.set(
        child,
        ended.then((ending) => [child, { id: next.value.id, ending }]),
      );
    }
    children.forEach(giveJob);
    while (busy.size > 0) {
      const [child, result] = await Promise.race(busy.values());
      yield [result];
      giveJob(child);
    }
  };

  // Its setups are never played: it only numbers the games, and pairs them.
  const { plan, warnings } = planMatch({ ruleset: fixtures.ruleset, seed: options.seed, luck }, options.games);
  const run = await runPlan(plan, playGames, options);
  const report = matchReportOf(plan, run, warnings);
  const disagreed = report.faults.filter(({ message }) => message.startsWith(DISAGREED));
  const counted = [...firstSeat].filter(([game]) => run.table.has(game));
  return {
    ...report,
    scenario: fixtures.scenario,
    sides: forBoth((side) => ({
      warband: fixtures.warbands[side],
      agent: entries[side].agent,
      cpuSeconds: spent[side],
    })),
    firstSeat: "first",
    firstSeatScore: counted.reduce((sum, [, result]) => sum + result, 0) / counted.length,
    repeatable: entries.every(({ agent }) => !/\bms=|^hard\b/.test(agent)),
    faults: report.faults.filter((fault) => !disagreed.includes(fault)),
    disagreements: disagreed.length,
    disagreed,
  };
}
