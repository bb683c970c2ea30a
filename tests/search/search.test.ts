import { describe, expect, onTestFinished, test, vi } from "vitest";
import { heuristicsFor } from "../../src/agents/heuristics.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { tacticsOf } from "../../src/games/index.ts";
import { type Input, playGame } from "../../src/play/driver.ts";
import { Meter } from "../../src/search/allowance.ts";
import { Budget } from "../../src/search/budget.ts";
import { mcts } from "../../src/search/mcts.ts";
import { Planner } from "../../src/search/planner.ts";
import type { GameState } from "../../src/state/game-state.ts";
import { seededRandom } from "../../src/state/random.ts";
import { at, BLUE, RED, stage } from "../ravenfeast/stage.ts";
import { gameOf, play, playersOf, SCENARIOS, shippedScenario } from "../support/games.ts";
import { agentAt, letDecide } from "./support.ts";

const LONE_JARL = "{ ruleset: ravenfeast, figures: [{ troop: jarl }] }";

const FEW_SCENARIOS = SCENARIOS.filter(({ id }) => ["the-raid", "plunder-the-priory", "the-abduction"].includes(id));

describe.each(["mcts", "greedy"])("%s", (name) => {
  test.each(FEW_SCENARIOS)("plays $id to the end, and explains every decision", async ({ scenario }) => {
    const game = gameOf(scenario, scenario.ruleset === "feudal" ? "order-knights" : "war-host");
    const inputs: Input[] = [];
    const observer = { asksWhy: name === "mcts", input: (input: Input) => inputs.push(input), event: () => {} };
    const { state } = await play(game, [`${name}:turn-sims=24`, "scripted"], 3, { observer });
    expect(state.pending.kind).toBe("over");
    for (const input of inputs) {
      if (!("side" in input) || input.side === 1 || !observer.asksWhy) continue;
      const reasons = [input.why, ...(input.why?.runnersUp ?? [])];
      expect(new Set(reasons.map((reason) => reason?.purpose)).size).toBe(reasons.length);
      for (const reason of reasons) {
        expect(reason?.purpose).toMatch(/^[A-Z](?!.*undefined).* \w/);
        expect(reason?.chance).toSatisfy((chance) => chance >= 0 && chance <= 1);
      }
    }
  });

  test("plays the same game on the same seed, whether or not it is asked why", async () => {
    const game = gameOf(shippedScenario("the-raid"), "troll-kin");
    const [asked, unasked] = await Promise.all(
      [true, false].map((asksWhy) =>
        play(game, [`${name}:turn-sims=80`, "scripted"], 3, { observer: { asksWhy, input() {}, event() {} } }),
      ),
    );
    expect(asked.state).toEqual(unasked.state);
  });
});

test("mcts finds a place that is on no menu, which greedy cannot", async () => {
  // The scripts make for the place that pays most, which is out of reach. A step to one side would win.
  const trap = parseScenario({
    name: "trap.yaml",
    content: `
ruleset: ravenfeast
turns: 1
seats:
  - { role: runner, edge: south, zone: { around: [18, 3], within: 0.8 } }
  - { role: watcher, edge: north, zone: { around: [18, 33], within: 0.8 } }
scoring:
  - { for: holding, role: runner, place: { around: [18, 20], within: 2 }, points: 5 }
  - { for: holding, role: runner, place: { polygon: [[19, 4], [22, 4], [22, 7.5], [19, 7.5]] }, points: 1 }
`,
  });
  const game = gameOf(trap, LONE_JARL);
  const winners = await Promise.all(
    ["scripted", "greedy", "mcts"].map(async (agent) => (await play(game, [agent, "idle"], 1)).winner),
  );
  expect(winners).toEqual([null, null, 0]);
});

