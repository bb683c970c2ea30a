import { describe, expect, test } from "vitest";
import { Budget, type Limits } from "../../src/search/budget.ts";
import { Greedy } from "../../src/search/greedy.ts";
import type { PolicyPrior } from "../../src/search/heuristics.ts";
import { Mcts } from "../../src/search/mcts.ts";
import { Plan } from "../../src/search/plan.ts";
import { PlanSearch } from "../../src/search/plan-search.ts";
import { determinize } from "../../src/search/playout.ts";
import { averageOverOpponents, seedPlan } from "../../src/search/policy-prior.ts";
import { searchPortfolio } from "../../src/search/portfolio.ts";
import { always, matches, pick, picksOf, sims, type ToyRules, together, toy } from "./toy.ts";

const TWO_MOVES = ["move", "move"] as const;
const THREE_MOVES = ["move", "move", "move"] as const;

/** Each move is worth making only once the one after it has been made. */
const chain = ([a, b, c]: readonly number[]) => (c === 1 ? 1 + (b === 1 ? 1 + Number(a === 1) : 0) : 0);

/** Each try gives an action that has never been seen, so widening spends all that it is given. */
function endless(): ToyRules["vary"] {
  let tries = 0;
  return () => (tries < 1000 ? pick(-++tries) : expect.unreachable("widening has overrun its allowance"));
}

/** Plays a toy game through. The enemy always picks `enemy`, and dice show 1. */
function played(rules: ToyRules, limits: Limits, { Searcher = Mcts as typeof Mcts | typeof Greedy, enemy = 0 } = {}) {
  const { context, stateAt, log, clock } = toy(rules);
  const searcher = new Searcher(context, new Budget(limits, clock.now));
  const values: number[] = [];
  const rankings = [];
  const costs = [];
  for (const step of rules.steps) {
    const before = log.length;
    const isOwn = !["enemy", "die", "next-stage"].includes(`${step}`);
    const ranking = isOwn ? searcher.search(stateAt([...values])) : [{ action: pick(step === "die" ? 1 : enemy) }];
    values.push(picksOf(ranking)[0]);
    rankings.push(ranking);
    costs.push(log.length - before);
  }
  return { values, rankings, costs, log, ms: clock.ms };
}

describe("a sweep", () => {
  function sweeper(rules: ToyRules, moves: number) {
    const { context, start, plan, follow, log } = toy(rules);
    const search = new PlanSearch(plan, moves);
    return (count: number) => {
      search.sweep(context, determinize(context, start), "search", sims(count));
      const { utility, isImproving, moves } = search;
      return { plan: follow(plan), utility, isImproving, moves, log };
    };
  }

  test("improves each decision with the others held, and says when nothing changed", () => {
    const sweep = sweeper({ steps: THREE_MOVES, utility: chain }, 1);
    expect([0, 99, 99, 99, 99].map(sweep)).toMatchObject([
      { plan: [0, 0, 0], utility: -Infinity, isImproving: true, moves: 1 },
      { plan: [0, 0, 1], utility: 1, isImproving: true, moves: 3 },
      { plan: [0, 1, 1], utility: 2, isImproving: true },
      { plan: [1, 1, 1], utility: 3, isImproving: true },
      { plan: [1, 1, 1], utility: 3, isImproving: false },
    ]);
  });

  test("leaves alone an opening, and what is the script's to decide", () => {
    const sweep = sweeper({ steps: ["opening", 0, 0.5, "move"], utility: matches([1, 1, 1, 1]) }, 1);
    expect(sweep(99).plan).toEqual([0, 0, 1, 1]);
  });

  test("shares its allowance evenly among the decisions, with at most 40 for each", () => {
    const spent = (count: number) => {
      const { log } = sweeper({ steps: [0.5, "move", "move"], vary: endless(), utility: () => 0 }, 2)(count);
      // Each node also plays out the plan, which is all zeros.
      return [0, 1, 2].map((step) => log.filter((values) => values[step] !== 0).length + 1);
    };
    expect(spent(30)).toEqual([10, 10, 9]);
    expect(spent(999)).toEqual([40, 40, 40]);
  });
});

describe("the portfolio", () => {
  function winnerOf(rules: ToyRules, starts: number[], count: number) {
    const { context, start, follow, log } = toy(rules);
    const searches = starts.map((value) => new PlanSearch(new Plan(0, always(value)), rules.steps.length));
    return { plan: follow(searchPortfolio(context, start, searches, sims(count))), log };
  }

  test("sweeps the better half of its plans again, and the best until it has twice found nothing", () => {
    // With nothing on the menu, a sweep is one playout.
    const { plan, log } = winnerOf(
      { steps: ["move"], picks: [], menuSize: 1, utility: ([a]) => a },
      [2, 5, 1, 4, 3],
      99,
    );
    expect(log.flat()).toEqual([2, 5, 1, 4, 3, 5, 4, 5, 5]);
    expect(plan).toEqual([5]);
  });

  test("gives each plan an equal share, and keeps one for the winner", () => {
    const { log } = winnerOf(
      { steps: TWO_MOVES, vary: endless(), picks: [0], menuSize: 9, utility: () => 0 },
      [7, 8],
      60,
    );
    expect(log.findIndex((values) => values.includes(8))).toBe(20);
    expect(log.findLastIndex((values) => values.includes(8))).toBe(39);
    expect(log).toHaveLength(60);
  });

  test("goes on sweeping a plan that is improving", () => {
    expect(winnerOf({ steps: THREE_MOVES, utility: chain }, [0], 99).plan).toEqual([1, 1, 1]);
  });
});

