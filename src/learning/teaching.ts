import type { AgentMaker } from "../agents/agent.ts";
import { guideFor } from "../agents/guiding.ts";
import { choicesFor, describeMoves, moveWidth, type Network } from "../agents/network/network.ts";
import type { Tactics } from "../agents/tactics.ts";
import { Budget } from "../search/budget.ts";
import { Mcts } from "../search/mcts.ts";
import { type Marks, type Rows, rowsOf } from "./examples.ts";

/** Enough to play out nearly every menu once. */
const SIMS_A_DECISION = 18;

/** Moves that differ by less than this have nothing to teach. */
const LEAST_SPREAD = 0.0002;

/** A searching player that notes what each of its moves was worth. Once there is a network, that guides the search. */
export function teacher(tactics: Tactics, network: Network | undefined, moves: Rows[], marks: Marks): AgentMaker {
  return ({ game, side, random, now }) => {
    const guide = guideFor(game, tactics, side, tactics.aims, network && { network, breadth: SIMS_A_DECISION });
    const searcher = new Mcts({ game, guide, side, random }, new Budget({ sims: SIMS_A_DECISION }, now));
    return {
      decide(view) {
        if (guide.effortOf(view) !== "move") return guide.script(view);
        const verdicts = searcher.search(view);
        const worths = new Map(verdicts.map(({ action, worth }) => [JSON.stringify(action), worth]));
        const worthOf = (action: unknown): number => worths.get(JSON.stringify(action)) ?? -Infinity;
        const scripted = guide.script(view);
        const tried = choicesFor(game, view, scripted).filter(({ action }) => worthOf(action) > -Infinity);
        const targets = tried.map(({ action }) => worthOf(action));
        const best = Math.max(...targets);
        if (worthOf(scripted) > -Infinity && best - Math.min(...targets) > LEAST_SPREAD) {
          const features = new Float32Array(tried.length * moveWidth(tactics));
          describeMoves(game, tactics, view, tried, features);
          moves.push(rowsOf(features, targets));
          marks.decisions++;
          marks.scriptRegret += best - worthOf(scripted);
          marks.policyRegret += best - worthOf(network ? guide.priors(view)[0] : scripted);
        }
        return verdicts[0].action;
      },
    };
  };
}
