/** The program that a user's bot runs in. It is shown its side's views, and never the game's seed. */

import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import type { BotModule } from "../../agents/spec.ts";
import type { Bot } from "../../bots/bot.ts";
import { botSeat, fractionsFrom } from "../../bots/seat.ts";
import { PreparedGames } from "../../play/prepared-games.ts";
import { seededRandom } from "../../state/random.ts";
import { loadEngine } from "../load-engine.ts";
import type { GameStart, Reply, Request } from "./messages.ts";
import { ProgramFault, programBot } from "./program.ts";

const send = process.send?.bind(process) as (reply: Reply) => void;
// A library that finds this reports to its parent, which would pass for a move.
process.send = undefined;

const prepared = new PreparedGames();
let loaded: { readonly bot: Bot; readonly module: BotModule };
let player: Awaited<ReturnType<Bot>>;

async function load(module: BotModule): Promise<void> {
  const watchdog = new Worker(new URL("./watchdog.js", import.meta.url), { workerData: module });
  await once(watchdog, "message");
  if (module.command) {
    loaded = { bot: await programBot(module.command), module };
    return;
  }
  Math.random = fractionsFrom(seededRandom(0));
  const exported: { default?: Bot & { default?: Bot } } = await import(pathToFileURL(module.path).href);
  // A compiler that writes CommonJS puts the default export one level down.
  const bot = exported.default?.default ?? exported.default;
  if (typeof bot !== "function") throw new TypeError("its default export is not a function");
  loaded = { bot, module };
}

async function start({ setup, key, side, seed }: GameStart): Promise<void> {
  const { ruleset, tactics } = await loadEngine(setup);
  const seat = botSeat(prepared.get(ruleset, key, setup), tactics, side, seededRandom(seed), loaded.module.options);
  // So that a run's seed fixes a bot that knows nothing of seeds.
  Math.random = seat.random;
  player = await loaded.bot(seat);
  if (typeof player?.decide !== "function") throw new TypeError("its default export must return { decide(view) }");
}

/** What was thrown, and the innermost line of the user's own that it came through. */
function describe(thrown: unknown): string {
  if (!(thrown instanceof Error)) return inspect(thrown);
  const ours = new URL("../../", import.meta.url).href;
  const frames = String(thrown.stack).split("\n");
  const frame = frames.find(
    (line) => /^\s+at .*:\d+:\d+/.test(line) && !line.includes(ours) && !line.includes("node:"),
  );
  const place = frame && /([^/\\]+:\d+):\d+\)?$/.exec(frame)?.[1];
  return `${thrown.name}: ${thrown.message}${place ? ` (at ${place})` : ""}`;
}

/** What JSON cannot carry goes as words, and so is no action. */
function sendable(answer: unknown): unknown {
  try {
    JSON.stringify(answer);
    return answer;
  } catch {
    return inspect(answer);
  }
}

process.on("uncaughtException", (thrown) => send({ threw: describe(thrown), isFatal: true }));

process.on("message", async (request: Request) => {
  try {
    if ("decide" in request) send({ value: sendable(await player.decide(request.decide, request.events)) });
    else if ("finish" in request) send({ value: void (await player.finish?.(request.finish, request.events)) });
    else send({ value: await ("load" in request ? load(request.load) : start(request.start)) });
  } catch (thrown) {
    send(thrown instanceof ProgramFault ? { failed: thrown.failure } : { threw: describe(thrown) });
  }
});
