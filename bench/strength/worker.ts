import type { AgentMaker } from "../../src/agents/agent.ts";
import { playGame } from "../../src/play/driver.ts";
import type { Job } from "../../src/play/job.ts";
import { labelsOf } from "../../src/play/job.ts";
import type { LuckMeter } from "../../src/play/luck.ts";
import { meterFor } from "../../src/play/luck.ts";
import type { Outcome } from "../../src/state/outcome.ts";
import type { Side } from "../../src/state/side.ts";
import { type Both, forBoth } from "../../src/state/side.ts";
import { prepareJob } from "../common/jobs.ts";
import type { Prizes } from "../games/bench-game.ts";
import { benchGameOf } from "../games/index.ts";
import { type Census, withCensus } from "./census.ts";
import { threadCpuSeconds } from "./cpu-clock.ts";

export interface MeasuredGame {
  readonly outcome: Outcome;
  /** The first seat's. */
  readonly luck: number;
  /** The CPU time of each seat's agent, and of measuring luck. */
  readonly seconds: Both<number>;
  readonly luckSeconds: number;
  readonly censuses: Both<Census>;
  readonly prizes: Both<Prizes>;
}

export default async function playMeasured(job: Job): Promise<MeasuredGame> {
  const censuses = forBoth((): Census => ({}));
  const seconds: [number, number] = [0, 0];
  const { game, tactics, players } = await prepareJob(job, (maker, side) =>
    withCensus(timed(maker, seconds, side), censuses[side]),
  );
  const steps: Parameters<LuckMeter["step"]>[] = [];
  const { state } = await playGame(game, players, { onStep: (...step) => steps.push(step) });
  const start = threadCpuSeconds();
  const meter = job.luckThrows ? meterFor(game, tactics, labelsOf(job), job.luckThrows, job.seed) : undefined;
  for (const step of steps) meter?.step(...step);
  const measures = { luck: meter?.total ?? 0, seconds, luckSeconds: threadCpuSeconds() - start };
  const { prizesTaken } = benchGameOf(job.setup.scenario.ruleset);
  return {
    outcome: game.outcome(state),
    ...measures,
    censuses,
    prizes: forBoth((side) => prizesTaken(game, state, side)),
  };
}

function timed(maker: AgentMaker, seconds: [number, number], side: Side): AgentMaker {
  return (context) => {
    const agent = maker(context);
    return {
      decide(view) {
        const start = threadCpuSeconds();
        const action = agent.decide(view);
        seconds[side] += threadCpuSeconds() - start;
        return action;
      },
    };
  };
}
