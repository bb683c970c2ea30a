import { playGame } from "../../src/play/driver.ts";
import type { Job } from "../../src/play/job.ts";
import type { Outcome } from "../../src/state/outcome.ts";
import { type Both, forBoth } from "../../src/state/side.ts";
import { prepareJob } from "../common/jobs.ts";
import type { Prizes } from "../games/bench-game.ts";
import { benchGameOf } from "../games/index.ts";
import { type Census, withCensus } from "./census.ts";
import { threadCpuSeconds } from "./cpu-clock.ts";

export interface MeasuredGame {
  readonly outcome: Outcome;
  readonly seconds: number;
  readonly censuses: Both<Census>;
  readonly prizes: Both<Prizes>;
}

export default async function playMeasured(job: Job): Promise<MeasuredGame> {
  const censuses = forBoth((): Census => ({}));
  const { game, players } = prepareJob(job, (maker, side) => withCensus(maker, censuses[side]));
  const start = threadCpuSeconds();
  const { state } = await playGame(game, players);
  const seconds = threadCpuSeconds() - start;
  const { prizesTaken } = benchGameOf(job.setup.scenario.ruleset);
  return { outcome: game.outcome(state), seconds, censuses, prizes: forBoth((side) => prizesTaken(game, state, side)) };
}
