import { type Remote, wrap } from "comlink";
import type { Job, JobResult } from "../play/job.ts";
import type { PlayBatch } from "./pool-worker.ts";

const MOST_THREADS = 8;
const BATCH = 8;

/** They are started when first wanted, and then kept, with the games that they have prepared. */
const players: Remote<PlayBatch>[] = [];

/** Plays jobs on Web Workers. */
export async function* playGames(jobs: Iterable<Job>): AsyncIterable<readonly JobResult[]> {
  while (players.length < Math.min(navigator.hardwareConcurrency || 1, MOST_THREADS)) {
    players.push(wrap<PlayBatch>(new Worker(new URL("./pool-worker.ts", import.meta.url), { type: "module" })));
  }
  const waiting = jobs[Symbol.iterator]();
  const busy = new Map<number, Promise<[number, JobResult[]]>>();
  function employ(player: number): void {
    const batch: Job[] = [];
    for (let next = waiting.next(); !next.done; next = waiting.next()) if (batch.push(next.value) === BATCH) break;
    if (batch.length === 0) busy.delete(player);
    else
      busy.set(
        player,
        players[player](batch).then((results) => [player, results]),
      );
  }
  for (const player of players.keys()) employ(player);
  while (busy.size > 0) {
    const [player, results] = await Promise.race(busy.values());
    employ(player);
    yield results;
  }
}
