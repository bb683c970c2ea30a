import type { AgentMaker } from "../agents/agent.ts";
import { type AgentSpec, makerFor } from "../agents/catalogue.ts";
import type { Engine } from "../agents/engine.ts";
import type { GameRecord } from "../formats/record.ts";
import type { Game } from "../rules/ruleset.ts";
import { COLOURS, forBoth } from "../state/side.ts";
import { endingOf } from "./ending.ts";
import type { Ending, Job, JobResult } from "./job.ts";

/** What a thread supplies, as it differs between Node and a browser. */
export interface Platform {
  /** In milliseconds. */
  readonly now: () => number;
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
  // Recording is slow, so a game that can be repeated is recorded only once it is known to be needed.
  if (!bots && !job.record && job.agents.every(({ repeatable }) => repeatable)) {
    const ending = await endingOf(engine, game, job, makers, platform.now);
    if (!("fault" in ending)) return { id: job.id, ending };
  }
  // Loaded only when needed, since the file formats would double the time that a thread takes to start.
  const { makeRecord } = await import("../formats/record.ts");
  const { startRecord } = await import("./recorder.ts");
  const agents = forBoth((side) => job.agents[side].label);
  const recorder = startRecord(game, { seed: job.seed, agents, asksWhy: job.record });
  const ending = await endingOf(engine, game, job, makers, platform.now, recorder);
  const record = job.record || "fault" in ending ? makeRecord(recorder.finish(recordEndOf(ending))) : undefined;
  return { id: job.id, ending, record, ...(bots && { printed: await bots.takePrinted() }) };
}

function recordEndOf(ending: Ending): Pick<GameRecord, "outcome" | "fault"> {
  if ("forfeit" in ending) return { fault: `${COLOURS[ending.forfeit.side]} forfeits, as ${ending.forfeit.message}` };
  return "fault" in ending ? ending : { outcome: ending.outcome };
}
