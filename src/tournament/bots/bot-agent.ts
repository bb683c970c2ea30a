import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Agent, AgentContext, AgentMaker } from "../../agents/agent.ts";
import type { AgentSpec, BotModule } from "../../agents/spec.ts";
import { schemaFor, shapeFault } from "../../bots/seat.ts";
import { keyOf } from "../../files/fingerprint.ts";
import { moduleOf } from "../../games/index.ts";
import { Forfeiture } from "../../play/forfeiture.ts";
import type { GameEvent } from "../../state/event.ts";
import { BotProcess } from "./bot-process.ts";
import type { Failure } from "./messages.ts";

const MOST_PRINTED = 10_000;
const LONGEST_QUOTE = 200;

/** Starting a process takes as long as a dozen games, so a thread keeps those that it used last. */
const processes = new LRUCache<string, BotProcess>({ max: 4, dispose: (bot) => bot.stop() });

let printed = "";

/** What this thread's bots have printed since the last call. */
export async function takePrinted(): Promise<string | undefined> {
  // What was printed just before a reply may still be in its pipe.
  await setImmediate();
  const text = printed.length > MOST_PRINTED ? `${printed.slice(0, MOST_PRINTED)}\n(and more)` : printed;
  printed = "";
  return text === "" ? undefined : text;
}

export function stopBots(): void {
  processes.clear();
}

function onPrint(text: string): void {
  if (printed.length <= MOST_PRINTED) printed += text;
}

/** For a user's bot, an agent that asks its process, and throws a `Forfeiture` if no action comes back. */
export function botMaker({ module }: AgentSpec): AgentMaker | undefined {
  return module && ((context) => botAgent(module, context));
}

function botAgent(module: BotModule, { game, side, random }: AgentContext): Agent {
  const name = JSON.stringify([module, side]);
  const start = { setup: game.setup, key: keyOf(game.setup), side, seed: random.below(2 ** 32) };
  const rolls = moduleOf(game.setup.scenario.ruleset).controls?.rolls;
  const events: GameEvent[] = [];
  let running: BotProcess | undefined;

  function forfeit(failure: Failure): never {
    throw new Forfeiture({ side, ...failure });
  }

  async function startGame(): Promise<BotProcess> {
    const old = processes.get(name);
    const answer = await old?.ask({ start });
    // A process that has died since its last game must not lose this one.
    if (old && answer && !old.isDead) return "failure" in answer ? forfeit(answer.failure) : old;
    const bot = new BotProcess(module, onPrint);
    const loading = await bot.ask({ load: module });
    if ("failure" in loading) {
      bot.stop();
      forfeit(loading.failure);
    }
    processes.set(name, bot);
    const starting = await bot.ask({ start });
    return "failure" in starting ? forfeit(starting.failure) : bot;
  }

  return {
    observe(event) {
      if (event.type !== "rolled" || !rolls?.[event.purpose].isSecret) events.push(event);
    },
    // The game is over, so nothing that goes wrong now can change its result.
    finish: async (outcome) => void (await running?.ask({ finish: outcome, events: events.splice(0) })),
    async decide(view) {
      running ??= await startGame();
      const answer = await running.ask({ decide: view, events: events.splice(0) });
      if ("failure" in answer) return forfeit(answer.failure);
      const { data: action } = schemaFor(game).safeParse(answer.value);
      if (action) return action;
      const quote = String(JSON.stringify(answer.value)).slice(0, LONGEST_QUOTE);
      const reason = shapeFault(game, answer.value);
      return forfeit({ cause: "illegal", message: `it answered ${quote}, which is no action (${reason})` });
    },
  };
}
