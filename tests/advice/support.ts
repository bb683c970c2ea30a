import { Arena, type RunContext } from "../../src/advice/arena.ts";
import { makerFor } from "../../src/agents/catalogue.ts";
import { keyOf } from "../../src/files/fingerprint.ts";
import { moduleOf } from "../../src/games/index.ts";
import { endingOf } from "../../src/play/ending.ts";
import type { Job, PlayGames } from "../../src/play/job.ts";
import { PreparedGames } from "../../src/play/prepared-games.ts";
import { deriveSeed } from "../../src/state/random.ts";
import { forBoth } from "../../src/state/side.ts";
import { wonBy } from "../tournament/support.ts";

const prepared = new PreparedGames();

export const realGames: PlayGames = async function* (jobs) {
  for (const job of jobs) {
    const engine = moduleOf(job.setup.scenario.ruleset);
    const makers = forBoth((side) => makerFor(engine, job.agents[side]));
    yield [
      {
        id: job.id,
        ending: await endingOf(engine, prepared.get(engine.ruleset, keyOf(job.setup), job.setup), job, makers, () => 0),
      },
    ];
  }
};

/** Stands in for the engine: the first seat wins with a chance that the test decides. */
export function riggedGames(chanceOf: (job: Job) => number): PlayGames {
  return async function* (jobs) {
    for (const job of jobs)
      yield [{ id: job.id, ending: wonBy(deriveSeed(job.seed, job.id) % 1000 < 1000 * chanceOf(job) ? 0 : 1) }];
  };
}

export function arenaOf(playGames: PlayGames, games: number, more: Partial<RunContext> = {}): Arena {
  return new Arena({ playGames, budget: { games }, now: () => 0, ...more });
}
