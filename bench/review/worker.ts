import { sum } from "d3-array";
import { reviewOf } from "../../src/advice/review/review.ts";
import type { AgentMaker } from "../../src/agents/agent.ts";
import { bestBy } from "../../src/arrays/ranking.ts";
import { distance } from "../../src/geometry/point.ts";
import { playGame } from "../../src/play/driver.ts";
import { type Job, labelsOf } from "../../src/play/job.ts";
import { startRecord } from "../../src/play/recorder.ts";
import type { Action, Game } from "../../src/rules/ruleset.ts";
import { type Decision, type GameState, NONE } from "../../src/state/game-state.ts";
import { type Both, enemyOf, type Side } from "../../src/state/side.ts";
import { prepareJob } from "../common/jobs.ts";

export interface ReviewJob {
  readonly job: Job;
  /** The side that is looked at. */
  readonly side: Side;
  readonly plantsBlunder: boolean;
}

export interface ReviewedGame {
  /** The step of the planted blunder, and those of the side's worst mistakes. */
  readonly blunder?: number;
  readonly worst: readonly number[];
  /** Whether the figure was still outnumbered once all had moved. If friends came up, the dash may have been sound. */
  readonly isStranded: boolean;
  /** The side's, and its enemy's. */
  readonly costs: Both<number>;
  readonly seconds: number;
}

/** In inches: who is near enough to join a fight. */
const NEAR = 7;
/** A dash is a blunder if it leaves the figure outnumbered by so many. */
const OUTNUMBERED_BY = 4;

/** The enemies that are near a figure, less the friends. */
function outnumbering({ roster }: Game, { figures }: GameState, figure: number): number {
  const near = figures.filter(
    ({ id, presence, base }) =>
      id !== figure && presence === "table" && !roster[id].extra && distance(base, figures[figure].base) < NEAR,
  );
  return sum(near, ({ id }) => (roster[id].side === roster[figure].side ? -1 : 1));
}

/** The side's dearest figure dashes alone among the enemy. This is by counting heads, so it owes nothing to the value. */
function loneDash(game: Game, view: GameState): Action | undefined {
  const { side, figure, topic } = view.pending as Decision;
  const { roster } = game;
  if (topic !== "move" || figure === NONE) return undefined;
  if (roster.some((entry) => entry.side === side && entry.cost > roster[figure].cost)) return undefined;
  const odds = (state: GameState): number => outnumbering(game, state, figure);
  const dashes = game.candidates(view).map(({ action }) => ({ action, odds: odds(game.apply(view, action)) }));
  const worst = bestBy(dashes, (dash) => dash.odds);
  return worst && odds(view) <= 0 && worst.odds >= OUTNUMBERED_BY ? worst.action : undefined;
}

export default async function reviewGame({ job, side, plantsBlunder }: ReviewJob): Promise<ReviewedGame> {
  let planted: Action | undefined;
  let dasher = NONE;
  let isStranded: boolean | undefined;
  const blundering =
    (maker: AgentMaker): AgentMaker =>
    (context) => {
      const agent = maker(context);
      return {
        decide(view) {
          if (planted) return agent.decide(view);
          dasher = (view.pending as Decision).figure;
          planted = loneDash(context.game, context.game.imagine(view, context.random));
          return planted ?? agent.decide(view);
        },
      };
    };
  const { game, tactics, players } = await prepareJob(job, (maker, seat) =>
    plantsBlunder && seat === side ? blundering(maker) : maker,
  );
  const observer = startRecord(game, { seed: job.seed, agents: labelsOf(job), asksWhy: false });
  const { state } = await playGame(game, players, {
    observer,
    onStep(_before, _action, after) {
      if (planted && tactics.haveMoved(after)) isStranded ??= outnumbering(game, after, dasher) >= OUTNUMBERED_BY;
    },
  });
  if (plantsBlunder && !planted) return { worst: [], isStranded: false, costs: [0, 0], seconds: 0 };
  const record = observer.finish({ outcome: game.outcome(state) });
  const start = performance.now();
  const { sides } = reviewOf(record, "");
  return {
    blunder: planted && 1 + record.steps.findIndex((step) => "action" in step && step.action === planted),
    worst: sides[side].mistakes.map(({ step }) => step),
    isStranded: isStranded ?? false,
    costs: [sides[side].cost, sides[enemyOf(side)].cost],
    seconds: (performance.now() - start) / 1000,
  };
}
