import type { AgentMaker } from "../agents/agent.ts";
import { makerFor } from "../agents/catalogue.ts";
import type { GameRecord } from "../formats/record.ts";
import { IllegalAction, type Observer, playGame, seededPlayers } from "../play/driver.ts";
import { COLOURS } from "../play/summary.ts";
import type { Fall } from "../results/game-result.ts";
import type { Game } from "../rules/ruleset.ts";
import { type GameState, NONE } from "../state/game-state.ts";
import { mix, mixText } from "../state/random.ts";
import { type Both, forBoth } from "../state/side.ts";
import { Forfeiture } from "./bots/forfeiture.ts";
import type { Ending, Job, JobResult } from "./job.ts";

/** Plays one job on its prepared game. An engine fault is a result like any other, and comes with its record. */
export async function playJob(game: Game, job: Job): Promise<JobResult> {
  if (job.agents.every(({ module }) => !module)) {
    const makers = forBoth((side) => makerFor(job.agents[side]));
    // Recording is slow, so a game that can be repeated is recorded only once it is known to be needed.
    if (!job.record && job.agents.every(({ repeatable }) => repeatable)) {
      const ending = await playOut(game, job, makers);
      if (!("fault" in ending)) return { id: job.id, ending };
    }
    return playRecorded(game, job, makers);
  }
  const { botMaker, takePrinted } = await import("./bots/seating.ts");
  const makers = forBoth((side) => botMaker(job.agents[side]) ?? makerFor(job.agents[side]));
  return { ...(await playRecorded(game, job, makers)), printed: await takePrinted() };
}

async function playRecorded(game: Game, job: Job, makers: Both<AgentMaker>): Promise<JobResult> {
  // Loaded only when needed, since the file formats would double the time that a worker takes to start.
  const { makeRecord } = await import("../formats/record.ts");
  const { startRecord } = await import("../play/recorder.ts");
  const recorder = startRecord(game, {
    seed: job.seed,
    agents: forBoth((side) => job.agents[side].label),
    asksWhy: job.record,
  });
  const ending = await playOut(game, job, makers, recorder);
  const isWanted = job.record || "fault" in ending;
  return { id: job.id, ending, record: isWanted ? makeRecord(recorder.finish(lastWordOf(ending))) : undefined };
}

function lastWordOf(ending: Ending): Pick<GameRecord, "outcome" | "fault"> {
  if ("forfeit" in ending) return { fault: `${COLOURS[ending.forfeit.side]} forfeits, as ${ending.forfeit.message}` };
  return "fault" in ending ? ending : { outcome: ending.outcome };
}

async function playOut(game: Game, job: Job, makers: Both<AgentMaker>, observer?: Observer): Promise<Ending> {
  try {
    const players = seededPlayers(game, makers, job.seed, () => performance.now());
    const { state, decisions } = await playGame(game, players, { observer });
    return { outcome: game.outcome(state), decisions, position: positionHash(state), fallen: fallenIn(game, state) };
  } catch (error) {
    if (error instanceof Forfeiture) return { forfeit: error.forfeit };
    if (error instanceof IllegalAction && job.agents[error.side].module) {
      return { forfeit: { side: error.side, cause: "illegal", message: `it made an ${error.message}` } };
    }
    return { fault: error instanceof Error ? error.message : String(error) };
  }
}

function positionHash({ figures }: GameState): number {
  let hash = 0;
  for (const { presence, wounds, base } of figures) {
    hash = mixText(hash, presence);
    for (const value of [wounds, base.x, base.y, base.facing]) hash = mix(hash, Math.round(value * 1000));
  }
  return hash >>> 0;
}

function fallenIn({ roster }: Game, { figures }: GameState): Fall[] {
  return figures
    .filter(({ id, presence }) => (presence === "dead" || presence === "taken") && roster[id].extra === undefined)
    .map(({ id, felledBy }) => [id, felledBy === NONE ? null : felledBy]);
}
