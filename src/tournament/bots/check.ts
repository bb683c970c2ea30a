import { basename } from "node:path";
import type { AgentSpec } from "../../agents/spec.ts";
import { InputError } from "../../parsing/problem.ts";
import { BotProcess } from "./bot-process.ts";

/** Loads each bot once, since one that cannot be loaded would only forfeit every game. */
export async function checkBots(agents: readonly AgentSpec[]): Promise<void> {
  for (const module of new Map(agents.map(({ module }) => [module?.path, module])).values()) {
    if (!module) continue;
    const bot = new BotProcess(module, () => {});
    const answer = await bot.ask({ load: module });
    bot.stop();
    if (!("failure" in answer)) continue;
    const message = `this bot cannot be loaded: ${answer.failure.message}`;
    const fix = `run "${module.command?.join(" ") ?? `node ${basename(module.path)}`}" to see more, and compare it with the example in docs/bots.md`;
    throw new InputError([{ file: module.path, message, fix }]);
  }
}
