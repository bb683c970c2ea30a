import type { Limits } from "../search/budget.ts";
import { Budget } from "../search/budget.ts";
import { greedy } from "../search/greedy.ts";
import { mcts } from "../search/mcts.ts";
import { Novice } from "../search/novice.ts";
import { OnePlyPlayer } from "../search/one-ply-player.ts";
import type { Improver } from "../search/planner.ts";
import { Planner } from "../search/planner.ts";
import { pick } from "../state/random.ts";
import type { Agent, AgentContext, AgentMaker } from "./agent.ts";
import type { Engine } from "./engine.ts";
import type { TrainedModel } from "./network/model.ts";
import { heuristicsWith, searchAgent } from "./search-agent.ts";
import type { AgentOptions, AgentSpec } from "./spec.ts";
import type { Tactics } from "./tactics.ts";
import { withDeployment } from "./with-deployment.ts";

interface AgentKind {
  readonly summary: string;
  readonly options: readonly (keyof AgentOptions)[];
  /** It plays to a clock, whatever its options. */
  readonly isTimed?: boolean;
  make(context: AgentContext, tactics: Tactics, options: AgentOptions, model?: TrainedModel): Agent;
}

const LIMITS = ["sims", "ms", "turn-sims", "turn-ms"] as const;

function limitsIn({ model: _model, aims: _aims, ...limits }: AgentOptions): Limits {
  return limits;
}

/** With no limits it has the game's usual budget. */
function planning(
  improve: Improver,
  limitsFor = (options: AgentOptions, _tactics: Tactics): Limits => limitsIn(options),
): AgentKind["make"] {
  return (context, tactics, options, model) => {
    const limits = limitsFor(options, tactics);
    const budget = new Budget(Object.keys(limits).length > 0 ? limits : { "turn-sims": tactics.turnSims }, context.now);
    return searchAgent(context, tactics, model, (search) => new Planner(search, budget, improve));
  };
}

function onePly(hastyInTen: number): AgentKind["make"] {
  return (context, tactics, _, model) =>
    model && "policy" in model
      ? { decide: heuristicsWith(context.game, tactics, model).script }
      : searchAgent(context, tactics, model, (search) => new OnePlyPlayer(search, hastyInTen));
}

export const AGENTS: Readonly<Record<string, AgentKind>> = {
  idle: {
    summary: "deploys, never moves or shoots, and only fights back",
    options: [],
    make: ({ game }) => ({ decide: (view) => game.defaultAction(view) }),
  },
  random: {
    summary: "takes any candidate on the menu",
    options: [],
    make: ({ game, random }) => ({ decide: (view) => pick(random, game.candidates(view)).action }),
  },
  scripted: {
    summary: "follows rules of thumb, in the style that suits its warband and the scenario",
    options: ["style", "aims"],
    make({ game, side }, tactics, options) {
      const style = options.style ?? tactics.styleFor(game, side);
      return { decide: (view) => tactics.choose(game, view, style) };
    },
  },
  greedy: {
    summary: "gives each figure in turn the best move on its menu, until nothing changes",
    options: [...LIMITS, "aims"],
    make: planning(greedy),
  },
  mcts: {
    summary: "plans a side's moves together, and tries its best plans against the enemy's reply",
    options: [...LIMITS, "aims"],
    make: planning(mcts),
  },
  policy: {
    summary: "makes each move that leaves the best position, with no further search",
    options: ["model", "aims"],
    make: onePly(0),
  },
  guided: {
    summary: "mcts, which can be given a model of your own",
    options: [...LIMITS, "model", "aims"],
    make: planning(mcts),
  },
  easy: {
    summary: "a timid opponent that does not look ahead, and has whims",
    options: ["aims"],
    make: (context, tactics) =>
      searchAgent(
        context,
        tactics,
        undefined,
        (search) => new Novice(search, (view) => tactics.choose(context.game, view, "timid")),
      ),
  },
  normal: { summary: "a sound opponent that often goes by rule of thumb", options: ["aims"], make: onePly(8) },
  hard: {
    summary: "an opponent that thinks for up to four seconds a turn",
    options: ["aims"],
    isTimed: true,
    make: planning(mcts, (_, { turnSims }) => ({ "turn-sims": 4 * turnSims, "turn-ms": 3500 })),
  },
};

/** `own` makes an agent that is not built in. */
export function makerFor(engine: Engine, spec: Omit<AgentSpec, "label" | "repeatable">, own?: AgentMaker): AgentMaker {
  const { name, options, model, deployment } = spec;
  const tactics = (options.aims === "campaign" && engine.campaignTactics) || engine.tactics;
  return (context) => {
    const agent = own ? own(context) : AGENTS[name].make(context, tactics, options, model);
    return deployment ? withDeployment(agent, deployment, context.game, tactics) : agent;
  };
}
