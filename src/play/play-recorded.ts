import type { AgentMaker } from "../agents/agent.ts";
import type { Engine } from "../agents/engine.ts";
import { type GameRecord, makeRecord } from "../formats/record.ts";
import type { Game } from "../rules/ruleset.ts";
import { type Both, COLOURS } from "../state/side.ts";
import { endingOf } from "./ending.ts";
import type { Ending, Job, JobResult } from "./job.ts";
import { labelsOf } from "./job.ts";
import { startRecord } from "./recorder.ts";

/** The record is sent back if the job asks for it, or the game hits a fault. */
export async function playRecorded(
  engine: Engine,
  game: Game,
  job: Job,
  makers: Both<AgentMaker>,
  now: () => number,
): Promise<JobResult> {
  const agents = labelsOf(job);
  const recorder = startRecord(game, { seed: job.seed, agents, asksWhy: job.record });
  const ending = await endingOf(engine, game, job, makers, now, recorder);
  const isWanted = job.record || "fault" in ending;
  return { id: job.id, ending, record: isWanted ? makeRecord(recorder.finish(recordEndOf(ending))) : undefined };
}

function recordEndOf(ending: Ending): Pick<GameRecord, "outcome" | "fault"> {
  if ("forfeit" in ending) return { fault: `${COLOURS[ending.forfeit.side]} forfeits, as ${ending.forfeit.message}` };
  return "fault" in ending ? ending : { outcome: ending.outcome };
}
