import { heuristicsFor } from "../../agents/heuristics.ts";
import type { Tactics } from "../../agents/tactics.ts";
import { type Outlook, outlookOf } from "../../agents/value/outlook.ts";
import { clamp01 } from "../../agents/value/scaling.ts";
import type { Value } from "../../agents/value/value.ts";
import { bestBy } from "../../arrays/ranking.ts";
import type { Action, Game } from "../../rules/ruleset.ts";
import { unlimited } from "../../search/allowance.ts";
import type { Evaluation, Heuristics, SearchContext } from "../../search/heuristics.ts";
import type { Choice } from "../../search/one-ply.ts";
import { choiceOf, rankedChoices } from "../../search/one-ply.ts";
import { continues } from "../../search/plan.ts";
import { askingAbout } from "../../search/rating.ts";
import type { Decision, GameState } from "../../state/game-state.ts";
import { seededRandom } from "../../state/random.ts";
import { enemyOf, type Side } from "../../state/side.ts";

/** A decision beside the best that was open to its side. */
export interface Verdict {
  /** The position in which the two were compared, as the side could picture it. */
  readonly state: GameState;
  readonly played: Choice;
  readonly best: Choice;
  /** The chance of winning that was given up. */
  readonly cost: number;
}

/** Of the best move, tried beside the menu. */
const VARIATIONS = 12;
/** A move that seems to cost this much gets a second look, as in GNU Backgammon's move filters. */
const DOUBTFUL = 0.005;
/** That look takes in so many of the side's other moves, so that its time does not grow with the side. */
const MOST_FOLLOWING = 12;

/** Judges decisions from what their side could see. */
export class Judge {
  private readonly value: Value;
  private readonly game: Game;
  private readonly heuristics: Heuristics;

  constructor(game: Game, tactics: Tactics) {
    this.game = game;
    this.value = tactics.newValue(game);
    this.heuristics = heuristicsFor(game, tactics, this.value);
  }

  /**
   * `following` are the actions that came next, before any dice. A move may be right only with those, as the first of
   * two charges is, so a doubtful one is judged again with the side's other moves made.
   */
  verdictOn(state: GameState, action: Action, following: readonly Action[]): Verdict | undefined {
    const { game, heuristics } = this;
    const view = game.view(state, (state.pending as Decision).side);
    const effort = heuristics.effortOf(view);
    if (effort === "script") return undefined;
    const context = { game, heuristics, random: seededRandom(state.turn) };
    const imagined = game.imagine(view, context.random);
    const root = askingAbout(imagined, figureOf(action) ?? (imagined.pending as Decision).figure);
    const allowance = unlimited();
    const played = choiceOf(context, root, action, allowance.meter);
    const verdict = verdictOf(
      root,
      played,
      rankedChoices(context, root, allowance, effort === "move" ? VARIATIONS : 0),
    );
    if (effort !== "move" || verdict.cost < DOUBTFUL) return verdict;
    function followedUp(choice: Choice): Choice {
      const asPlayed = withOtherMoves(context, root, choice, following);
      return following.length === 0 ? asPlayed : bestOf(asPlayed, [withOtherMoves(context, root, choice, [])]);
    }
    return verdictOf(root, followedUp(played), [followedUp(verdict.best)]);
  }

  /** What lies ahead after a choice. Losses are a mean over its dice, and the rest is as the likeliest leave it. */
  outlookAfter(state: GameState, { action, prospect }: Choice): Outlook | undefined {
    const { game, heuristics, value } = this;
    const { side, figure } = state.pending as Decision;
    function meanLosses(of: Side): number {
      const lostIn = (end: GameState): number =>
        outlookOf(value, end, of, figure)?.losses ?? game.outcome(end).terms[of].losses;
      const evaluate = (end: GameState): Evaluation => ({ winProbability: 0, utility: lostIn(end) });
      const context = { game, heuristics: { ...heuristics, evaluate }, random: seededRandom(0) };
      return choiceOf(context, state, action, unlimited().meter).prospect.utility;
    }
    const likeliest = outlookOf(value, prospect.likeliest, side, figure);
    return likeliest && { ...likeliest, losses: meanLosses(side), enemyLosses: meanLosses(enemyOf(side)) };
  }
}

/** The one figure that an action is about, if there is one. A person may take his figures in any order. */
function figureOf(action: Action): number | undefined {
  return "figure" in action && typeof action.figure === "number" ? action.figure : undefined;
}

function bestOf(first: Choice, others: readonly Choice[]): Choice {
  return bestBy([first, ...others], ({ prospect }) => prospect.utility) ?? first;
}

function verdictOf(state: GameState, played: Choice, rivals: readonly Choice[]): Verdict {
  const best = bestOf(played, rivals);
  // Loot may be worth a little of the chance of winning, and to take it is no mistake.
  const lost = (key: "utility" | "winProbability"): number => best.prospect[key] - played.prospect[key];
  return { state, played, best, cost: Math.max(Math.min(lost("utility"), lost("winProbability")), 0) };
}

/** A move, valued once its side has made its other moves: those wanted where they are legal, and else one ply's. */
function withOtherMoves(context: SearchContext, root: GameState, first: Choice, wanted: readonly Action[]): Choice {
  const allowance = unlimited();
  let last = first.prospect;
  let risk = 0;
  for (let index = 0; index < MOST_FOLLOWING && continues(context, root, last.likeliest); index++) {
    const [state, action] = [last.likeliest, wanted.at(index)];
    risk += last.risk;
    last = (
      action && !context.game.check(state, action)
        ? choiceOf(context, state, action, allowance.meter)
        : rankedChoices(context, state, allowance, 0)[0]
    ).prospect;
  }
  const [utility, winProbability] = [last.utility - risk, clamp01(last.winProbability - risk)];
  return { ...first, prospect: { ...first.prospect, utility, winProbability } };
}
