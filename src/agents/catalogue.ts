import type { Limits } from "../search/budget.ts";
import { Greedy } from "../search/greedy.ts";
import { Mcts } from "../search/mcts.ts";
import { pick } from "../state/random.ts";
import type { Agent, AgentContext, AgentMaker } from "./agent.ts";
import type { Engine } from "./engine.ts";
import type { TrainedModel } from "./network/model.ts";
import { Network } from "./network/network.ts";
import { policyAgent } from "./network/policy-agent.ts";
import { searchAgent } from "./search-agent.ts";
import type { AgentOptions, AgentSpec } from "./spec.ts";
import type { Tactics } from "./tactics.ts";
import { withDeployment } from "./with-deployment.ts";

interface AgentKind {
  readonly summary: string;
  readonly options: readonly (keyof AgentOptions)[];
  /** It plays to a clock, whatever its options. */
  readonly isTimed?: boolean;
  readonly isLearned?: boolean;
  make(context: AgentContext, tactics: Tactics, options: AgentOptions, model?: TrainedModel): Agent;
}

function networkOf(model: TrainedModel | undefined): Network {
  if (!model) throw new Error("this agent needs a model");
  return Network.of(model);
}

const LIMITS = ["sims", "ms", "turn-sims", "turn-ms"] as const;

function limitsIn({ model: _model, aims: _aims, ...limits }: AgentOptions): Limits {
  return limits;
}

/** An opponent for a person: `mcts` with so many times its usual budget. */
function difficulty(summary: string, times: number, more: Limits = {}): AgentKind {
  return {
    summary,
    options: ["aims"],
    isTimed: more["turn-ms"] !== undefined,
    make: (context, tactics) =>
      searchAgent(Mcts, context, tactics, { "turn-sims": Math.ceil(times * tactics.turnSims), ...more }),
  };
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
    make: (context, tactics, options) => searchAgent(Greedy, context, tactics, limitsIn(options)),
  },
  mcts: {
    summary: "Monte Carlo tree search, which plans a side's moves together and refines them",
    options: [...LIMITS, "aims"],
    make: (context, tactics, options) => searchAgent(Mcts, context, tactics, limitsIn(options)),
  },
  policy: {
    summary: "a trained network picks each move, with no search",
    options: ["model", "aims"],
    isLearned: true,
    make: (context, tactics, _, model) => policyAgent(context, tactics, networkOf(model)),
  },
  guided: {
    summary: "mcts, with a trained network's priors and values",
    options: [...LIMITS, "model", "aims"],
    isLearned: true,
    make: (context, tactics, options, model) =>
      searchAgent(Mcts, context, tactics, limitsIn(options), networkOf(model)),
  },
  easy: {
    summary: "a timid opponent that does not look ahead",
    options: ["aims"],
    make(context, tactics) {
      const styleFor: Tactics["styleFor"] = (game, side) =>
        side === context.side ? "timid" : tactics.styleFor(game, side);
      // One simulation can change no move, but lets it explain itself as the other levels do.
      return searchAgent(Mcts, context, { ...tactics, styleFor }, { "turn-sims": 1 });
    },
  },
  normal: difficulty("a sound opponent that looks a little way ahead", 1 / 90),
  hard: difficulty("an opponent that thinks for up to four seconds a turn", 4, { "turn-ms": 4000 }),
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
