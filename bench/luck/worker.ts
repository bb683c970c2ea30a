import { sum } from "d3-array";
import { logistic } from "../../src/agents/value/scaling.ts";
import type { Value } from "../../src/agents/value/value.ts";
import { playGame } from "../../src/play/driver.ts";
import type { Job } from "../../src/play/job.ts";
import { labelsOf } from "../../src/play/job.ts";
import { LuckMeter, meterFor, THROWS } from "../../src/play/luck.ts";
import { resultFor } from "../../src/state/outcome.ts";
import { deriveSeed } from "../../src/state/random.ts";
import { prepareJob } from "../common/jobs.ts";

/** All for the first seat. */
export interface LuckyGame {
  readonly result: number;
  readonly luck: number;
  readonly wrongLuck: number;
}

/** It takes a side to be winning if it has lost more wounds, and stands further east. */
const WRONG_VALUE: Value = {
  chanceIn: ({ figures }) =>
    logistic(sum(figures, ({ side, wounds, base }) => (side === 0 ? 1 : -1) * (base.x / 50 - wounds / 3))),
  prizesInSight: () => 0,
  expectedLosses: () => 0,
};

export default async function playLucky(job: Job): Promise<LuckyGame> {
  const { game, tactics, players } = await prepareJob(job);
  const meters = [
    meterFor(game, tactics, labelsOf(job), job.luckThrows ?? THROWS.careful, job.seed),
    new LuckMeter(game, tactics, WRONG_VALUE, THROWS.quick, deriveSeed(job.seed, "wrong")),
  ];
  const { state } = await playGame(game, players, {
    onStep(...step) {
      for (const meter of meters) meter.step(...step);
    },
  });
  return { result: resultFor(0, game.outcome(state)), luck: meters[0].total, wrongLuck: meters[1].total };
}
