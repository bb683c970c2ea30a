/**
 * Monte Carlo tree search over one run of decisions.
 *
 * A node's child is chosen by PUCT: the greatest `Q + c * P * sqrt(N) / (1 + n)`, where Q is the
 * child's mean value to the side that chooses, P its prior, n its visits and N the node's. The tree
 * stops at the first roll. Beyond it a playout goes on to the horizon, and is judged there.
 *
 * The k-th playout through each of the root's children meets the same dice, so they are compared
 * on equal luck. The tree is built on one guess at what is hidden.
 */
import type { Action, Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";
import type { Side } from "../state/side.ts";
import { type Guide, playOut } from "./playout.ts";

const EXPLORATION = 0.5;

/** The prior of the guide's own choice. The menu shares the rest, by rank. */
const GUIDE_PRIOR = 0.5;

/** A node is played out from this often before it grows children of its own. */
const VISITS_TO_EXPAND = 8;

interface Edge {
  readonly action: Action;
  readonly prior: number;
  visits: number;
  /** The sum of values, to the searching side. */
  total: number;
  state?: GameState;
  edges?: Edge[];
}

export interface Search {
  readonly game: Game;
  readonly guide: Guide;
  readonly random: Random;
  /** Whether to run another simulation, after so many. */
  keepGoing(simulations: number): boolean;
}

/** The best action found for the decision that a view is waiting for. */
export function search(context: Search, view: GameState, side: Side): Action {
  const { game, guide, random } = context;
  const root = game.imagine(view, random);
  const edges = edgesFrom(context, root);
  const luck = random.below(2 ** 31);
  for (let done = 0; edges.length > 1 && context.keepGoing(done); done++) {
    const first = select(edges, true);
    const line = descend(context, root, first, side);
    const leaf = line[line.length - 1].state ?? root;
    const value = playOut(game, guide, leaf, { side, luck: luck + first.visits, lastTurn: root.turn + 1 });
    for (const edge of line) {
      edge.visits++;
      edge.total += value;
    }
  }
  return edges.reduce((best, edge) => (edge.visits > best.visits ? edge : best)).action;
}

function descend(context: Search, root: GameState, first: Edge, side: Side): Edge[] {
  const line: Edge[] = [];
  let state = root;
  for (let edge = first; ; ) {
    line.push(edge);
    edge.state ??= context.game.apply(state, edge.action);
    state = edge.state;
    if (state.pending.kind !== "decision" || edge.visits < VISITS_TO_EXPAND) return line;
    edge.edges ??= edgesFrom(context, state);
    edge = select(edge.edges, state.pending.side === side);
  }
}

function edgesFrom({ game, guide }: Search, state: GameState): Edge[] {
  const favourite = guide.choose(state);
  const minor = state.pending.kind === "decision" && state.pending.minor;
  const key = JSON.stringify(favourite);
  const others = minor ? [] : game.candidates(state).filter(({ action }) => JSON.stringify(action) !== key);
  const weights = others.map((_, rank) => 1 / (rank + 3));
  const scale = (1 - GUIDE_PRIOR) / weights.reduce((sum, weight) => sum + weight, 0);
  return [
    { action: favourite, prior: GUIDE_PRIOR, visits: 0, total: 0 },
    ...others.map(({ action }, rank) => ({ action, prior: weights[rank] * scale, visits: 0, total: 0 })),
  ];
}

function select(edges: readonly Edge[], maximising: boolean): Edge {
  let visits = 0;
  let total = 0;
  for (const edge of edges) {
    visits += edge.visits;
    total += edge.total;
  }
  // Each child starts with one visit's worth of its parent's mean, so that one lucky playout does not carry it.
  const mean = visits === 0 ? 0.5 : total / visits;
  const urgency = (edge: Edge): number => {
    const value = (edge.total + mean) / (edge.visits + 1);
    return (maximising ? value : 1 - value) + (EXPLORATION * edge.prior * Math.sqrt(visits + 1)) / (1 + edge.visits);
  };
  return edges.reduce((best, edge) => (urgency(edge) > urgency(best) ? edge : best));
}
