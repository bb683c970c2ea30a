import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Option } from "commander";
import { benchCommand, count, REPORTING_SEED, runCommand } from "./common/command.ts";
import { grouped, markdownTable } from "./common/markdown.ts";
import { inOwnProcess } from "./common/own-process.ts";
import type { HarnessRequest, Usage } from "./harness/measure.ts";

interface Flags {
  readonly only?: "cost" | "memory";
  readonly games: number;
  readonly rounds: number;
}

/** Five warbands in one scenario make ten pairings. */
const WARBANDS = ["war-host", "levy", "hunters", "troll-kin", "spear-wall"];
const PAIRINGS = 10;

const command = benchCommand("harness", "what a tournament costs over bare games, and its memory as a run grows")
  .addOption(new Option("--only <table>", "one of the two tables").choices(["cost", "memory"]))
  .option("--games <number>", "for the cost", count, 10_000)
  .option("--rounds <number>", "of which the quickest counts", count, 3);

await runCommand(command, ({ only, games, rounds }: Flags) => {
  if (only !== "memory") printCost(games, rounds);
  if (only !== "cost") printMemory();
});

function measure(isBare: boolean, games: number, workers: number): Usage {
  const out = mkdtempSync(join(tmpdir(), "holmgang-"));
  const entries = { scenarios: ["open-field"], warbands: WARBANDS, agents: ["scripted"] };
  const options = { ...entries, games: Math.ceil(games / PAIRINGS), seed: REPORTING_SEED, workers, out };
  // The same young generation as a thread of the pool has, or the bare games would be the slower.
  const nodeFlags = isBare ? ["--max-semi-space-size=16"] : ["--expose-gc"];
  try {
    const script = new URL("./harness/measure.js", import.meta.url);
    return inOwnProcess<HarnessRequest, Usage>(script, { isBare, options }, nodeFlags);
  } finally {
    rmSync(out, { recursive: true });
  }
}

function printCost(games: number, rounds: number): void {
  const runs = Array.from({ length: rounds }, () => [measure(true, games, 1), measure(false, games, 1)]);
  // Other work on the machine only ever adds time, so the least is the truest.
  const [bare, harness] = [0, 1].map((way) =>
    (["seconds", "cpuSeconds"] as const).map((key) => Math.min(...runs.map((run) => run[way][key]))),
  );
  const rows = [
    ["Bare games, in a loop", ...bare.map((time) => time.toFixed(1))],
    ["`tournament --out`, on one worker", ...harness.map((time) => time.toFixed(1))],
    ["Cost", ...bare.map((time, index) => `${(100 * (harness[index] / time - 1)).toFixed(1)}%`)],
  ];
  console.log(`${markdownTable([`${grouped(games)} games, the best of ${rounds}`, "Seconds", "CPU seconds"], rows)}\n`);
}

function printMemory(): void {
  const rows = [10_000, 100_000].map((games) => {
    const { heapMegabytes, peakMegabytes } = measure(false, games, 2);
    return [grouped(games), `${heapMegabytes.toFixed(1)} MB`, `${peakMegabytes} MB`];
  });
  console.log(markdownTable(["Games", "Kept by the main thread", "Peak memory, with two workers"], rows));
}
