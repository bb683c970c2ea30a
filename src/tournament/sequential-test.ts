import { InputError } from "../parsing/problem.ts";
import type { Ending } from "../play/job.ts";
import { resultOf } from "../play/job.ts";
import { type Plan, scheduledGame } from "../play/schedule.ts";
import { merged, stratumOf } from "../ratings/moments.ts";
import {
  adjustedLogLikelihoodRatio,
  ERROR_RATE,
  type Hypotheses,
  LOWER_BOUND,
  logLikelihoodRatio,
  UPPER_BOUND,
  type Verdict,
  verdictOf,
} from "../ratings/sprt.ts";
import type { ResultTable } from "./result-table.ts";
import { everyGame, type Scheduler } from "./scheduler.ts";

/** Where a sequential test stands, from the first side's point of view. */
export interface SprtReport {
  readonly elo0: number;
  readonly elo1: number;
  readonly alpha: number;
  readonly beta: number;
  /** The log-likelihood ratio. H0 is accepted at `lower`, and H1 at `upper`. */
  readonly llr: number;
  readonly lower: number;
  readonly upper: number;
  readonly verdict: Verdict;
  /** How many pairs scored 0, 0.5, 1, 1.5 and 2. */
  readonly pairs: readonly number[];
}

/** A score of 99.7%. */
const MAX_ELO = 1000;
/** Even this gap can take tens of millions of games. */
const MIN_GAP = 0.1;

export function checkHypotheses(hypotheses: Hypotheses): void {
  const refusal = (cause: string, fix: string): InputError =>
    new InputError([{ message: `sprt cannot be ${hypotheses}: ${cause}`, fix }]);
  if (!Array.isArray(hypotheses) || hypotheses.length !== 2 || !hypotheses.every(Number.isFinite)) {
    throw refusal("it takes two numbers", "give two leads in Elo, such as 0,20");
  }
  const [elo0, elo1] = hypotheses;
  if (hypotheses.some((elo) => Math.abs(elo) > MAX_ELO)) {
    throw refusal("a lead is too large to measure", `use leads from -${MAX_ELO} to ${MAX_ELO} Elo`);
  }
  if (elo0 >= elo1) throw refusal("the first lead must be less than the second", "put the smaller first, as in 0,20");
  if (elo1 - elo0 < MIN_GAP - 1e-9) {
    throw refusal("the leads are too close to tell apart", `keep them at least ${MIN_GAP} Elo apart`);
  }
}

/**
 * Stands between arriving games and the table of results, and lets them through a pair at a time in schedule order, until
 * there is a verdict. Short games come back first, so a test that took them as they came would favour whoever wins
 * quickly, and would stop at a different place each time.
 */
export class SequentialTest implements Scheduler {
  private readonly plan: Plan;
  private readonly table: ResultTable;
  private readonly hypotheses: Hypotheses;
  private readonly waiting = new Map<number, Ending>();
  private readonly pairs: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  private adjusted = stratumOf([], 2);
  private llr = 0;

  constructor(plan: Plan, table: ResultTable, hypotheses: Hypotheses) {
    this.plan = plan;
    this.table = table;
    this.hypotheses = hypotheses;
  }

  private get decided(): boolean {
    return verdictOf(this.llr) !== "undecided";
  }

  *due(): Generator<number> {
    for (const game of everyGame(this.plan, this.table).due()) if (!this.has(game)) yield game;
  }

  add(game: number, ending: Ending): void {
    if (game >= this.table.size || this.has(game)) return;
    this.waiting.set(game, ending);
    while (!this.decided && this.has(this.table.played) && this.has(this.table.played + 1)) this.readPair();
    if (this.decided) this.table.size = this.table.played;
  }

  report(): SprtReport {
    const { llr, hypotheses, pairs } = this;
    const [elo0, elo1] = hypotheses;
    const limits = { alpha: ERROR_RATE, beta: ERROR_RATE, lower: LOWER_BOUND, upper: UPPER_BOUND };
    return { elo0, elo1, ...limits, llr, verdict: verdictOf(llr), pairs: [...pairs] };
  }

  private has(game: number): boolean {
    return game < this.table.played || this.waiting.has(game);
  }

  /** A pair counts in the test only if both of its games were played to their end. */
  private readPair(): void {
    const [one, other] = [this.table.played, this.table.played + 1].map((game) => {
      const ending = this.waiting.get(game) as Ending;
      this.table.add(game, ending);
      this.waiting.delete(game);
      if ("fault" in ending) return undefined;
      const [result, luck] = [resultOf(ending), ending.luck ?? 0];
      return scheduledGame(this.plan, game).seat === 0 ? { result, luck } : { result: 1 - result, luck: -luck };
    });
    if (one === undefined || other === undefined) return;
    const points = one.result + other.result;
    this.pairs[2 * points]++;
    this.adjusted = merged([this.adjusted, stratumOf([points - one.luck - other.luck], 2)]);
    this.llr = this.plan.luck
      ? adjustedLogLikelihoodRatio(this.adjusted, this.hypotheses)
      : logLikelihoodRatio(this.pairs, this.hypotheses);
  }
}
