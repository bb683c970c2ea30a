import { describe, expect, test } from "vitest";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { tacticsOf } from "../../src/games/index.ts";
import { IllegalAction, type Input, playGame } from "../../src/play/driver.ts";
import type { GameEvent } from "../../src/state/event.ts";
import { gameOf, play, playersOf, SCENARIOS, shippedScenario, warbandsFor } from "../support/games.ts";

const openField = shippedScenario("open-field");

async function watch(game: ReturnType<typeof gameOf>, agents: [string, string], seed: number) {
  const events: GameEvent[] = [];
  const inputs: Input[] = [];
  const observer = { input: (input: Input) => inputs.push(input), event: (event: GameEvent) => events.push(event) };
  return { ...(await play(game, agents, seed, { observer })), events, inputs };
}

describe.each(SCENARIOS)("on $id", ({ scenario }) => {
  const warbands = warbandsFor(scenario);
  const styles = Object.keys(tacticsOf(scenario.ruleset).styles);

  test("every warband and style plays to the end with legal actions", async () => {
    for (const [seed, warband] of warbands.entries()) {
      const agent = `scripted:style=${styles[(seed + scenario.name.length) % styles.length]}`;
      const { state } = await play(gameOf(scenario, warband, warbands.at(seed - 1)), [agent, agent], seed);
      expect(state.pending.kind).toBe("over");
    }
  });
});

test("the same seed plays the same game, and another seed another", async () => {
  const game = gameOf(openField, "war-host");
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => watch(game, ["random", "scripted"], seed)));
  expect(again.events).toEqual(first.events);
  expect(other.events).not.toEqual(first.events);
});

test("idle deploys, and then never moves, shoots or casts", async () => {
  const { inputs } = await watch(gameOf(openField, "war-host"), ["idle", "scripted"], 1);
  const own = inputs.flatMap((input) => ("action" in input && input.side === 0 ? [input.action.type] : []));
  expect(own).toContain("deploy");
  expect(own.filter((type) => /move$|wall|shoot|cast/.test(type))).toEqual([]);
});

describe("the styles differ as their names say", () => {
  async function tally(style: string, warband: string, counts: (event: GameEvent) => boolean) {
    const game = gameOf(openField, warband, "hearth-guard");
    const games = await Promise.all(
      [1, 2, 3, 4, 5, 6].map((seed) => watch(game, [`scripted:style=${style}`, "scripted:style=rush"], seed)),
    );
    return games.flatMap(({ events }) => events).filter(counts).length;
  }

  test("shieldwall forms walls, and rush does not", async () => {
    const walls = (event: GameEvent) => event.type === "condition" && event.condition === "shieldwall" && event.on;
    expect(await tally("shieldwall", "spear-wall", walls)).toBeGreaterThanOrEqual(6);
    expect(await tally("rush", "spear-wall", walls)).toBe(0);
  });

  test("skirmish gives more ground with its bows than rush", async () => {
    const retreats = async (style: string) => {
      const game = gameOf(openField, "hunters", "hearth-guard");
      const { events } = await watch(game, [`scripted:style=${style}`, "scripted:style=rush"], 1);
      const places = new Map<number, number>();
      let count = 0;
      for (const event of events.slice(
        0,
        events.findIndex((next) => next.type === "turn" && next.turn === 4),
      )) {
        if (event.type === "placed") places.set(event.figure, event.at.y);
        if (event.type !== "moved" || game.roster[event.figure].troop !== "archer") continue;
        const y = event.path.at(-1)?.y ?? places.get(event.figure) ?? 0;
        if (event.manner === "walk" && y < (places.get(event.figure) ?? 0) - 1) count++;
        places.set(event.figure, y);
      }
      return count;
    };
    expect(await retreats("skirmish")).toBeGreaterThan(await retreats("rush"));
  });

  test("objective keeps to the hill while rush goes after an enemy that sits still", async () => {
    const game = gameOf(shippedScenario("hold-the-hill"), "hearth-guard");
    const losses = async (style: string) => (await play(game, [`scripted:style=${style}`, "idle"], 1)).terms[1].losses;
    expect(await losses("objective")).toBe(0);
    expect(await losses("rush")).toBeGreaterThan(0);
  });
});

describe("the driver", () => {
  const game = gameOf(openField, "wolf-pack");

  test("waits for agents and dice that answer later, and the game is the same", async () => {
    const { agents, roll } = playersOf(game, ["scripted", "scripted"], 5);
    const [first, second] = agents.map((agent) => ({
      decide: async (view: Parameters<typeof agent.decide>[0]) => agent.decide(view),
    }));
    const { state } = await playGame(game, { agents: [first, second], roll: async (wanted) => roll(wanted) });
    expect(state).toEqual((await play(game, ["scripted", "scripted"], 5)).state);
  });

  test("refuses an illegal action, naming the side and the rule", async () => {
    const players = playersOf(game, ["scripted", "scripted"], 5);
    const cheat = { decide: () => ({ type: "deploy", placements: [] }) };
    const fault = await playGame(game, { ...players, agents: [players.agents[0], cheat] }).catch((error) => error);
    expect(fault).toBeInstanceOf(IllegalAction);
    expect(fault).toMatchObject({ side: 1, breach: { rule: "deploy.zone" } });
  });

  test("stops a game at its step cap", async () => {
    await expect(play(game, ["idle", "idle"], 1, { maxSteps: 20 })).rejects.toThrow("after 20 steps");
  });
});

describe("an agent as it is typed", () => {
  test("is labelled the same however its options are spelt", () => {
    expect(parseAgent(" MCTS: sims = 400 , ms=50", "ravenfeast")).toEqual({
      name: "mcts",
      options: { ms: 50, sims: 400 },
      label: "mcts:ms=50,sims=400",
      repeatable: false,
    });
  });

  test("is repeatable on a budget of work, and not on one of time", () => {
    const budgets = ["sims", "turn-sims", "ms", "turn-ms"];
    expect(budgets.filter((budget) => parseAgent(`greedy:${budget}=9`, "feudal").repeatable)).toEqual([
      "sims",
      "turn-sims",
    ]);
  });

  test.each([
    ["scriptd", "did you mean scripted?"],
    ["scripted:style=rsh", "did you mean rush?"],
    ["mcts:sim=4", "did you mean sims?"],
    ["mcts:sims=0", "a whole number from 1"],
    ["mcts:sims=4,sims=5", "given twice"],
    ["idle:style=rush", "takes no options"],
    ["constructor", "use one of: idle"],
  ])("%s is refused", (text, advice) => {
    expect(() => parseAgent(text, "ravenfeast")).toThrow(advice);
  });
});
