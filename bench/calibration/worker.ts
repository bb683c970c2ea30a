import type { TrainedModel } from "../../src/agents/network/model.ts";
import { Network } from "../../src/agents/network/network.ts";
import { winProbabilityBy } from "../../src/agents/value/linear.ts";
import { traceGame } from "../../src/learning/positions.ts";
import type { Job } from "../../src/play/job.ts";
import { prepareJob } from "../common/jobs.ts";

export interface CalibrationJob {
  readonly job: Job;
  readonly model: TrainedModel;
}

/** The first seat's chance in one position by each value, and its result in the end. */
export interface Prediction {
  readonly network: number;
  readonly hand: number;
  readonly result: number;
}

export default async function predictGame({ job, model }: CalibrationJob): Promise<Prediction[]> {
  const { game, tactics, players } = prepareJob(job);
  const { positions, result } = await traceGame(game, tactics, players);
  return positions.map((position) => ({
    network: Network.of(model).winProbability(tactics, position, 0),
    hand: winProbabilityBy(tactics.weights, position),
    result,
  }));
}
