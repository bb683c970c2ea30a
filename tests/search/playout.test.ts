import { describe, expect, test } from "vitest";
import { ActionStats } from "../../src/search/action-stats.ts";
import { Allowance, Meter, unlimited } from "../../src/search/allowance.ts";
import { OpponentModel } from "../../src/search/opponent-model.ts";
import { determinize, playOut, startingWith } from "../../src/search/playout.ts";
import { SharedDice } from "../../src/search/shared-dice.ts";
import type { GameState, Roll } from "../../src/state/game-state.ts";
import { always, pick, type ToyRules, type ToyState, toy, valuesOf } from "./toy.ts";

const utility = () => 0;

describe("a playout", () => {
  test("plays its own side by the policy for one stage, and all else by the script as far as the horizon", () => {
    const { context, start } = toy({
      steps: ["move", "enemy", 0.5, "move", "next-stage", "move", "next-stage", "move"],
      horizonOf: () => 2,
      utility: (values) => values.length,
    });
    const playout = playOut(context, determinize(context, start), always(1), unlimited());
    expect(playout).toMatchObject({ moves: 2, rolled: false, utility: 7, end: { values: [1, 0, 1, 1, 0, 0, 0] } });
  });

  test("shows neither side what is hidden", () => {
    const script = (view: GameState) => pick((view as ToyState).secret);
    const { context, start } = toy({
      steps: ["move", "enemy"],
      hasSecret: true,
      script,
      utility: (_, secret) => secret,
    });
    const playout = playOut(context, determinize(context, start), script, unlimited());
    expect(playout?.end).toMatchObject({ values: [0, 0] });
    expect(playout?.utility).toBeGreaterThan(0);
  });

  test("stops at the deadline, with no result", () => {
    const { context, start, clock } = toy({ steps: ["move", "move", "move"], utility });
    const allowance = new Allowance(new Meter(clock.now), Infinity, 2);
    expect(playOut(context, determinize(context, start), always(0), allowance)).toBeUndefined();
    expect(clock.ms).toBe(2);
  });

  test("is timed only if it is typical", () => {
    const { context, start, clock } = toy({ steps: ["move", "move", "move"], utility });
    const times = [undefined, false].map((isTypical) => {
      const meter = new Meter(clock.now);
      playOut(context, determinize(context, start), always(0), new Allowance(meter, Infinity, 99), isTypical);
      return meter.msPerSim;
    });
    expect(times).toEqual([3, 1]);
  });

  test("takes its first action, then the plan's, and the script's where the plan's is no longer legal", () => {
    const { context, start, plan, stateAt } = toy({
      steps: ["move", "move", "move"],
      isLegal: (value, values) => !values.includes(value),
      utility,
    });
    plan.set(stateAt([0]), pick(2));
    plan.set(stateAt([0, 0]), pick(1));
    const policy = startingWith(context.game, pick(1), plan);
    const playout = playOut(context, determinize(context, start), policy, unlimited());
    expect(valuesOf(playout?.end ?? start)).toEqual([1, 2, 0]);
  });
});

describe("shared dice", () => {
  const roll = (change: Partial<Roll> = {}) => ({ side: 0, figure: 1, purpose: "strike", dice: 60, ...change }) as Roll;
  const first = new SharedDice(7).roll(1, roll());

  test("fall the same for a figure, whoever else has rolled, and however its dice are split", () => {
    const busy = new SharedDice(7);
    busy.roll(1, roll({ figure: 2 }));
    expect([1, 2, 3].flatMap(() => busy.roll(1, roll({ dice: 20 })))).toEqual(first);
  });

  test("fall otherwise for another seed, turn, figure or purpose", () => {
    expect(new SharedDice(8).roll(1, roll())).not.toEqual(first);
    expect(new SharedDice(7).roll(2, roll())).not.toEqual(first);
    expect(new SharedDice(7).roll(1, roll({ figure: 2 }))).not.toEqual(first);
    expect(new SharedDice(7).roll(1, roll({ purpose: "save" }))).not.toEqual(first);
  });

  test("show every face of a D6", () => {
    expect(new Set(first)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });
});

describe("an action's statistics", () => {
  /** After playouts with these utilities. */
  function statsOf(utilities: number[], rules: Partial<ToyRules> = { steps: ["move", "die"] }) {
    const left = [...utilities];
    const { context, start, plan } = toy({ steps: ["move"], utility: () => left.shift() ?? 0, ...rules });
    const stats = new ActionStats(pick(0));
    while (left.length > 0) stats.simulate(context, determinize(context, start), plan, unlimited());
    return stats;
  }

  test("are means, and unknown before any playout", () => {
    expect(statsOf([1, 2, 6])).toMatchObject({ utility: 3, winProbability: 0.5 });
    expect(statsOf([])).toMatchObject({ utility: -Infinity, winProbability: undefined, isExact: false });
  });

  test("are exact without dice: at once, or after three playouts that agree if something is hidden", () => {
    const hidden = { hasSecret: true };
    expect(statsOf([1], {}).isExact).toBe(true);
    expect(statsOf([1, 1, 1], hidden).isExact).toBe(true);
    expect(statsOf([1, 1], hidden).isExact).toBe(false);
    expect(statsOf([2, 1, 1], hidden).isExact).toBe(false);
    expect(statsOf([1, 1, 1]).isExact).toBe(false);
  });

  test("are not exact if any playout has met dice", () => {
    const stats = statsOf([1]);
    const { context, start, plan } = toy({ steps: ["move"], utility });
    stats.simulate(context, determinize(context, start), plan, unlimited());
    expect(stats.isExact).toBe(false);
  });

  test("give the standard error of paired differences", () => {
    // Differences of 1, 2 and 6 have a variance of 7.
    expect(statsOf([11, 22, 36, 99]).standardError(statsOf([10, 20, 30]))).toBeCloseTo(Math.sqrt(7 / 3));
    expect(statsOf([11, 12, 16]).standardError(statsOf([10], {}))).toBeCloseTo(Math.sqrt(7 / 3));
    expect(statsOf([1, 3]).standardError(statsOf([0, 0]))).toBe(1);
    expect(statsOf([1, 3]).standardError(statsOf([0]))).toBe(0);
  });
});

describe("the opponent model", () => {
  const { start, stateAt } = toy({ steps: ["move", "enemy", "enemy", "enemy", "enemy", "enemy"], utility });

  /** It expects every pick to be 0, and is then shown these states. */
  function isAccurateAfter(...seen: number[][]) {
    const model = new OpponentModel(1);
    model.predict(start, stateAt([0, 0, 0, 0, 0, 0]));
    for (const values of seen) model.observe(stateAt(values));
    return model.isAccurate;
  }

  test("is accurate while four of the enemy's moves in five were predicted", () => {
    expect(isAccurateAfter()).toBe(true);
    expect(isAccurateAfter([2, 0, 0, 0, 0, 1])).toBe(true);
    expect(isAccurateAfter([0, 0, 0, 0, 1, 1])).toBe(false);
  });

  test("scores a prediction once, when the enemy has moved", () => {
    expect(isAccurateAfter([0], [0, 1])).toBe(false);
    expect(isAccurateAfter([0, 0], [0, 0, 1, 1])).toBe(true);
  });

  test("does not score a playout that ended before the enemy's move", () => {
    const model = new OpponentModel(1);
    model.predict(start, stateAt([0]));
    model.observe(stateAt([0, 1]));
    expect(model.isAccurate).toBe(true);
  });
});