describe.each([
  ["mcts", Mcts],
  ["greedy", Greedy],
])("%s", (_, Searcher) => {
  const play = (rules: ToyRules, limits: Limits = { "turn-sims": 400 }) => played(rules, limits, { Searcher });

  test("makes a first move that pays only with the moves after it", () => {
    expect(play({ steps: THREE_MOVES, utility: chain }).values).toEqual([1, 1, 1]);
  });

  test("leaves a local optimum only by a script of its portfolio", () => {
    const rules: ToyRules = { steps: TWO_MOVES, utility: together };
    expect(play(rules).values).toEqual([0, 0]);
    expect(play({ ...rules, portfolio: [always(1), always(2)] }).values).toEqual([2, 2]);
  });

  test("keeps its plan from one move to the next", () => {
    const { log, costs } = play({ steps: THREE_MOVES, utility: chain });
    expect(log[costs[0]]).toEqual([1, 1, 1]);
  });

  test("plans each stage afresh", () => {
    const { values } = play({
      steps: [...TWO_MOVES, "next-stage", ...TWO_MOVES],
      portfolio: [always(2)],
      utility: (values) => (values.length > 3 ? together(values.slice(3)) : matches([1, 1])(values)),
    });
    expect(values).toEqual([1, 1, 0, 2, 2]);
  });

  test.each([1, 2, 3, 4, 5])("mends its plan to suit the dice that fell, on seed %i", (seed) => {
    const utility = ([, die, b]: readonly number[]) => Number(b === (die === 1 ? 1 : 2));
    expect(play({ steps: ["move", "die", "move"], utility, seed }).values[2]).toBe(1);
  });

  test("spends nothing on what is the script's to decide", () => {
    expect(play({ steps: [0], utility: ([a]) => a })).toMatchObject({ values: [0], costs: [0] });
  });

  test("never overspends, in simulations or in time", () => {
    const steps = ["opening", "move", 0.3, "move", "die", "move"] as const;
    const rules = { steps, vary: endless(), portfolio: [always(1)], utility: matches([1, 2, 1, 2]) };
    for (const limit of [1, 2, 3, 8, 20, 70]) {
      expect(play(rules, { "turn-sims": limit }).log.length).toBeLessThanOrEqual(limit);
      expect(Math.max(...play(rules, { sims: limit }).costs)).toBeLessThanOrEqual(limit);
      expect(play(rules, { "turn-ms": limit }).ms).toBeLessThanOrEqual(limit);
    }
  });
});

