// Runs `build` on its default budget, and replays its top warband in a gauntlet against the shipped field, on fresh seeds.
//   node bench/build.js [--ruleset R] [--games N] [--searched N] [--seed N] [--out DIR]
// --games and --searched are the games in all: with scripts, and with mcts on both sides.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runBuild } from "../dist/commands/build.js";
import { shippedIds } from "../dist/files/shipped.js";
import { runTournament } from "../dist/index.js";
import { COMMON_FLAGS, runScript, wholeFlag } from "./common/flags.js";
import { markdownTable } from "./common/markdown.js";
import { pooled, SEARCHERS } from "./common/pooled.js";

await runScript(async () => {
  const text = (value) => ({ type: "string", default: value });
  const { values: flags } = parseArgs({
    options: { seed: COMMON_FLAGS.seed, ruleset: text(), out: text(), games: text("1920"), searched: text("384") },
  });
  const seed = wholeFlag(flags, "seed");
  const folder = flags.out ?? mkdtempSync(join(tmpdir(), "build-"));
  const rows = [];
  for (const ruleset of flags.ruleset ? [flags.ruleset] : Object.keys(SEARCHERS)) {
    const { builds, games, tried } = await runBuild({ ruleset, points: 300, seed, out: join(folder, ruleset) });
    const [{ file, name, roster }] = builds;
    const fixtures = shippedIds("scenario", ruleset).length * shippedIds("warband", ruleset).length;
    const scores = [];
    for (const [agent, flag] of [
      ["scripted", "games"],
      [SEARCHERS[ruleset], "searched"],
    ]) {
      const each = Math.ceil(wholeFlag(flags, flag) / fixtures);
      const { standings } = await runTournament({
        ruleset,
        gauntlet: [file],
        agents: [agent],
        games: each,
        seed: seed + 1,
      });
      const score = pooled(standings.filter((standing) => standing.name === name));
      scores.push(`${score.text} in ${score.games}`);
    }
    rows.push([ruleset, `${tried} in ${games} games`, roster.join("; "), ...scores]);
    console.error(rows.at(-1).join("  "));
  }
  console.log(markdownTable(["Game", "Warbands tried", "Top build", "With scripts", "With `mcts`"], rows));
});
