import { useEffect, useState } from "preact/hooks";
import { engine } from "./engine.ts";
import type { GameInfo } from "./worker.ts";

/** The games that the board can play. There are none until the worker has answered. */
export function useGames(): readonly GameInfo[] {
  const [games, setGames] = useState<readonly GameInfo[]>([]);
  useEffect(() => void engine.games().then(setGames), []);
  return games;
}
