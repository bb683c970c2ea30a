import { playGame } from "../../src/play/driver.ts";
import type { Job } from "../../src/play/job.ts";
import type { Outcome } from "../../src/state/outcome.ts";
import { type Both, forBoth } from "../../src/state/side.ts";
import { prepareJob } from "../common/jobs.ts";
import { benchGameOf } from "../games/index.ts";
import { type Census, withCensus } from "./census.ts";
import { threadCpuSeconds } from "./cpu-clock.ts";

export interface MeasuredGame {
  readonly outcome: Outcome;
  readonly seconds: number;
  readonly censuses: Both<Census>;
  readonly takesLoot: Both<boolean>;
  readonly holdsCaptive: Both<boolean>;
}

export default async function playMeasured(job: Job): Promise<MeasuredGame> {
  const censuses = forBoth((): Census => ({}));
  const { game, tactics, players } = prepareJob(job, (maker, side) => withCensus(maker, censuses[side]));
  const start = threadCpuSeconds();
  const { state } = await playGame(game, players);
  const outcome = game.outcome(state);
  return {
    outcome,
    seconds: threadCpuSeconds() - start,
    censuses,
    takesLoot: forBoth((side) => benchGameOf(job.setup.scenario.ruleset).takesLoot(game, side)),
    // The captive is the only prize that is not loot.
    holdsCaptive: forBoth((side) => tactics.prizesOf(game, state, side) > outcome.terms[side].loot),
  };
}
