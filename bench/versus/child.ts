// A process, not a thread, so that its CPU time is its own.

import { playGame, seededPlayers } from "../../src/play/driver.ts";
import type { Side } from "../../src/state/side.ts";
import { type Both, forBoth } from "../../src/state/side.ts";
import { cpuSeconds } from "../../src/tournament/cpu-time.ts";
import { playVersus, type VersusResult } from "./game.ts";
import { loadVersion, type SetupFiles, type Version } from "./version.ts";

/** An agent of the version that is built in `root`. */
export interface Entry {
  readonly root: string;
  readonly agent: string;
}

export interface SeededSetup {
  readonly files: SetupFiles;
  readonly seed: number;
}

export interface Timing {
  readonly games: number;
  readonly turns: number;
  readonly simulations: number;
  readonly cpuSeconds: number;
}

const loaded = new Map<string, Version>();

async function versionIn(root: string): Promise<Version> {
  const version = loaded.get(root) ?? (await loadVersion(root));
  loaded.set(root, version);
  return version;
}

const calls = {
  /** Throws if a version cannot read an agent or a file. */
  async check({ root, agent }: Entry, setups: readonly SetupFiles[]): Promise<void> {
    const version = await versionIn(root);
    for (const files of setups) version.makerOf(agent, version.gameOf(files).setup.scenario.ruleset);
  },

  async play(seats: Both<Entry>, { files, seed }: SeededSetup, judge: Side | null): Promise<VersusResult> {
    const versions = [await versionIn(seats[0].root), await versionIn(seats[1].root)];
    return playVersus(
      files,
      forBoth((side) => ({ version: versions[side], agent: seats[side].agent })),
      seed,
      judge ?? undefined,
    );
  },

  /** One version alone, with its agent in both seats. */
  async time({ root, agent }: Entry, setups: readonly SeededSetup[]): Promise<Timing> {
    const version = await versionIn(root);
    const games = setups.map(({ files }) => version.gameOf(files));
    const maker = version.makerOf(agent, games[0].setup.scenario.ruleset);
    const [start, before] = [cpuSeconds(), version.simulations()];
    let turns = 0;
    for (const [index, game] of games.entries()) {
      const players = seededPlayers(game, [maker, maker], setups[index].seed, () => performance.now());
      turns += game.outcome((await playGame(game, players)).state).turns;
    }
    return {
      games: games.length,
      turns,
      simulations: version.simulations() - before,
      cpuSeconds: cpuSeconds() - start,
    };
  },
};

export type Calls = typeof calls;
export type Reply = { readonly value: unknown } | { readonly error: string };

// Ctrl-C reaches the whole group, and the parent decides what to do about it.
process.on("SIGINT", () => {});
process.on("message", async ([name, args]: [keyof Calls, unknown[]]) => {
  const reply: Reply = await Reflect.apply(calls[name], undefined, args).then(
    (value: unknown) => ({ value }),
    (error: Error) => ({ error: error.message }),
  );
  process.send?.(reply);
});
