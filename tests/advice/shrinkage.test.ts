import { max, mean, range } from "d3-array";
import { expect, it } from "vitest";
import { scoreOf } from "../../src/advice/arena.ts";
import { shrunkScores } from "../../src/advice/shrinkage.ts";
import { seededRandom } from "../../src/state/random.ts";

const random = seededRandom(5);

/** Games that are won with these chances, on shared seeds. */
const played = (chances: number[], games: number) =>
  chances.map((chance) =>
    range(games).map((seed) => ({
      planned: { seed, side: 0 },
      outcome: { winner: random.below(1000) < 1000 * chance ? 0 : 1 },
    })),
  );

it("the best of five scores is near its entry's true chance on average, where the plain score flatters", () => {
  const chances = [0.57, 0.585, 0.6, 0.615, 0.63];
  const runs = range(400).map(() => played(chances, 200));
  const flattery = (scoresOf) =>
    mean(runs, (run) => {
      const scores = scoresOf(run).map(({ score }) => score);
      return max(scores) - chances[scores.indexOf(max(scores))];
    });
  expect(flattery((run) => run.map(scoreOf))).toBeGreaterThan(0.025);
  expect(Math.abs(flattery(shrunkScores))).toBeLessThan(0.01);
});

it("scores that plainly differ keep their distance, and a lone one is left as it is", () => {
  const entries = played([0.2, 0.8], 2000);
  expect(shrunkScores(entries).map(({ score }) => score.toFixed(1))).toEqual(["0.2", "0.8"]);
  expect(shrunkScores([entries[0]])).toEqual([scoreOf(entries[0])]);
});
