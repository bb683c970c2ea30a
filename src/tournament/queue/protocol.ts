/** What a run and its workers keep in Redis. The run holds the only lasting copy, and sends again whatever Redis loses. */
import type { TrainedModel } from "../../agents/network/model.ts";
import type { AgentSpec } from "../../agents/spec.ts";
import type { Batch, BatchResult } from "../../play/batch.ts";
import type { Job } from "../../play/job.ts";
import type { SetupKey } from "../../play/prepared-games.ts";
import type { Setup } from "../../rules/ruleset.ts";
import { type Both, forBoth } from "../../state/side.ts";

export const PREFIX = "holmgang";

/** Each build has a queue of its own, so a worker can never be given another's games. */
export function queueName(build: string): string {
  return `games-${build}`;
}

/** Keys that are written again and again, and expire when their writer has gone. */
export const HEARTBEATS = {
  /** The build of some run that is going on. */
  anyRun: `${PREFIX}:run`,
  runOf: (build: string): string => `${PREFIX}:run:${build}`,
  /** The build of a worker that was turned away. */
  refused: `${PREFIX}:refused`,
  /** The workers of a build, each with the second at which it last called in. */
  workersOf: (build: string): string => `${PREFIX}:workers:${build}`,
  seconds: 5,
};

/** A batch, with the workers that are not to try it again. */
export interface QueuedBatch {
  /** The same each time that the batch is sent. */
  readonly id: string;
  readonly batch: PackedBatch;
  readonly barred: readonly string[];
}

/** A worker played the batch, or failed to, or passed it back untried. */
export type Answer =
  | { readonly kind: "played"; readonly result: BatchResult }
  | { readonly kind: "failed"; readonly worker: string; readonly cause: string }
  | { readonly kind: "passed" };

type PackedAgent = Omit<AgentSpec, "model"> & { readonly model?: string };

/** A batch as JSON, with each setup and model written once. */
export interface PackedBatch {
  readonly setups: readonly { readonly setup: Setup; readonly key: SetupKey }[];
  readonly models: readonly TrainedModel[];
  readonly jobs: readonly (Omit<Job, "setup" | "agents"> & { setup: number; agents: Both<PackedAgent> })[];
  readonly deadline: number;
}

export function pack({ jobs, deadline }: Batch): PackedBatch {
  const setups: { setup: Setup; key: SetupKey }[] = [];
  const models = new Map<string, TrainedModel>();
  const packed = jobs.map(({ job, key }) => {
    const known = setups.findIndex((each) => each.key.scenario === key.scenario && each.key.forces === key.forces);
    for (const { model } of job.agents) if (model) models.set(model.digest, model);
    const agents = forBoth((side) => ({ ...job.agents[side], model: job.agents[side].model?.digest }));
    return { ...job, agents, setup: known >= 0 ? known : setups.push({ setup: job.setup, key }) - 1 };
  });
  return { setups, models: [...models.values()], jobs: packed, deadline };
}

export function unpack({ setups, models, jobs, deadline }: PackedBatch): Batch {
  // Whoever can write to Redis must not be able to make a worker load a file.
  if (jobs.some(({ agents }) => agents.some(({ module }) => module))) throw new Error("a job may not name a module");
  const whole = (agent: PackedAgent): AgentSpec => ({
    ...agent,
    model: models.find(({ digest }) => digest === agent.model),
  });
  return {
    jobs: jobs.map((job) => {
      const { setup, key } = setups[job.setup];
      return { job: { ...job, setup, agents: forBoth((side) => whole(job.agents[side])) }, key };
    }),
    deadline,
  };
}
