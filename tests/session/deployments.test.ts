import { expect, test } from "vitest";
import { leadOf } from "../../src/advice/arena.ts";
import { deploymentContextOf } from "../../src/advice/deploy/context.ts";
import type { DeployAdvice } from "../../src/advice/deploy/search.ts";
import { suggestionsFrom } from "../../src/session/deployments.ts";
import { gameOf, shippedScenario } from "../support/games.ts";

/** The advice from plans with these scores, each 5 points either way, where the default scores 50%. */
function adviceFor(...scores: number[]) {
  const game = gameOf(shippedScenario("the-crossroads"), "order-knights");
  const scored = (score: number) => ({ score, low: score - 0.05, high: score + 0.05, games: 400 });
  const [context, baseline] = [deploymentContextOf(game, 0), scored(0.5)];
  const suggestions = scores.map((score) => ({
    ...scored(score),
    lead: leadOf(scored(score), baseline),
    layout: context.usual,
    reason: String(score),
  }));
  const { better, unproven } = suggestionsFrom({ game, side: 0, seed: 12 }, {
    suggestions,
    baseline,
    context,
    warnings: [],
  } as DeployAdvice);
  return [better, unproven].map((plans) => plans.map(({ reason }) => Number(reason)));
}

test("only a plan that was shown to beat the default is advised, and none that scored below it is offered", () => {
  expect(adviceFor(0.7, 0.52, 0.3)).toEqual([[0.7], [0.52]]);
  expect(adviceFor(0.49, 0.45, 0.3)).toEqual([[], []]);
});
