import { stageOf } from "../../src/agents/tactics.ts";
import { playGame } from "../../src/play/driver.ts";
import type { Job } from "../../src/play/job.ts";
import { labelsOf } from "../../src/play/job.ts";
import { meterFor, THROWS } from "../../src/play/luck.ts";
import { resultFor } from "../../src/state/outcome.ts";
import { prepareJob } from "../common/jobs.ts";

/** A chance of winning that the value gave the first seat, and how the game then ended, as played and less its luck. */
export interface Prediction {
  readonly chance: number;
  readonly result: number;
  readonly adjusted: number;
}

/** The value is read where the board's graph reads it: as each turn begins, and once its moves are made. */
export default async function predictGame(job: Job): Promise<Prediction[]> {
  const { game, tactics, players } = await prepareJob(job);
  const [value, meter] = [tactics.newValue(game), meterFor(game, tactics, labelsOf(job), THROWS.careful, job.seed)];
  const seen: { chance: number; luck: number }[] = [];
  let stage = 1;
  const { state } = await playGame(game, players, {
    onStep(before, action, after) {
      meter.step(before, action, after);
      if (stageOf(tactics, after) === stage || meter.isOpen || !tactics.isQuiet(after)) return;
      stage = stageOf(tactics, after);
      seen.push({ chance: value.chanceIn(after), luck: meter.total });
    },
  });
  const result = resultFor(0, game.outcome(state));
  return seen.map(({ chance, luck }) => ({ chance, result, adjusted: result - (meter.total - luck) }));
}
