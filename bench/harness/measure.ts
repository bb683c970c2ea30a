import { playGame } from "../../src/play/driver.ts";
import { gamesOf, jobOf } from "../../src/play/schedule.ts";
import type { Progress } from "../../src/tournament/run.ts";
import { planTournament, runTournament, type TournamentOptions } from "../../src/tournament/tournament.ts";
import { prepareJob } from "../common/jobs.ts";
import { peakMegabytes, serveRequest } from "../common/own-process.ts";

/** A tournament, to be run whole or as its games alone in a loop. */
export interface HarnessRequest {
  readonly isBare: boolean;
  readonly options: TournamentOptions;
}

export interface Usage {
  readonly seconds: number;
  readonly cpuSeconds: number;
  /** What a tournament's main thread still holds after its last game. */
  readonly heapMegabytes: number;
  readonly peakMegabytes: number;
}

await serveRequest(async ({ isBare, options }: HarnessRequest): Promise<Usage> => {
  let heapMegabytes = 0;
  function onProgress({ played, total }: Progress): void {
    if (played < total) return;
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    heapMegabytes = (heapUsed + arrayBuffers) / 2 ** 20;
  }
  const play = isBare ? bareLoop(options) : () => runTournament({ ...options, onProgress });
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await play();
  const { user, system } = process.cpuUsage(cpu);
  const seconds = (performance.now() - start) / 1000;
  return { seconds, cpuSeconds: (user + system) / 1e6, heapMegabytes, peakMegabytes: peakMegabytes() };
});

/** Planning and preparing are done before the clock starts, so all of that counts against the harness. */
function bareLoop(options: TournamentOptions): () => Promise<void> {
  const { plan } = planTournament(options);
  const quotas = plan.fixtures.map(() => plan.pairs);
  const jobs = [...gamesOf(plan, quotas)].map((game) => jobOf(plan, game, false));
  for (const job of jobs) prepareJob(job);
  return async () => {
    for (const job of jobs) {
      const { game, players } = await prepareJob(job);
      await playGame(game, players);
    }
  };
}
