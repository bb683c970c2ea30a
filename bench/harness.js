// Measures what the tournament harness costs over bare games, and its memory as a run grows.
//   node bench/harness.js [--only cost,memory] [--games N] [--rounds N]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { REPORTING_SEED, runScript, wholeFlag } from "./common/flags.js";
import { markdownTable } from "./common/markdown.js";

const PART = fileURLToPath(new URL("./harness/part.js", import.meta.url));
/** Five warbands in one scenario make ten pairings. */
const WARBANDS = ["war-host", "levy", "hunters", "troll-kin", "spear-wall"];
const PAIRINGS = 10;

/** Each measure has a process of its own. */
function measure(way, games, workers) {
  const out = mkdtempSync(join(tmpdir(), "holmgang-"));
  const options = { scenarios: ["open-field"], warbands: WARBANDS, games: games / PAIRINGS, seed: REPORTING_SEED };
  try {
    // The same nursery as a thread of the pool has, or the bare games would be the slower.
    const flags = way === "bare" ? ["--max-semi-space-size=16"] : [];
    return JSON.parse(
      execFileSync(process.execPath, [...flags, PART, way, JSON.stringify({ ...options, workers, out })]),
    );
  } finally {
    rmSync(out, { recursive: true });
  }
}

function printCost(games, rounds) {
  const runs = Array.from({ length: rounds }, () => ["bare", "harness"].map((way) => measure(way, games, 1)));
  // Other work on the machine only ever adds time, so the least is the truest.
  const [bare, harness] = [0, 1].map((way) =>
    ["seconds", "cpuSeconds"].map((key) => Math.min(...runs.map((run) => run[way][key]))),
  );
  const rows = [
    ["Bare games, in a loop", ...bare.map((time) => time.toFixed(1))],
    ["`tournament --out`, on one worker", ...harness.map((time) => time.toFixed(1))],
    ["Cost", ...bare.map((time, index) => `${(100 * (harness[index] / time - 1)).toFixed(1)}%`)],
  ];
  console.log(
    `${games} games, the best of ${rounds} rounds\n\n${markdownTable(["", "Seconds", "CPU seconds"], rows)}\n`,
  );
}

function printMemory() {
  const rows = [10_000, 100_000].map((games) => {
    const { peakMegabytes, heapMegabytes } = measure("harness", games, 2);
    return [games.toLocaleString("en-US"), `${peakMegabytes.toFixed(0)} MB`, `${heapMegabytes.toFixed(1)} MB`];
  });
  console.log(markdownTable(["Games", "Peak memory, with two workers", "Kept by the main thread"], rows));
}

await runScript(() => {
  const { values } = parseArgs({
    options: {
      only: { type: "string", default: "cost,memory" },
      games: { type: "string", default: "10000" },
      rounds: { type: "string", default: "3" },
    },
  });
  if (values.only.includes("cost")) printCost(wholeFlag(values, "games", 2 * PAIRINGS), wholeFlag(values, "rounds"));
  if (values.only.includes("memory")) printMemory();
});
