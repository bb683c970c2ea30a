import type { Agent, AgentContext } from "../agent.ts";
import { effortOf, type Tactics } from "../tactics.ts";
import { choicesFor, type Network } from "./network.ts";

/** Makes each move that the network scores highest, and leaves the other decisions to the script. */
export function policyAgent({ game, side }: AgentContext, tactics: Tactics, network: Network): Agent {
  const style = tactics.styleFor(game, side);
  return {
    decide(view) {
      const scripted = tactics.choose(game, view, style);
      if (effortOf(tactics, view) !== "move") return scripted;
      return network.rank(game, tactics, view, choicesFor(game, view, scripted))[0].action;
    },
  };
}
