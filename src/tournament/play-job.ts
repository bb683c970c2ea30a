import type { AgentMaker } from "../agents/agent.ts";
import { makerFor } from "../agents/catalogue.ts";
import type { Engine } from "../agents/engine.ts";
import type { GameRecord } from "../formats/record.ts";
import { endingOf } from "../play/ending.ts";
import type { Ending, Job, JobResult } from "../play/job.ts";
import type { Game } from "../rules/ruleset.ts";
import { type Both, COLOURS, forBoth } from "../state/side.ts";

const now = (): number => performance.now();

/** Plays one job on its prepared game. An engine fault is a result like any other, and comes with its record. */
export async function playJob(engine: Engine, game: Game, job: Job): Promise<JobResult> {
  if (job.agents.every(({ module }) => !module)) {
    const makers = forBoth((side) => makerFor(engine, job.agents[side]));
    // Recording is slow, so a game that can be repeated is recorded only once it is known to be needed.
    if (!job.record && job.agents.every(({ repeatable }) => repeatable)) {
      const ending = await endingOf(engine, game, job, makers, now);
      if (!("fault" in ending)) return { id: job.id, ending };
    }
    return playRecorded(engine, game, job, makers);
  }
  const { botMaker, takePrinted } = await import("./bots/seating.ts");
  const makers = forBoth((side) => makerFor(engine, job.agents[side], botMaker(job.agents[side])));
  return { ...(await playRecorded(engine, game, job, makers)), printed: await takePrinted() };
}

async function playRecorded(engine: Engine, game: Game, job: Job, makers: Both<AgentMaker>): Promise<JobResult> {
  // Loaded only when needed, since the file formats would double the time that a worker takes to start.
  const { makeRecord } = await import("../formats/record.ts");
  const { startRecord } = await import("../play/recorder.ts");
  const recorder = startRecord(game, {
    seed: job.seed,
    agents: forBoth((side) => job.agents[side].label),
    asksWhy: job.record,
  });
  const ending = await endingOf(engine, game, job, makers, now, recorder);
  const isWanted = job.record || "fault" in ending;
  return { id: job.id, ending, record: isWanted ? makeRecord(recorder.finish(lastWordOf(ending))) : undefined };
}

function lastWordOf(ending: Ending): Pick<GameRecord, "outcome" | "fault"> {
  if ("forfeit" in ending) return { fault: `${COLOURS[ending.forfeit.side]} forfeits, as ${ending.forfeit.message}` };
  return "fault" in ending ? ending : { outcome: ending.outcome };
}
