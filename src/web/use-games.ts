import { useEffect, useState } from "preact/hooks";
import type { GameInfo } from "./worker.ts";
import { worker } from "./worker-client.ts";

/** The games that the board can play. There are none until the worker has answered. */
export function useGames(): readonly GameInfo[] {
  const [games, setGames] = useState<readonly GameInfo[]>([]);
  useEffect(() => void worker.games().then(setGames), []);
  return games;
}
