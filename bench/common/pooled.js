import { scoreFromCounts } from "../../dist/ratings/elo.js";

/** The score of some matches' first sides together, in %, with its 95% interval. */
export function pooled(matches) {
  const total = (key) => matches.reduce((sum, match) => sum + match[key], 0);
  const { value, low, high } = scoreFromCounts([total("losses"), total("draws"), total("wins")]);
  const [score, from, to] = [value, low, high].map((share) => 100 * share);
  return {
    score,
    margin: (to - from) / 2,
    games: total("games"),
    text: `${score.toFixed(1)} (${from.toFixed(1)}-${to.toFixed(1)})`,
  };
}

/** How far some matches' score is above others'. */
export function leadText(matches, others) {
  const [one, other] = [pooled(matches), pooled(others)];
  const lead = one.score - other.score;
  return `${lead > 0 ? "+" : ""}${lead.toFixed(1)} ± ${Math.hypot(one.margin, other.margin).toFixed(1)}`;
}

/** `mcts` on a sixteenth of its usual budget. */
export const SEARCHERS = { ravenfeast: "mcts:turn-sims=64", feudal: "mcts:turn-sims=20" };
