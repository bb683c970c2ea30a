// Puts every kind of decision to a user's bot, and notes what it gets wrong.

import { makerFor } from "../agents/catalogue.ts";
import type { AgentSpec } from "../agents/spec.ts";
import { type BotLimits, readBot } from "../files/input/bot.ts";
import { type Inputs, type RulesOptions, readInputs } from "../files/input/inputs.ts";
import { shippedIds } from "../files/shipped.ts";
import { parseAgent } from "../formats/agent-spec.ts";
import { GAMES, moduleOf, partOf } from "../games/index.ts";
import { playGame, seededPlayers } from "../play/driver.ts";
import { endingOf } from "../play/ending.ts";
import { Forfeiture } from "../play/forfeiture.ts";
import type { Game } from "../rules/ruleset.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import { pick, seededRandom } from "../state/random.ts";
import type { Scenario } from "../state/scenario.ts";
import { forBoth } from "../state/side.ts";
import { botMaker, stopBots, takePrinted } from "../tournament/bots/bot-agent.ts";
import { checkBots } from "../tournament/bots/check.ts";

export interface TopicCheck {
  readonly ruleset: string;
  /** `whole game` for the one game that it plays from start to finish. */
  readonly topic: string;
  readonly tried: number;
  readonly faults: readonly { readonly cause: string; readonly message: string }[];
}

export interface BotCheck {
  readonly bot: string;
  readonly isSound: boolean;
  readonly topics: readonly TopicCheck[];
}

interface Sample {
  readonly game: Game;
  readonly state: GameState;
}

const SAMPLES_A_TOPIC = 3;
/** Far more than the shipped scenarios need to bring up every topic. */
const MOST_GAMES = 400;

/** No shipped Ravenfeast scenario has reserves. */
function withReserves(scenario: Scenario): Scenario {
  return { ...scenario, seats: forBoth((side) => ({ ...scenario.seats[side], restArrive: 2 })) };
}

/** Positions from games of the script against chance, at most one of a topic from each game. */
async function samplesIn({ ruleset, scenarios: shipped, warbands, data }: Inputs): Promise<Map<string, Sample[]>> {
  const samples = new Map<string, Sample[]>(
    Object.keys(partOf(ruleset.id, "controls").topics).map((topic) => [topic, []]),
  );
  const scenarios = [withReserves(shipped[0]), ...shipped];
  const isDone = (seed: number): boolean =>
    seed >= scenarios.length && [...samples.values()].every(({ length }) => length > 0);
  for (let seed = 0; seed < MOST_GAMES && !isDone(seed); seed++) {
    const random = seededRandom(seed);
    const game = ruleset.prepare({
      scenario: scenarios[seed % scenarios.length],
      warbands: forBoth(() => pick(random, warbands)),
      data,
    });
    const makers = forBoth((side) =>
      makerFor(moduleOf(ruleset.id), parseAgent(side === seed % 2 ? "random" : "scripted", ruleset.id)),
    );
    function onStep(state: GameState): void {
      const found = state.pending.kind === "decision" ? samples.get(state.pending.topic) : undefined;
      if (found && found.length < SAMPLES_A_TOPIC && found.at(-1)?.game !== game) found.push({ game, state });
    }
    await playGame(
      game,
      seededPlayers(game, makers, seed, () => 0),
      { onStep },
    );
  }
  return samples;
}

async function faultAt(bot: AgentSpec, { game, state }: Sample): Promise<TopicCheck["faults"]> {
  const { side } = state.pending as Decision;
  const agent = makerFor(
    moduleOf(game.setup.scenario.ruleset),
    bot,
    botMaker(bot),
  )({ game, side, random: seededRandom(1), now: () => 0 });
  try {
    const action = await agent.decide(game.view(state, side));
    const breach = game.check(state, action);
    return breach
      ? [{ cause: "illegal", message: `it made an illegal ${action.type}: ${breach.message} (${breach.rule})` }]
      : [];
  } catch (error) {
    if (!(error instanceof Forfeiture)) throw error;
    return [{ cause: error.forfeit.cause, message: error.forfeit.message }];
  }
}

async function checkIn(bot: AgentSpec, inputs: Inputs): Promise<TopicCheck[]> {
  const { ruleset, scenarios, warbands, data } = inputs;
  const checks: TopicCheck[] = [];
  for (const [topic, samples] of await samplesIn(inputs)) {
    let [tried, faults]: [number, TopicCheck["faults"]] = [0, []];
    while (tried < samples.length && faults.length === 0) faults = await faultAt(bot, samples[tried++]);
    checks.push({ ruleset: ruleset.id, topic, tried, faults });
  }
  const engine = moduleOf(ruleset.id);
  const setup = { scenario: scenarios[0], warbands: forBoth(() => warbands[0]), data };
  const agents = [bot, parseAgent("scripted", ruleset.id)] as const;
  const makers = forBoth((side) => makerFor(engine, agents[side], botMaker(agents[side])));
  const ending = await endingOf(
    engine,
    ruleset.prepare(setup),
    { id: 0, setup, agents, seed: 1, record: false },
    makers,
    () => 0,
  );
  const faults = "forfeit" in ending ? [{ cause: ending.forfeit.cause, message: ending.forfeit.message }] : [];
  return [...checks, { ruleset: ruleset.id, topic: "whole game", tried: 1, faults }];
}

/** In every game, unless the options name one. */
export async function checkBot(
  text: string,
  options: RulesOptions & BotLimits,
  onPrint: (text: string) => void,
): Promise<BotCheck> {
  const bot = readBot(text, options);
  const asked = (options.ruleset ?? options.rules) ? [options] : Object.keys(GAMES).map((ruleset) => ({ ruleset }));
  const games = asked.map((each: RulesOptions) => readInputs({ ruleset: each.ruleset, rules: each.rules }, shippedIds));
  await checkBots([bot]);
  const topics: TopicCheck[] = [];
  try {
    for (const inputs of games) topics.push(...(await checkIn(bot, inputs)));
    const printed = await takePrinted();
    if (printed !== undefined) onPrint(printed);
  } finally {
    stopBots();
  }
  return { bot: bot.label, isSound: topics.every(({ faults }) => faults.length === 0), topics };
}
