import { useEffect, useRef, useState } from "preact/hooks";
import type { Breach } from "../../rules/ruleset.ts";
import type { Snapshot } from "../../session/session.ts";
import { noteAnswer } from "../double-press.ts";
import { openGameHandle, saveGame } from "../open-game.ts";
import type { Settings } from "../settings.ts";
import { MOVE_MILLISECONDS } from "../table/figures.tsx";
import { messageOf, session, worker } from "../worker-client.ts";

const ROLL_MILLISECONDS = 120;

export interface LiveGame {
  readonly snapshot?: Snapshot;
  /** Why the last thing that the player tried was not allowed. */
  readonly breach?: Breach;
  /** Whether the game moved on by itself to this snapshot. */
  readonly advanced: boolean;
  /** The computer has been told to wait. */
  readonly paused: boolean;
  setPaused(paused: boolean): void;
  /** Does something to the game, shows what came of it, and saves it. */
  act(command: () => Promise<unknown>): Promise<void>;
}

function isBreach(answer: unknown): answer is Breach {
  return typeof answer === "object" && answer !== null && "rule" in answer;
}

/** Keeps the page in step with the game in the worker, and moves it on whenever it is the computer's go. */
export function useGame(settings: Settings, onProblem: (problem: string) => void): LiveGame {
  const [shown, setShown] = useState<Pick<LiveGame, "snapshot" | "breach" | "advanced">>({ advanced: false });
  const [paused, setPaused] = useState(false);
  const advancing = useRef(false);
  const trails = useRef(0);
  const [handle] = useState(openGameHandle);

  async function act(command: () => Promise<unknown>, advanced = false): Promise<void> {
    // Once this game has been closed, the worker may hold another.
    if (openGameHandle() !== handle) return;
    if (!advanced) noteAnswer();
    try {
      const answer = await command();
      if (openGameHandle() !== handle) return;
      const [snapshot] = await Promise.all([session.snapshot(), saveGame()]);
      setShown({ snapshot, advanced, breach: isBreach(answer) ? answer : undefined });
    } catch (error) {
      onProblem(messageOf(error));
    }
  }

  /** Playing on while a bot is still thinking must not set it thinking twice. */
  async function advance(): Promise<void> {
    if (advancing.current) return;
    advancing.current = true;
    await act(() => session.advance(), true);
    advancing.current = false;
  }

  useEffect(() => void act(() => worker.applySettings(settings)), [settings]);

  const { snapshot } = shown;
  useEffect(() => {
    const moved = snapshot !== undefined && snapshot.trails.length > trails.current;
    trails.current = snapshot?.trails.length ?? 0;
    if (snapshot?.waitingFor !== "computer" || paused) return undefined;
    const timer = setTimeout(advance, settings.quick ? 0 : moved ? MOVE_MILLISECONDS : ROLL_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [snapshot, paused]);

  return { ...shown, paused, setPaused, act };
}
