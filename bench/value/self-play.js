// Plays games for `fit.js` to learn from, and adds them to a file. Run it again to go on.
//   node bench/value/self-play.js --out FILE [--ruleset R] [--agent A] [--games N] [--seed N] [--workers N]
import { appendFileSync, existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { InputError } from "../../dist/index.js";
import { COMMON_FLAGS, runScript, wholeFlag } from "../common/flags.js";
import { runOnThreads } from "../common/threads.js";
import { gamesIn } from "./games.js";

await runScript(async () => {
  const { values: flags } = parseArgs({
    options: {
      workers: COMMON_FLAGS.workers,
      seed: { type: "string", default: "1" },
      ruleset: { type: "string", default: "ravenfeast" },
      agent: { type: "string", default: "scripted" },
      games: { type: "string", default: "10000" },
      out: { type: "string" },
    },
  });
  const { ruleset, agent, out } = flags;
  if (out === undefined) throw new InputError([{ message: "the games need a file", fix: "add --out FILE" }]);
  const played = new Set();
  if (existsSync(out)) for await (const line of gamesIn(out)) played.add(JSON.parse(line).game);
  function* tasks() {
    for (let game = 0; game < wholeFlag(flags, "games"); game++) {
      const input = { ruleset, agent, game, seed: wholeFlag(flags, "seed", 0) };
      if (!played.has(game)) yield { input, done: (line) => appendFileSync(out, `\n${line}`) };
    }
  }
  await runOnThreads(new URL("./play-one.js", import.meta.url), wholeFlag(flags, "workers"), tasks());
});
