import { makerFor } from "../agents/catalogue.ts";
import { type Observer, playGame, seededPlayers } from "../play/driver.ts";
import type { Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import { mix, mixText } from "../state/random.ts";
import { forBoth } from "../state/side.ts";
import type { Ending, Job, JobResult } from "./job.ts";

/** Plays one job on its prepared game. An engine fault is a result like any other, and comes with its record. */
export async function playJob(game: Game, job: Job): Promise<JobResult> {
  // Recording is slow, so a game that can be repeated is recorded only once it is known to be needed.
  if (!job.record && job.agents.every(({ repeatable }) => repeatable)) {
    const ending = await playOut(game, job);
    if (!("fault" in ending)) return { id: job.id, ending };
  }
  // Loaded only when needed, since the file formats would double the time that a worker takes to start.
  const { makeRecord } = await import("../formats/record.ts");
  const { startRecord } = await import("../play/recorder.ts");
  const recorder = startRecord(game, {
    seed: job.seed,
    agents: forBoth((side) => job.agents[side].label),
    asksWhy: job.record,
  });
  const ending = await playOut(game, job, recorder);
  if ("fault" in ending) return { id: job.id, ending, record: makeRecord(recorder.finish(ending)) };
  const record = job.record ? makeRecord(recorder.finish({ outcome: ending.outcome })) : undefined;
  return { id: job.id, ending, record };
}

async function playOut(game: Game, job: Job, observer?: Observer): Promise<Ending> {
  try {
    const makers = forBoth((side) => makerFor(job.agents[side]));
    const players = seededPlayers(game, makers, job.seed, () => performance.now());
    const { state, decisions } = await playGame(game, players, { observer });
    return { outcome: game.outcome(state), decisions, position: positionHash(state) };
  } catch (error) {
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
