import type { AgentMaker } from "../../src/agents/agent.ts";
import { makerFor } from "../../src/agents/catalogue.ts";
import { moduleOf } from "../../src/games/index.ts";
import { playGame } from "../../src/play/driver.ts";
import type { Job } from "../../src/play/job.ts";
import type { Outcome } from "../../src/state/outcome.ts";
import { type Both, forBoth, type Side } from "../../src/state/side.ts";
import { prepareJob } from "../common/jobs.ts";
import { mctsBot } from "./boardgame-io.ts";

/** What one side's search did in a game. */
export interface SearchWork {
  /** Decisions whose candidates were worked out afresh: by the menu, or by a script. */
  steps: number;
  /** All actions played, with those that were only tried, or replayed from a plan. */
  actions: number;
  milliseconds: number;
}

export interface PeerGame {
  readonly outcome: Outcome;
  readonly work: Both<SearchWork>;
}

/** Plays a job's `mcts` against `MCTSBot`, which takes the other agent's seat and has the same time. */
export default async function playPeer(job: Job): Promise<PeerGame> {
  const work = forBoth((): SearchWork => ({ steps: 0, actions: 0, milliseconds: 0 }));
  const { game, players } = await prepareJob(job, (_, side) => meteredAgent(job, side, work[side]));
  const { state } = await playGame(game, players);
  return { outcome: game.outcome(state), work };
}

function meteredAgent({ setup, agents }: Job, side: Side, work: SearchWork): AgentMaker {
  function counted<Inputs extends unknown[], Output>(
    key: keyof SearchWork,
    call: (...inputs: Inputs) => Output,
  ): (...inputs: Inputs) => Output {
    return (...inputs) => {
      work[key]++;
      return call(...inputs);
    };
  }
  const engine = moduleOf(setup.scenario.ruleset);
  const tactics = { ...engine.tactics, choose: counted("steps", engine.tactics.choose) };
  const [milliseconds] = agents.flatMap(({ options }) => options.ms ?? []);
  const maker = agents[side].name === "mcts" ? makerFor({ ...engine, tactics }, agents[side]) : mctsBot(milliseconds);
  return (context) => {
    const { apply, candidates } = context.game;
    // `mcts` asks its script at every step, whether or not it makes the menu too.
    const menu = agents[side].name === "mcts" ? candidates : counted("steps", candidates);
    const game = { ...context.game, apply: counted("actions", apply), candidates: menu };
    const agent = maker({ ...context, game });
    return {
      async decide(view) {
        const start = performance.now();
        const action = await agent.decide(view);
        work.milliseconds += performance.now() - start;
        return action;
      },
    };
  };
}
