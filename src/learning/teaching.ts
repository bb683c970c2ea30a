import type { AgentMaker } from "../agents/agent.ts";
import { guideFor } from "../agents/guiding.ts";
import { choicesFor, describeMoves, moveWidth, type Network } from "../agents/network/network.ts";
import type { Tactics } from "../agents/tactics.ts";
import { bestBy } from "../rules/ranking.ts";
import type { Action, Candidate } from "../rules/ruleset.ts";
import { unlimited } from "../search/allowance.ts";
import type { Evaluation } from "../search/guide.ts";
import { Plan } from "../search/plan.ts";
import { determinize, playOut, type SearchContext, startingWith } from "../search/playout.ts";
import type { GameState } from "../state/game-state.ts";
import { type Marks, type Rows, rowsOf } from "./examples.ts";

/** Moves of one turn are much alike, so more games teach more than every move of a few. */
const PERCENT_SEARCHED = 50;

/** Once there is a network, only its best few moves are played out, and two more at random. */
const FAVOURITES = 4;
const OUTSIDERS = 2;

/** A game that is nearer than this to won or lost has little to teach. */
const DECIDED = 0.04;

/** A player that searches some of its moves one level deep, and notes what each candidate was worth. */
export function teacher(tactics: Tactics, network: Network | undefined, moves: Rows[], marks: Marks): AgentMaker {
  return ({ game, side, random }) => {
    const guide = guideFor(game, tactics, side, tactics.aims, network);
    const seat = { game, guide, side, random };
    let decidedIn = -1;

    /** The script's move stays first. */
    function shortlist(choices: readonly Candidate[], order: readonly number[]): Candidate[] {
      const rest = order.filter((row) => row !== 0);
      const rows = rest.splice(0, network ? FAVOURITES : rest.length);
      for (let count = 0; count < OUTSIDERS && rest.length > 0; count++)
        rows.push(...rest.splice(random.below(rest.length), 1));
      return [0, ...rows].map((row) => choices[row]);
    }

    return {
      decide(view) {
        const scripted = guide.script(view);
        if (guide.effortOf(view) !== "move") return scripted;
        const choices = choicesFor(game, view, scripted);
        const actions = choices.map(({ action }) => action);
        const ranked = network?.rank(game, tactics, view, choices) ?? choices;
        const order = ranked.map(({ action }) => actions.indexOf(action));
        const liked = choices[order[0]];
        if (choices.length === 1 || view.turn === decidedIn || random.below(100) >= PERCENT_SEARCHED)
          return liked.action;

        const tried = shortlist(choices, order);
        const judgements = judgeAll(seat, view, tried);
        const { winProbability: chance } = judgements[0];
        if (Math.min(chance, 1 - chance) < DECIDED) decidedIn = view.turn;
        // A move changes the chance most in a close game, which is no merit of the move.
        const gains = judgements.map(
          ({ utility: worth }) => (worth - judgements[0].utility) / (0.4 + 2.4 * chance * (1 - chance)),
        );
        const features = new Float32Array(choices.length * moveWidth(tactics));
        describeMoves(game, tactics, view, choices, features);
        const places = tried.map((candidate) => choices.indexOf(candidate));
        moves.push(rowsOf(rowsAt(features, moveWidth(tactics), places), gains));
        marks.searchGain += Math.max(...gains);
        marks.policyGain += gains[tried.indexOf(liked)];
        return (bestBy(tried, (candidate) => gains[tried.indexOf(candidate)]) ?? liked).action;
      },
    };
  };
}

/** How the turn's moves end after each candidate, with the same dice, and with the scripts making the rest. */
function judgeAll(seat: SearchContext, view: GameState, candidates: readonly Candidate[]): Evaluation[] {
  const { game, guide } = seat;
  const world = determinize(seat, view);
  const plan = new Plan(guide.stageOf(view), guide.script);
  const judge = (action: Action): Evaluation | undefined =>
    playOut(seat, world, startingWith(game, action, plan), unlimited());
  return candidates.flatMap(({ action }) => judge(action) ?? []);
}

function rowsAt(features: Float32Array, width: number, rows: readonly number[]): Float32Array {
  const kept = new Float32Array(rows.length * width);
  for (const [place, row] of rows.entries()) kept.set(features.subarray(row * width, (row + 1) * width), place * width);
  return kept;
}
