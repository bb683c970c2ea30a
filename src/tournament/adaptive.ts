import { cumsum, group, sum } from "d3-array";
import type { Ending } from "../play/job.ts";
import { gamesOf, type Plan, scheduledGame } from "../play/schedule.ts";
import { informationValue } from "../ratings/uncertainty.ts";
import { ratingsOf } from "../results/results.ts";
import type { Totals } from "../results/totals.ts";
import type { ResultTable } from "./result-table.ts";
import type { Scheduler } from "./scheduler.ts";

/** Each round adds this share of the pairs so far, so the ratings are fitted few times however long the run. */
const GROWTH = 0.25;

/** This share of a round is spread evenly, so that no pairing is left to its early luck. */
const EVEN_SHARE = 0.2;

/** Its multiples, modulo 1, are a low-discrepancy sequence: even a few of them are spread evenly. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/**
 * Plays in rounds, and gives each round's games to the pairings that would do most to settle the ranking. A round is
 * planned from whole earlier rounds alone, so it is the same whatever order games arrive in, and however long the run.
 */
export class AdaptiveSchedule implements Scheduler {
  private readonly plan: Plan;
  private readonly table: ResultTable;
  private readonly totals: Totals;
  /** Each pairing's fixtures: one for each scenario. */
  private readonly pairings: number[][];
  /** The pairs that each fixture has been given. */
  private readonly quotas: number[];
  private pairs: number;
  /** Games from the log that no round has asked for yet. */
  private readonly early = new Map<number, Ending>();

  /** `totals` must follow `table`. */
  constructor(plan: Plan, table: ResultTable, totals: Totals) {
    this.plan = plan;
    this.table = table;
    this.totals = totals;
    this.pairings = [...group(plan.fixtures.keys(), (fixture) => plan.fixtures[fixture].entrants.join()).values()];
    this.quotas = plan.fixtures.map(() => 1);
    this.pairs = plan.fixtures.length;
  }

  *due(): Generator<number> {
    for (const game of gamesOf(this.plan, [...this.quotas])) if (!this.table.has(game)) yield game;
  }

  add(game: number, ending: Ending): void {
    const { table } = this;
    this.offer(game, ending);
    while (table.played === 2 * this.pairs && table.played < table.size) {
      this.planRound();
      for (const [each, itsEnding] of this.early) this.offer(each, itsEnding);
    }
  }

  private offer(game: number, ending: Ending): void {
    const { fixture, pair } = scheduledGame(this.plan, game);
    if (pair < this.quotas[fixture]) {
      this.early.delete(game);
      this.table.add(game, ending);
    } else if (2 * this.pairs < this.table.size) this.early.set(game, ending);
  }

  private planRound(): void {
    const { plan, pairings, quotas, totals } = this;
    const valueOfGame = informationValue(ratingsOf(totals.participants, totals.observations()));
    const values = pairings.map(([fixture]) => valueOfGame(...plan.fixtures[fixture].entrants));
    const total = sum(values);
    const even = 1 / pairings.length;
    const bounds = cumsum(values, (value) =>
      total > 0 ? EVEN_SHARE * even + ((1 - EVEN_SHARE) * value) / total : even,
    );
    const round = Math.max(Math.ceil(GROWTH * this.pairs), plan.fixtures.length);
    const end = Math.min(this.pairs + round, this.table.size / 2);
    for (; this.pairs < end; this.pairs++) {
      const point = (this.pairs * GOLDEN_RATIO) % 1;
      const fixtures = pairings.at(bounds.findIndex((bound) => point < bound)) ?? [];
      quotas[fixtures.reduce((least, fixture) => (quotas[fixture] < quotas[least] ? fixture : least))]++;
    }
  }
}
