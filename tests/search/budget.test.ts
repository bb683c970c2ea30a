import { expect, test } from "vitest";
import { Allowance, Meter } from "../../src/search/allowance.ts";
import { Budget, type Limits } from "../../src/search/budget.ts";
import { sims } from "./toy.ts";

function spend({ meter }: Allowance, count: number) {
  for (let sim = 0; sim < count; sim++) meter.count();
}

test("a portion is a share of what is left, and the whole keeps what it does not spend", () => {
  const whole = sims(12);
  spend(whole, 2);
  expect([whole.portion(0.25).simsLeft, whole.portion(0.5).simsLeft]).toEqual([3, 5]);
  const half = whole.portion(0.5);
  spend(half, 4);
  expect([half.simsLeft, half.isSpent, whole.simsLeft]).toEqual([1, false, 6]);
  spend(half, 1);
  expect([half.isSpent, whole.isSpent]).toEqual([true, false]);
});

test("on a clock, a portion is spent at its deadline", () => {
  let ms = 1000;
  const half = new Allowance(new Meter(() => ms), Infinity, 100).portion(0.5);
  const isSpentAt = (time: number) => {
    ms = time;
    return half.isSpent;
  };
  expect([1049, 1050].map(isSpentAt)).toEqual([false, true]);
});

test("the simulations left on a clock go by how long they have taken", () => {
  let ms = 0;
  const budget = new Budget({ ms: 100 }, () => ms);
  budget.charge(1, () => {
    spend(budget.allow(1), 20_000);
    ms += 40_000;
  });
  expect(budget.charge(1, () => budget.allow(1).simsLeft)).toBeCloseTo(50, 0);
});

/** Three decisions in a turn and one in the next. Each spends 10 simulations and 10 ms, and then asks for half. */
function offered(limits: Limits) {
  let ms = 500;
  const budget = new Budget(limits, () => ms);
  return [1, 1, 1, 2].map((turn) =>
    budget.charge(turn, () => {
      spend(budget.allow(1), 10);
      ms += 10;
      return budget.allow(0.5).simsLeft;
    }),
  );
}

test.each([
  [{ sims: 30 }, [20, 20, 20, 20]],
  [{ "turn-sims": 50 }, [20, 15, 10, 20]],
  [{ sims: 22, "turn-sims": 50 }, [12, 12, 10, 12]],
])("%j leaves %j", (limits, left) => {
  expect(offered(limits)).toEqual(left);
});

test("a budget of simulations never reads the clock", () => {
  const budget = new Budget({ sims: 5 }, () => expect.unreachable());
  expect(budget.charge(1, () => budget.allow(1).portion(0.4).simsLeft)).toBe(2);
});
