import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../text/words.ts";
import { Button, Problem } from "./fields.tsx";
import { messageOf, worker } from "./worker-client.ts";

type OnProgress = (share: number, games: number) => void;

interface Search<Found> {
  readonly found?: Found;
  /** While it runs, its progress and a button that stops it. After a failure, the reason. */
  readonly status: JSX.Element;
  readonly isRunning: boolean;
  run(job: (onProgress: OnProgress) => Promise<Found>): Promise<void>;
}

/** A long job of the worker's. It stops when its part of the page goes away. */
export function useSearch<Found>(): Search<Found> {
  const [state, setState] = useState<{ found?: Found; problem?: string; share?: number; games?: number }>({});
  useEffect(() => () => void worker.stopSearch(), []);
  const { found, problem, share, games = 0 } = state;
  const isRunning = share !== undefined;
  const running = isRunning && (
    <div class="row progress">
      <progress value={share} aria-label="Progress" />
      <span>{counted(games, "game")}</span>
      <Button label="Stop" onPress={() => worker.stopSearch()} />
    </div>
  );
  return {
    found,
    isRunning,
    status: running || <Problem text={problem} />,
    async run(job) {
      setState({ share: 0 });
      try {
        // Word of progress comes by a channel of its own, and may arrive after the end.
        const onProgress: OnProgress = (share, games) =>
          setState((was) => (was.share === undefined ? was : { share, games }));
        setState({ found: await job(proxy(onProgress)) });
      } catch (error) {
        setState({ problem: messageOf(error) });
      }
    },
  };
}
