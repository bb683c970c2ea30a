import type { AgentMaker } from "../agents/agent.ts";
import { heuristicsFor } from "../agents/heuristics.ts";
import { MAX_ROWS, Mlp } from "../agents/network/mlp.ts";
import type { TrainedModel } from "../agents/network/model.ts";
import { choicesFor, describeMoves, moveWidth, Network } from "../agents/network/network.ts";
import type { Tactics } from "../agents/tactics.ts";
import { rankedBy } from "../arrays/ranking.ts";
import type { Action } from "../rules/ruleset.ts";
import { unlimited } from "../search/allowance.ts";
import type { Evaluation } from "../search/heuristics.ts";
import { Plan } from "../search/plan.ts";
import { determinize, playOut, type SearchContext, startingWith } from "../search/playout.ts";
import type { GameState } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";
import { type Metrics, type Rows, rowsOf } from "./examples.ts";

/** The moves of one turn are much alike, so half the moves of more games teach more than all the moves of a few. */
const PERCENT_SEARCHED = 50;

/** Once there is a network, only its best few moves are played out, and some others at random. */
const BEST_TRIED = 4;
const RANDOM_TRIED = 2;

/** Once a side's chance is this near to 0 or 1, the rest of the turn is not searched: it has little to teach. */
const DECIDED = 0.04;

/** `choicesFor` puts the script's move first. */
const SCRIPTS_ROW = 0;

/**
 * The expert of expert iteration. It searches some of its moves one ply deep, and adds to `moves` what each candidate
 * gained over the script's. The model's policy makes its other moves, or the script does if there is no model.
 */
export function expert(tactics: Tactics, model: TrainedModel | undefined, moves: Rows[], metrics: Metrics): AgentMaker {
  const width = moveWidth(tactics);
  // A tower of its own, so that the features which it ranks by are also the ones that are kept.
  const policy = model && new Mlp(model.policy);
  const features = policy?.input ?? new Float32Array(MAX_ROWS * width);
  return ({ game, side, random }) => {
    const heuristics = heuristicsFor(game, tactics, side, tactics.utilityWeights, model && Network.of(model));
    let decidedTurn = -1;
    return {
      decide(view) {
        const scripted = heuristics.script(view);
        if (heuristics.effortOf(view) !== "move") return scripted;
        const choices = choicesFor(game, view, scripted);
        if (choices.length === 1) return choices[0].action;
        const isSearched = view.turn !== decidedTurn && random.below(100) < PERCENT_SEARCHED;
        if (policy || isSearched) describeMoves(game, tactics, view, choices, features);
        policy?.run(choices.length);
        const ranked = rankedBy([...choices.keys()], (row) => policy?.outputOf(row) ?? 0);
        if (!isSearched) return choices[ranked[0]].action;

        const tried = policy ? shortlist(ranked, random) : ranked;
        const actions = tried.map((row) => choices[row].action);
        const evaluations = playOutEach({ game, heuristics, side, random }, view, actions);
        const [{ winProbability: chance, utility: baseline }] = evaluations;
        if (Math.min(chance, 1 - chance) < DECIDED) decidedTurn = view.turn;
        // Any move changes the chance more in a close game, so gains are scaled to be comparable between games.
        const gains = evaluations.map(({ utility }) => (utility - baseline) / (0.4 + 2.4 * chance * (1 - chance)));
        const bestGain = Math.max(...gains);
        moves.push(rowsOf(rowsAt(features, width, tried), gains));
        metrics.searchGain += bestGain;
        metrics.policyGain += gains[tried.indexOf(ranked[0])];
        return actions[gains.indexOf(bestGain)];
      },
    };
  };
}

/** The script's move, the policy's best, and some others. */
function shortlist(ranked: readonly number[], random: Random): number[] {
  const rest = ranked.filter((row) => row !== SCRIPTS_ROW);
  const rows = [SCRIPTS_ROW, ...rest.splice(0, BEST_TRIED)];
  for (let count = 0; count < RANDOM_TRIED && rest.length > 0; count++) {
    rows.push(...rest.splice(random.below(rest.length), 1));
  }
  return rows;
}

/** How the turn's moves end after each action, with the same dice, and with the scripts making the rest. */
function playOutEach(context: SearchContext, view: GameState, actions: readonly Action[]): Evaluation[] {
  const { game, heuristics } = context;
  const determinization = determinize(context, view);
  const plan = new Plan(heuristics.stageOf(view), heuristics.script);
  return actions.flatMap(
    (action) => playOut(context, determinization, startingWith(game, action, plan), unlimited()) ?? [],
  );
}

function rowsAt(features: Float32Array, width: number, rows: readonly number[]): Float32Array {
  const kept = new Float32Array(rows.length * width);
  for (const [place, row] of rows.entries()) kept.set(features.subarray(row * width, (row + 1) * width), place * width);
  return kept;
}
