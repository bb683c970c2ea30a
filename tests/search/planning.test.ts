import { describe, expect, test } from "vitest";
import { Budget } from "../../src/search/budget.ts";
import { greedy } from "../../src/search/greedy.ts";
import { mcts } from "../../src/search/mcts.ts";
import { rankedChoices } from "../../src/search/one-ply.ts";
import { OnePlyPlayer } from "../../src/search/one-ply-player.ts";
import { outcomesOf } from "../../src/search/outcomes.ts";
import { greedily, planFrom } from "../../src/search/plan.ts";
import { Planner } from "../../src/search/planner.ts";
import { pick, picksIn, sims, toy } from "./toy.ts";

function planned(improve, rules, budget = 2000) {
  const { context, start } = toy(rules);
  const allowance = sims(budget);
  const script = planFrom(context, start, [], context.heuristics.script, allowance);
  return picksIn(improve(context, start, script, allowance, true));
}

describe("the ways that a roll can go", () => {
  const chances = (roll) => outcomesOf({ low: 0, high: 0, ...roll }).map(({ chance }) => Math.round(216 * chance));

  test("are binomial for a test of several dice", () => {
    const roll = { dice: 3, low: 1, high: 2 };
    expect(chances(roll)).toEqual([96, 64, 48, 8]);
    expect(outcomesOf(roll).map(({ dice }) => dice.filter((die) => die <= 2).length)).toEqual([1, 0, 2, 3]);
  });

  test.each([
    ["keep a lone 6 apart", { dice: 1, low: 2, high: 6 }, [144, 36, 36]],
    ["are two for a total", { dice: 2, total: 7 }, [126, 90]],
    ["are six for a plain die", { dice: 1 }, [36, 36, 36, 36, 36, 36]],
    ["are one for a test that cannot pass", { dice: 2, low: 1, high: 0 }, [216]],
  ])("%s", (_, roll, expected) => {
    expect(chances(roll)).toEqual(expected);
  });
});

describe("one ply", () => {
  const ranked = (rules, budget = 100, variations = 0) => {
    const { context, start } = toy({ sides: [0], ...rules });
    return rankedChoices(context, start, sims(budget), variations);
  };
  const values = (choices) => choices.map(({ action }) => action.value);

  test("takes the average over the dice, and goes on by the likeliest", () => {
    const [best] = ranked({ gamble: 2, chance: ([value]) => ({ 2: 0.9, 9: 0.45 })[value] ?? 0.5 });
    expect(best.prospect.winProbability).toBeCloseTo(0.9 / 3 + (0.45 * 2) / 3);
    expect(best.prospect.likeliest.figures[0].wounds).toBe(9);
    expect(best.prospect.risk).toBeCloseTo(0.45 - 0.6);
  });

  test("lets the natural move win a near tie, and no more", () => {
    expect(values(ranked({ chance: ([value]) => 0.5 + value / 10_000 }))).toEqual([0, 2, 1]);
    expect(values(ranked({ chance: ([value]) => 0.5 + value / 100 }))).toEqual([2, 1, 0]);
    expect(values(ranked({ chance: ([value]) => 0.99 + value / 1000 }))[0]).toBe(2);
  });

  test("varies the best move so far, and stops when its allowance does", () => {
    const rules = { chance: ([value]) => value / 10, vary: (_, { figure, value }) => pick(figure, value + 1) };
    expect(values(ranked(rules, 100, 3))[0]).toBe(5);
    expect(values(ranked(rules, 2, 3))).toEqual([1, 0]);
  });

  test("when hasty, it makes the script's move or the best, and no other", () => {
    const { context, start } = toy({ sides: [0], chance: ([value]) => [0.2, 0.5, 0.51][value] });
    const player = new OnePlyPlayer(context, 5);
    expect(new Set(Array.from({ length: 60 }, () => player.search(start).action.value))).toEqual(new Set([0, 2]));
  });
});

describe.each([1, 2, 3])("on seed %i", (seed) => {
  test("mcts finds a gain that needs two figures to change at once, and greedy does not", () => {
    const rules = {
      seed,
      sides: [0, 0],
      chance: ([a, b]) => (a === b || b === -1 ? [0.5, 0.3, b === 2 ? 0.7 : 0.4][a] : 0.1),
    };
    expect([planned(greedy, rules), planned(mcts, rules)]).toEqual([
      [0, 0],
      [2, 2],
    ]);
  });

  test("greedy finds it from a script of the portfolio", () => {
    const portfolio = [({ pending }) => pick(pending.figure, 2)];
    const chance = ([a, b]) => (a === b ? [0.5, 0.3, 0.7][a] : 0.1);
    expect(planned(greedy, { seed, sides: [0, 0], chance, portfolio })).toEqual([2, 2]);
  });
});

test("a plan keeps the steps that are still legal, and counts the risk of its dice", () => {
  const chance = ([a, b]) => (a === 2 ? 0.9 : a === 9 ? 0.45 : 0.5) + (b === 1 ? 0.05 : 0);
  const { context, start } = toy({ sides: [0, 0, 1], gamble: 2, chance });
  const kept = [1, 1, 2].map((figure) => ({ action: pick(figure, 1), figure, extra: 0 }));
  const allowance = sims(100);
  const plan = planFrom(context, start, kept, greedily(context, allowance, 0), allowance);
  expect(plan.steps.map(({ action }) => action)).toEqual([pick(1, 1), pick(0, 2)]);
  expect(plan.merit).toBeCloseTo(0.65);
});

test("the plan is mended when the dice fall otherwise", () => {
  // The second figure should pick 1 if the gamble comes off, and 0 if it fails, which is likelier.
  const chance = ([a, b]) => (a === 2 ? 0.8 + (b === 1 ? 0.1 : 0) : a === 9 ? 0.5 - (b > 0 ? 0.1 : 0) : 0.2);
  const replies = [1, 6].map((die) => {
    const { context, start } = toy({ sides: [0, 0], gamble: 2, chance });
    const planner = new Planner(context, new Budget({ sims: 8 }, () => 0), mcts);
    const { action } = planner.search(start);
    expect(action).toEqual(pick(0, 2));
    return planner.search(context.game.roll(context.game.apply(start, action), [die])).action.value;
  });
  expect(replies).toEqual([0, 1]);
});