describe("budgets", () => {
  const game = gameOf(shippedScenario("open-field"), "troll-kin");
  const tactics = tacticsOf("ravenfeast");

  /** Plays a game, and gives the turn and the cost of each decision. Each simulation takes a millisecond. */
  async function costs(limits: object) {
    let [sims, ms] = [0, 0];
    const heuristics = heuristicsFor(game, tactics, tactics.newValue(game));
    const count = vi.spyOn(Meter.prototype, "count").mockImplementation(function () {
      [this.sims, sims, ms] = [this.sims + 1, sims + 1, ms + 1];
    });
    onTestFinished(() => count.mockRestore());
    const planner = new Planner({ game, heuristics, random: seededRandom(1) }, new Budget(limits, () => ms), mcts);
    const spent: { turn: number; sims: number; ms: number }[] = [];
    const decide = (view: GameState) => {
      const before = { sims, ms };
      const { action } = planner.search(view);
      spent.push({ turn: view.turn, sims: sims - before.sims, ms: ms - before.ms });
      return action;
    };
    const players = playersOf(game, ["idle", "scripted"], 1);
    await playGame(game, { ...players, agents: [{ decide }, players.agents[1]] });
    return spent;
  }

  describe.each([
    ["sims", 1],
    ["sims", 90],
    ["ms", 1],
    ["ms", 120],
  ] as const)("%s = %i", (unit, limit) => {
    test("is kept for each decision, and is used", async () => {
      const most = Math.max(...(await costs({ [unit]: limit })).map((decision) => decision[unit]));
      expect(most).toSatisfy((spent) => spent <= limit && spent > limit / 2);
    });

    test("is kept for each turn, and is used", async () => {
      const turns: number[] = [];
      for (const decision of await costs({ [`turn-${unit}`]: 3 * limit }))
        turns[decision.turn] = (turns[decision.turn] ?? 0) + decision[unit];
      expect(Math.max(...turns.filter(Boolean))).toSatisfy((spent) => spent <= 3 * limit && spent > 1.5 * limit);
    });
  });

  test("with its time already up, it plays as the script does", async () => {
    let clock = 0;
    const players = playersOf(game, ["idle", "scripted"], 1);
    const hurried = agentAt(game, 0, "mcts:ms=1", 1, () => (clock += 10));
    const { state } = await playGame(game, { ...players, agents: [hurried, players.agents[1]] });
    expect(state).toEqual((await play(game, ["scripted", "scripted"], 1)).state);
  });
});

test("an explanation gives the runners-up, and a chance that follows the odds", () => {
  const chances = [BLUE, RED].map((side) => {
    const table = stage({
      red: { chief: at("jarl", 18, 14), guard: at("huskarl", 16, 14), other: at("huskarl", 20, 14) },
      blue: { thrall: at("thrall", 18, 19, { leader: true }) },
    });
    const [{ why }] = letDecide(table, side as 0 | 1, "move", 1);
    expect(why?.runnersUp.length).toBeGreaterThan(0);
    return why?.chance;
  });
  expect(chances[0]).toBeLessThan(0.1);
  expect(chances[1]).toBeGreaterThan(0.9);
});

test("search plays for the aims that it is given", () => {
  const tactics = tacticsOf("ravenfeast");
  const fights = [0, -1].map((losses) => {
    const table = stage({
      red: { chief: at("jarl", 18, 14) },
      blue: { foe: at("hirdman", 18, 19, { leader: true }) },
      scenario: { turns: 1 },
    });
    table.skipTo("Blue's move", (next) => next.kind === "decision" && next.topic === "move");
    const aims = { ...tactics, utilityWeights: { win: 1, prize: 0, enemyPrize: 0, losses } };
    const heuristics = heuristicsFor(table.game, aims, tactics.newValue(table.game));
    const planner = new Planner(
      { game: table.game, heuristics, random: seededRandom(1) },
      new Budget({ sims: 60 }, () => 0),
      mcts,
    );
    const { action } = planner.search(table.state);
    return table.game.apply(table.state, action as never).figures[0].foes.length;
  });
  expect(fights).toEqual([1, 0]);
});
