import { pathToFileURL } from "node:url";
import type { AgentMaker } from "../../src/agents/agent.ts";
import { makerFor } from "../../src/agents/catalogue.ts";
import type { BotModule } from "../../src/agents/spec.ts";
import type { Tactics } from "../../src/agents/tactics.ts";
import type { Bot } from "../../src/bots/bot.ts";
import { botSeat } from "../../src/bots/seat.ts";
import { keyOf } from "../../src/files/fingerprint.ts";
import { moduleOf } from "../../src/games/index.ts";
import { type Players, seededPlayers } from "../../src/play/driver.ts";
import type { Job } from "../../src/play/job.ts";
import { PreparedGames } from "../../src/play/prepared-games.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import { forBoth, type Side } from "../../src/state/side.ts";

export interface PreparedJob {
  readonly game: Game;
  readonly tactics: Tactics;
  readonly players: Players;
}

const prepared = new PreparedGames();

/** A job, ready to play on this thread. `wrap` may put an instrument round a side's agent, or replace it. */
export async function prepareJob(
  { setup, agents, seed }: Job,
  wrap: (maker: AgentMaker, side: Side) => AgentMaker = (maker) => maker,
): Promise<PreparedJob> {
  const engine = moduleOf(setup.scenario.ruleset);
  const game = prepared.get(engine.ruleset, keyOf(setup), setup);
  const bots = await Promise.all(agents.map(({ module }) => module && botOnThisThread(module, engine.tactics)));
  const makers = forBoth((side) => wrap(makerFor(engine, agents[side], bots[side]), side));
  return { game, tactics: engine.tactics, players: seededPlayers(game, makers, seed, () => performance.now()) };
}

/** With no process of its own and no limits, so that its time is its own. Its default export must not be `async`, and it is told of no events. */
async function botOnThisThread({ path, options }: BotModule, tactics: Tactics): Promise<AgentMaker> {
  const bot: Bot = (await import(pathToFileURL(path).href)).default;
  return ({ game, side, random }) => {
    const player = bot(botSeat(game, tactics, side, random, options)) as Awaited<ReturnType<Bot>>;
    return { decide: (view) => player.decide(view, []) };
  };
}
