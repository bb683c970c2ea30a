import { sum } from "d3-array";
import { type Both, forBoth, SIDES } from "../../src/state/side.ts";
import type { Entry, SeededSetup, Timing } from "./child.ts";
import type { Child } from "./children.ts";
import type { Fixtures } from "./fixtures.ts";

export interface SpeedReport {
  readonly games: number;
  readonly sides: Both<{
    readonly agent: string;
    readonly cpuSeconds: number;
    readonly gamesPerSecond: number;
    readonly turnsPerGame: number;
    readonly simulationsPerSecond: number;
  }>;
  /** The first side's games a CPU second, over the second's. */
  readonly ratio: number;
}

/** A machine's speed drifts, so the versions take many short turns. */
const BLOCKS = 10;
const WARM_UP = 0.25;

/** Each version plays the same setups and seeds in a process of its own, after a warm-up on other seeds. */
export async function timeBoth(
  entries: Both<Entry>,
  fixtures: Fixtures,
  children: readonly Child[],
  { games, seed, signal }: { readonly games: number; readonly seed: number; readonly signal: AbortSignal },
): Promise<SpeedReport> {
  const setups = (of: number, length: number): SeededSetup[] =>
    Array.from({ length }, (_, game) => fixtures.gameOf(of, game));
  for (const side of SIDES) await children[side]("time", entries[side], setups(-1, Math.ceil(WARM_UP * games)));
  const [all, size] = [setups(seed, games), Math.ceil(games / BLOCKS)];
  const timings: Both<Timing[]> = [[], []];
  for (let block = 0; block * size < games && (block === 0 || !signal.aborted); block++) {
    for (const side of block % 2 === 0 ? SIDES : SIDES.toReversed()) {
      timings[side].push(await children[side]("time", entries[side], all.slice(block * size, (block + 1) * size)));
    }
  }
  const played = sum(timings[0], (timing) => timing.games);
  const sides = forBoth((side) => {
    const cpuSeconds = sum(timings[side], (timing) => timing.cpuSeconds);
    const turnsPerGame = sum(timings[side], (timing) => timing.turns) / played;
    const simulationsPerSecond = sum(timings[side], (timing) => timing.simulations) / cpuSeconds;
    const { agent } = entries[side];
    return { agent, cpuSeconds, gamesPerSecond: played / cpuSeconds, turnsPerGame, simulationsPerSecond };
  });
  return { games: played, sides, ratio: sides[0].gamesPerSecond / sides[1].gamesPerSecond };
}
