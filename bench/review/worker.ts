import { reviewOf } from "../../src/advice/review/review.ts";
import type { AgentMaker } from "../../src/agents/agent.ts";
import { moduleOf } from "../../src/games/index.ts";
import { playGame } from "../../src/play/driver.ts";
import { type Job, labelsOf } from "../../src/play/job.ts";
import { startRecord } from "../../src/play/recorder.ts";
import type { Action } from "../../src/rules/ruleset.ts";
import { type Both, enemyOf, type Side } from "../../src/state/side.ts";
import { prepareJob } from "../common/jobs.ts";
import { costsAtLeast, loneDash, wrongWay } from "./blunders.ts";
import { rolledOutCost } from "./rollouts.ts";

export interface ReviewJob {
  readonly job: Job;
  /** The side that is looked at. */
  readonly side: Side;
  /** Plant a blunder that costs this share of a win, or with 0 any lone dash. */
  readonly leastCost?: number;
}

export interface ReviewedGame {
  /** The step of the planted blunder, and those of the side's worst mistakes. */
  readonly blunder?: number;
  readonly worst: readonly number[];
  /** What the blunder costs when `policy` plays the game out. */
  readonly rolledOut?: number;
  /** The side's, and its enemy's. */
  readonly costs: Both<number>;
  readonly seconds: number;
}

export default async function reviewGame({ job, side, leastCost }: ReviewJob): Promise<ReviewedGame> {
  const { tactics } = moduleOf(job.setup.scenario.ruleset);
  let planted: Action | undefined;
  let rolledOut: number | undefined;
  const blundering =
    (maker: AgentMaker): AgentMaker =>
    (context) => {
      const { game, random } = context;
      const agent = maker(context);
      return {
        async decide(view) {
          const own = await agent.decide(view);
          if (planted) return own;
          const state = game.imagine(view, random);
          const dash = loneDash(game, state);
          planted = leastCost
            ? [dash, wrongWay(game, state, own)].find(
                (move) => move && costsAtLeast(leastCost, { game, tactics, state }, move, own),
              )
            : dash;
          if (planted) rolledOut = await rolledOutCost(game, state, planted, own);
          return planted ?? own;
        },
      };
    };
  const plants = leastCost !== undefined;
  const { game, players } = await prepareJob(job, (maker, seat) =>
    plants && seat === side ? blundering(maker) : maker,
  );
  const observer = startRecord(game, { seed: job.seed, agents: labelsOf(job), asksWhy: false });
  const { state } = await playGame(game, players, { observer });
  if (plants && !planted) return { worst: [], costs: [0, 0], seconds: 0 };
  const record = observer.finish({ outcome: game.outcome(state) });
  const start = performance.now();
  const { sides } = reviewOf(record, "");
  return {
    blunder: planted && 1 + record.steps.findIndex((step) => "action" in step && step.action === planted),
    rolledOut,
    worst: sides[side].mistakes.map(({ step }) => step),
    costs: [sides[side].cost, sides[enemyOf(side)].cost],
    seconds: (performance.now() - start) / 1000,
  };
}
