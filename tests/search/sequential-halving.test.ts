import { expect, test } from "vitest";
import { halvingSchedule, sequentialHalving } from "../../src/search/sequential-halving.ts";

test.each([
  [0, [], []],
  [1, [], []],
  [2, [2], [2]],
  [3, [3, 2], [3]],
  [4, [4, 2], [4, 2]],
  [5, [5, 3, 2], [5, 2]],
  [7, [7, 4, 2], [7, 3]],
  [16, [16, 8, 4, 2], [16, 8, 4, 2]],
  [17, [17, 9, 5, 3, 2], [17, 8, 4, 2]],
])("%i arms have rounds of %j, or of %j if the middle one is dropped", (arms, kept, dropped) => {
  expect(halvingSchedule(arms, Math.ceil)).toEqual(kept);
  expect(halvingSchedule(arms, Math.floor)).toEqual(dropped);
});

test("each round samples the better half of the one before", () => {
  const rounds: unknown[] = [];
  const ranking = sequentialHalving(
    [3, 1, 5, 2, 4],
    (...round) => rounds.push(round),
    (arm) => arm,
  );
  expect(rounds).toEqual([
    [[3, 1, 5, 2, 4], 3],
    [[5, 4, 3], 2],
    [[5, 4], 1],
  ]);
  expect(ranking).toEqual([5, 4, 3, 2, 1]);
});

test("an arm that was dropped stays behind those that outlasted it, whatever they score later", () => {
  const scores: Record<string, number[]> = { a: [9, 0], b: [8, 1], c: [6], d: [7] };
  let round = -1;
  const ranking = sequentialHalving(
    ["a", "b", "c", "d"],
    () => round++,
    (arm) => scores[arm][round],
  );
  expect(ranking).toEqual(["b", "a", "d", "c"]);
});

test("arms that tie keep their order", () => {
  const nothing = () => 0;
  expect(sequentialHalving(["a", "b", "c"], nothing, nothing)).toEqual(["a", "b", "c"]);
});
