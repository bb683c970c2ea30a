import { describe, expect, test } from "vitest";
import { Allowance, Meter } from "../../src/search/allowance.ts";
import { DecisionNode } from "../../src/search/decision-node.ts";
import { pick, picked, picksOf, sims, type ToyRules, toy, valuesOf } from "./toy.ts";

function searched(rules: ToyRules, count: number, method: "search" | "expand" = "search") {
  const { context, start, plan, log } = toy(rules);
  const node = new DecisionNode(context, start, plan);
  node[method](sims(count));
  const playouts = Object.fromEntries(node.ranking.map(({ action, playouts }) => [picked(action), playouts.length]));
  return { ranking: picksOf(node.ranking), playouts, log };
}

describe("without dice", () => {
  const rules: ToyRules = { steps: ["move"], picks: [0, 1, 2, 3, 4, 5], utility: ([a]) => [2, 1, 5, 0, 3, 4][a] };

  test("each action is played out once, and ranked", () => {
    const { ranking, log } = searched(rules, 100);
    expect(ranking).toEqual([2, 5, 4, 0, 1, 3]);
    expect(log).toHaveLength(6);
  });

  test("a short allowance goes to the plan and then to the top of the menu", () => {
    expect(searched({ ...rules, picks: [5, 4, 2, 0] }, 3).log).toEqual([[0], [5], [4]]);
    expect(searched(rules, 1).ranking).toEqual([0]);
  });

  test("nothing is spent where there is no choice", () => {
    expect(searched({ ...rules, picks: [0] }, 100).log).toEqual([]);
  });

  test("the plan is changed only for a gain of more than 0.001", () => {
    expect(searched({ steps: ["move"], utility: ([a]) => a * 0.0004 }, 9).ranking).toEqual([0, 2, 1]);
    expect(searched({ steps: ["move"], utility: ([a]) => a * 0.0006 }, 9).ranking).toEqual([2, 1, 0]);
  });
});

describe("progressive widening", () => {
  const next: ToyRules["vary"] = (_, action) => pick(picked(action) + 1);
  const rules: ToyRules = { steps: ["move"], vary: next, utility: ([a]) => -Math.abs(a - 6) };

  test("climbs from the best of the menu to an action that is not on it", () => {
    expect(searched(rules, 100).ranking[0]).toBe(6);
    expect(searched(rules, 100, "expand").ranking[0]).toBe(2);
  });

  test("starts most often from the best action, and never from outside the best four", () => {
    const from: number[] = [];
    const vary: ToyRules["vary"] = (_, action) => pick(-from.push(picked(action)));
    searched({ steps: ["move"], picks: [0, 1, 2, 3, 4, 5], vary, utility: ([a]) => a }, 206);
    expect(from).toHaveLength(200);
    expect(new Set(from)).toEqual(new Set([2, 3, 4, 5]));
    expect(from.filter((value) => value === 5).length).toBeGreaterThan(130);
  });

  test("gives up after four tries that find nothing new", () => {
    let tries = 0;
    searched({ ...rules, vary: () => pick(tries++ % 2) }, 100);
    expect(tries).toBe(4);
  });

  test("leaves half for resampling if the best actions meet dice", () => {
    let tries = 0;
    const { log } = searched({ ...rules, steps: ["move", "die"], vary: () => pick(-++tries) }, 43);
    expect(tries).toBe(20);
    expect(log.length).toBeGreaterThan(40);
  });

  test("leaves half even if one of them meets none", () => {
    let tries = 0;
    // Picking 2 ends the stage before the die.
    const stageOf: ToyRules["stageOf"] = (state) => Number(valuesOf(state)[0] === 2);
    searched({ ...rules, steps: ["move", "die"], vary: () => pick(-++tries), stageOf, horizonOf: () => 1 }, 43);
    expect(tries).toBe(20);
  });
});

describe("with dice", () => {
  const rules: ToyRules = { steps: [1, "die"], picks: [0, 1, 2, 3], utility: ([a, die]) => die - a };

  test("the better half is sampled further", () => {
    // After one playout each, two rounds of 16.
    const { ranking, playouts } = searched(rules, 36);
    expect(ranking).toEqual([0, 1, 2, 3]);
    expect(playouts).toEqual({ 0: 13, 1: 13, 2: 5, 3: 5 });
  });

  test("the planned action is sampled to the end, even when it is the worst", () => {
    // Two rounds of 24: among four, and then among two and the plan.
    const { ranking, playouts } = searched({ ...rules, utility: ([a, die]) => die + a }, 52);
    expect(ranking).toEqual([3, 2, 1, 0]);
    expect(playouts).toEqual({ 0: 15, 1: 7, 2: 15, 3: 15 });
  });

  test("of moves, only the best four are resampled", () => {
    const picks = [0, 1, 2, 3, 4];
    expect(searched({ ...rules, picks, steps: ["move", "die"] }, 60).playouts[4]).toBe(1);
    expect(searched({ ...rules, picks }, 60).playouts[4]).toBeGreaterThan(1);
  });

  test("what is too little for every action goes to none", () => {
    expect(searched({ ...rules, picks: [0, 1] }, 3).playouts).toEqual({ 0: 1, 1: 1 });
  });

  test("an action that meets no dice takes no share", () => {
    const stageOf: ToyRules["stageOf"] = (state) => Number(valuesOf(state)[0] === 1);
    const { playouts } = searched({ ...rules, picks: [0, 1], stageOf, horizonOf: () => 1, utility: () => 0 }, 12);
    expect(playouts).toEqual({ 0: 11, 1: 1 });
  });

  test("an action whose playout ran out of time is not ranked", () => {
    const { context, start, plan, clock } = toy(rules);
    const node = new DecisionNode(context, start, plan);
    // Each playout takes 2 ms.
    node.search(new Allowance(new Meter(clock.now), Infinity, 5));
    expect(picksOf(node.ranking).toSorted()).toEqual([0, 1]);
  });

  test("every action meets the same dice", () => {
    const { log } = searched({ ...rules, picks: [0, 1] }, 40);
    const diceAfter = (value: number) => log.filter(([a]) => a === value).map(([, die]) => die);
    expect(diceAfter(1)).toEqual(diceAfter(0));
    expect(new Set(diceAfter(0)).size).toBeGreaterThan(3);
  });

  test.each([1, 2, 3, 4, 5])("the best mean beats a long shot, on seed %i", (seed) => {
    // The means are 0, 1, 3.5 and 0.5.
    const utility = ([a, die]: readonly number[]) => [0, die > 4 ? 9 : -3, die, 4 - die][a];
    expect(searched({ ...rules, utility, seed }, 400).ranking[0]).toBe(2);
  });

  test("a lead within its standard error does not change the plan", () => {
    const answerWith = (leads: number[]) =>
      searched({ ...rules, picks: [0, 1], utility: ([a]) => (a === 0 ? 0 : (leads.shift() ?? 0)) }, 4).ranking[0];
    // Both have a mean of 2. The standard errors are 3 and 1.
    expect([answerWith([5, -1]), answerWith([3, 1])]).toEqual([0, 1]);
  });
});
