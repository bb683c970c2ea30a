import { heuristicsFor } from "../../agents/heuristics.ts";
import type { Tactics } from "../../agents/tactics.ts";
import { type Outlook, outlookOf } from "../../agents/value/outlook.ts";
import type { Value } from "../../agents/value/value.ts";
import { bestBy } from "../../arrays/ranking.ts";
import type { Action, Game } from "../../rules/ruleset.ts";
import { unlimited } from "../../search/allowance.ts";
import type { Evaluation, Heuristics, SearchContext } from "../../search/heuristics.ts";
import type { Choice } from "../../search/one-ply.ts";
import { choiceOf, rankedChoices } from "../../search/one-ply.ts";
import { continues, replayed } from "../../search/plan.ts";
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

/** Judges decisions by one ply, from what their side could see. */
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
   * two charges is, so it is also judged as if it had come last. The kinder verdict stands.
   */
  verdictOn(state: GameState, action: Action, following: readonly Action[]): Verdict | undefined {
    const { game, heuristics } = this;
    const view = game.view(state, (state.pending as Decision).side);
    const effort = heuristics.effortOf(view);
    if (effort === "script") return undefined;
    const context = { game, heuristics, random: seededRandom(state.turn) };
    const root = game.imagine(view, context.random);
    const figure = figureOf(action) ?? (root.pending as Decision).figure;
    if (effort !== "move") return compared(context, askingAbout(root, figure), action, 0);
    const others = following.map((each) => ({ action: each, figure, extra: 0 }));
    const { end, steps } = replayed(
      context,
      root,
      others.filter(({ action }) => figureOf(action) !== undefined),
    );
    const couldComeLast = steps.length > 0 && continues(context, root, end) && !game.check(end, action);
    const verdicts = [root, ...(couldComeLast && figureOf(action) !== undefined ? [end] : [])].map((from) =>
      compared(context, askingAbout(from, figure), action, VARIATIONS),
    );
    return bestBy(verdicts, ({ cost }) => -cost);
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

function compared(context: SearchContext, state: GameState, action: Action, variations: number): Verdict {
  const allowance = unlimited();
  const played = choiceOf(context, state, action, allowance.meter);
  const rivals = rankedChoices(context, state, allowance, variations);
  const best = bestBy([played, ...rivals], ({ prospect }) => prospect.utility) ?? played;
  // Loot may be worth a little of the chance of winning, and to take it is no mistake.
  const lost = (key: "utility" | "winProbability"): number => best.prospect[key] - played.prospect[key];
  return { state, played, best, cost: Math.max(Math.min(lost("utility"), lost("winProbability")), 0) };
}
