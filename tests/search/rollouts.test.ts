import { expect, test } from "vitest";
import { corrections } from "../../src/search/rollouts.ts";
import { seededRandom } from "../../src/state/random.ts";
import { sims } from "./toy.ts";

/** One die is left to roll, and wins on `needs` or more. Before it, the value always says 50%. */
const context = {
  random: seededRandom(1),
  game: { roll: ({ needs }, [die]) => ({ won: die >= needs, pending: { kind: "over" } }) },
  heuristics: {
    haveMoved: () => true,
    evaluate: ({ won = 0.5 }) => ({ utility: Number(won) }),
  },
};
const needing = (needs: number) => ({ needs, pending: { kind: "roll", side: 0, figure: 0, purpose: "hit", dice: 1 } });

test("rollouts move the value toward the true odds, the more so the more there are", () => {
  // A rollout of one step is one simulation, so these are 30 throws each, beside the value's 20.
  const [good, bad] = corrections(context, [needing(2), needing(6)], 0, sims(60));
  expect([good, bad]).toEqual([expect.closeTo(0.6 * (5 / 6 - 0.5)), expect.closeTo(0.6 * (1 / 6 - 0.5))]);
});

test("a batch that the allowance cuts short counts for nothing", () => {
  const allowance = sims(11);
  expect([corrections(context, [needing(2), needing(6)], 0, allowance), allowance.meter.sims]).toEqual([[0, 0], 11]);
});
