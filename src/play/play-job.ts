import type { AgentMaker } from "../agents/agent.ts";
import { makerFor } from "../agents/catalogue.ts";
import type { Engine } from "../agents/engine.ts";
import type { AgentSpec } from "../agents/spec.ts";
import type { Game } from "../rules/ruleset.ts";
import { forBoth } from "../state/side.ts";
import { endingOf } from "./ending.ts";
import type { Job, JobResult } from "./job.ts";
import type { playRecorded } from "./play-recorded.ts";

/** What a thread supplies, as it differs between Node and a browser. */
export interface Platform {
  /** In milliseconds. */
  readonly now: () => number;
  /** The file formats would double the time that a thread takes to start. Left out, no game has a record. */
  readonly loadRecording?: () => Promise<{ playRecorded: typeof playRecorded }>;
  /** Left out where users' bots cannot run. */
  readonly loadUserBots?: () => Promise<UserBots>;
}

interface UserBots {
  botMaker(agent: AgentSpec): AgentMaker | undefined;
  takePrinted(): Promise<string | undefined>;
}

/** Plays one job on its prepared game. An engine fault is a result like any other, and comes with its record. */
export async function playJob(engine: Engine, game: Game, job: Job, platform: Platform): Promise<JobResult> {
  const bots = job.agents.some(({ module }) => module) ? await platform.loadUserBots?.() : undefined;
  const makers = forBoth((side) => makerFor(engine, job.agents[side], bots?.botMaker(job.agents[side])));
  const { now } = platform;
  const playUnrecorded = async (): Promise<JobResult> => ({
    id: job.id,
    ending: await endingOf(engine, game, job, makers, now),
  });
  // Recording is slow, so a game that can be repeated is recorded only once it is known to be needed.
  if (!bots && !job.record && job.agents.every(({ repeatable }) => repeatable)) {
    const result = await playUnrecorded();
    if (!("fault" in result.ending)) return result;
  }
  const recording = await platform.loadRecording?.();
  const result = recording ? await recording.playRecorded(engine, game, job, makers, now) : await playUnrecorded();
  return bots ? { ...result, printed: await bots.takePrinted() } : result;
}
