import { expect, it } from "vitest";
import { Judge } from "../../src/advice/review/judge.ts";
import { drawReview } from "../../src/advice/review/report.ts";
import { reviewOf } from "../../src/advice/review/review.ts";
import { tacticsOf } from "../../src/games/index.ts";
import { playGame } from "../../src/play/driver.ts";
import { startRecord } from "../../src/play/recorder.ts";
import { seededRandom } from "../../src/state/random.ts";
import { gameOf, playersOf, shippedScenario } from "../support/games.ts";

const CREW = "{ ruleset: ravenfeast, name: '<Crew>', figures: [{ troop: jarl }, { troop: archer, count: 3 }] }";

async function recordOf(game, agents, until?) {
  const observer = startRecord(game, { seed: 1, agents, asksWhy: false });
  const { state } = await playGame(game, playersOf(game, agents, 1), { observer, until });
  return observer.finish(state.pending.kind === "over" ? { outcome: game.outcome(state) } : {});
}

it("blames a side that never shoots for holding its fire, and the two sides' luck cancels", async () => {
  const record = await recordOf(gameOf(shippedScenario("open-field"), CREW), ["idle", "policy"]);
  const review = reviewOf(record, "game.json");
  const [idle, policy] = review.sides;
  expect([idle.luck + policy.luck, idle.cost > 2 * policy.cost]).toEqual([0, true]);
  for (const { cost, played, better, step } of idle.mistakes) {
    expect(better.chance - played.chance).toBeCloseTo(cost, 3);
    expect(record.steps[step - 1].action).toEqual(played.action);
  }
  const page = drawReview(record, review);
  expect([page.match(/class="choices"/g).length, page.includes("<Crew>")]).toEqual([
    idle.mistakes.length + policy.mistakes.length,
    false,
  ]);
});

it("a decision is judged the same whatever is hidden from its side", async () => {
  const game = gameOf(shippedScenario("the-abduction"), "order-knights");
  const judge = new Judge(game, tacticsOf("feudal"));
  const checked = [];
  await playGame(game, playersOf(game, ["scripted", "scripted"], 1), {
    onStep(before, action) {
      if (!action || before.turn !== 2 || checked.length === 4) return;
      const view = game.view(before, before.pending.side);
      const others = [1, 2, 3, 4].map((seed) => game.imagine(view, seededRandom(seed)));
      const other = others.find((each) => JSON.stringify(each) !== JSON.stringify(before));
      const verdict = other && judge.verdictOn(before, action, []);
      if (verdict) checked.push([verdict.best, judge.verdictOn(other, action, []).best]);
    },
    until: ({ turn }) => turn > 2,
  });
  expect(checked).toHaveLength(4);
  for (const [one, other] of checked) expect(one).toEqual(other);
});

it("an unfinished game can be reviewed, and one of other rules is refused with the cause", async () => {
  const game = gameOf(shippedScenario("open-field"), CREW);
  const record = await recordOf(game, ["scripted", "scripted"], ({ turn }) => turn > 1);
  expect(reviewOf(record, "game.json").sides.map(({ decisions }) => decisions >= 4)).toEqual([true, true]);
  expect(() => reviewOf({ ...record, rulesVersion: 99 }, "game.json")).toThrow(/other rules/);
});
