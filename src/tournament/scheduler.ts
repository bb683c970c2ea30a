import type { Ending } from "../play/job.ts";
import { gamesOf, type Plan } from "../play/schedule.ts";
import type { ResultTable } from "./result-table.ts";

/** Decides which of a plan's games are played, and enters in the table of results those that count. */
export interface Scheduler {
  /** Takes a game from a worker or from the log, in any order, and perhaps not for the first time. */
  add(game: number, ending: Ending): void;
  /** The games that are known to be wanted, and are still to come. More may be due once these are in. */
  due(): Iterable<number>;
}

export function everyGame(plan: Plan, table: ResultTable): Scheduler {
  return {
    add(game, ending) {
      if (game < table.size) table.add(game, ending);
    },
    *due() {
      const quotas = plan.fixtures.map(() => plan.pairs);
      for (const game of gamesOf(plan, quotas)) if (!table.has(game)) yield game;
    },
  };
}