describe("mcts", () => {
  test("spends about a fifth as much on a game that is decided", () => {
    const costAt = (chance: number) =>
      played({ steps: ["move"], vary: endless(), utility: () => 0, winProbability: () => chance }, { "turn-sims": 46 })
        .costs[0];
    // One playout, and then two thirds of the 45 that are left, or a fifth of that.
    expect([0.5, 0.25, 0, 1].map(costAt)).toEqual([31, 31, 7, 7]);
  });

  test("spends most of a turn on its first move, and some on every other", () => {
    const { costs } = played({ steps: THREE_MOVES, vary: endless(), utility: () => 0 }, { "turn-sims": 60 });
    expect(costs[0]).toBeGreaterThan(30);
    expect(Math.min(...costs)).toBeGreaterThan(3);
  });

  test("starts from as many scripts as it can afford to sweep, and only at the first move", () => {
    const rules: ToyRules = { steps: THREE_MOVES, portfolio: [always(7), always(8)], utility: chain };
    const scriptsIn = (log: (readonly number[])[]) => [7, 8].filter((value) => log.flat().includes(value));
    // A sweep is 9 playouts. 51 leave 33 for the plan: a menu, and three sweeps of which one is for the winner.
    expect(scriptsIn(played(rules, { "turn-sims": 51 }).log)).toEqual([7]);
    const { log, costs } = played(rules, { "turn-sims": 400 });
    expect([log.slice(0, costs[0]), log.slice(costs[0])].map(scriptsIn)).toEqual([[7, 8], []]);
  });

  test("searches only the move in hand if it cannot afford most of a sweep", () => {
    const { log, costs } = played({ steps: TWO_MOVES, utility: together }, { "turn-sims": 10 });
    expect(log.slice(0, costs[0]).join(" ")).toBe("0,0 1,0 2,0");
  });

  test("trusts a result that depends on dice only after four playouts", () => {
    const rules: ToyRules = { steps: [1, "die"], picks: [0, 1], utility: ([a]) => a };
    expect(played(rules, { sims: 7 }).rankings[0]).toEqual([{ action: pick(0) }]);
    expect(picksOf(played(rules, { sims: 8 }).rankings[0])).toEqual([1, 0]);
    expect(played({ ...rules, steps: [1] }, { sims: 2 }).values).toEqual([1]);
  });

  test("gives as runners-up only the actions that it trusts", () => {
    const rules: ToyRules = { steps: [1, "die"], picks: [0, 1, 2, 3], utility: ([a]) => -a };
    expect(picksOf(played(rules, { sims: 20 }).rankings[0])).toEqual([0, 1]);
  });

  describe("at an opening", () => {
    // With the script's move after it, opening with 1 looks the worse.
    const utility = (values: readonly number[]) => ({ "1,2": 2, "0,0": 1 })[values.slice(-2).join()] ?? 0;
    const rules: ToyRules = {
      steps: ["opening", "move"],
      utility,
      winProbability: (values) => 0.4 + utility(values) / 8,
    };

    test("takes the action with the best plan after it, and keeps that plan", () => {
      const { values, rankings, log, costs } = played(rules, { "turn-sims": 99 });
      expect(values).toEqual([1, 2]);
      expect(rankings[0].map(({ winProbability }) => winProbability)).toEqual([0.65, 0.525, 0.4]);
      expect(log[costs[0]]).toEqual([1, 2]);
    });

    test("gives each action an equal share", () => {
      // One playout of the plan, and then 35% of the other 85.
      const { log, costs } = played({ ...rules, vary: endless() }, { "turn-sims": 86 });
      const after = (value: number) => log.slice(1, costs[0]).filter(([a]) => a === value).length;
      expect([0, 1, 2].map(after)).toEqual([10, 10, 10]);
    });

    test("follows the script if it cannot afford a sweep after each", () => {
      expect(played(rules, { "turn-sims": 10 })).toMatchObject({ values: [0, 0], costs: [1, 3] });
    });

    test.each(["move", "opening"] as const)(
      "follows the script if the enemy's reply to its %s surprised it",
      (first) => {
        const steps = [first, "enemy", "next-stage", "opening", "move"] as const;
        const opening = (enemy: number) => played({ ...rules, steps }, { "turn-sims": 200 }, { enemy }).values[3];
        expect([opening(0), opening(1)]).toEqual([1, 0]);
      },
    );
  });
});

describe("a policy prior", () => {
  /** It ranks the picks from 1 upward, with these gains. The opponents pick 0 and 1. */
  const priorOf = (...gains: number[]): PolicyPrior => ({
    rankMoves: () => gains.map((gain, index) => ({ action: pick(index + 1), gain })),
    opponents: [always(0), always(1)],
  });
  /** Picking 1 is best against the script, and 2 on average. */
  const risky = (own: number, enemy: number) => (own === 1 ? [2, -2][enemy] : Number(own === 2));

  test("seeds the plan's moves, and no other decision", () => {
    const { context, start, plan, follow } = toy({ steps: ["move", 0.5, "move"], utility: () => 0 });
    seedPlan(context, priorOf(0, 0), start, plan);
    expect(follow(plan)).toEqual([1, 0, 1]);
  });

  function averaged(prior: PolicyPrior, count = 99) {
    const { context, start, plan, log } = toy({ steps: ["move", "enemy"], utility: ([a, b]) => risky(a, b) });
    return { ranking: picksOf(averageOverOpponents(context, prior, start, plan, sims(count))), spent: log.length };
  }

  test("has its best four moves ranked by their mean against each opponent, plus twice their gain", () => {
    expect(averaged(priorOf(0.4, 0, -1, -2, -3))).toEqual({ ranking: [2, 1, 3, 4], spent: 8 });
    expect(averaged(priorOf(0.6, 0)).ranking).toEqual([1, 2]);
  });

  test("plays an opponent against all of the moves or none", () => {
    expect([1, 2, 3].map((count) => averaged(priorOf(0, 0), count).spent)).toEqual([0, 2, 2]);
    expect(averaged(priorOf(0))).toEqual({ ranking: [1], spent: 0 });
  });

  test("is what mcts plays with no simulations to spare", () => {
    const rules: ToyRules = { steps: TWO_MOVES, prior: priorOf(0, 0), utility: () => 0 };
    expect(played(rules, { "turn-sims": 1 }).values).toEqual([1, 1]);
  });

  test("seeds only the first move's plan, so that what search has found is kept", () => {
    const { log, costs } = played({ steps: TWO_MOVES, prior: priorOf(0, 0), utility: matches([2, 2]) }, { sims: 99 });
    expect(log[costs[0]]).toEqual([2, 2]);
  });

  test("is averaged over opponents by mcts only when it is short of simulations and has been surprised", () => {
    const rules: ToyRules = {
      steps: ["move", "enemy", "next-stage", "move", "enemy"],
      prior: priorOf(0, 0),
      utility: (values) => (values.length > 3 ? risky(values[3], values[4]) : 0),
    };
    const move = (count: number, enemy: number) => played(rules, { sims: count }, { enemy }).values[3];
    expect([move(12, 1), move(13, 1), move(12, 0)]).toEqual([2, 1, 1]);
  });
});
