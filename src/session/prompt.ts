import { deploymentAction } from "../agents/with-deployment.ts";
import type { Movable, Odds } from "../games/common/controls.ts";
import type { FormRow } from "../games/common/form.ts";
import type { Point } from "../geometry/point.ts";
import type { Action, Breach, Game } from "../rules/ruleset.ts";
import { type Decision, type GameState, NONE } from "../state/game-state.ts";
import type { Side } from "../state/side.ts";
import type { NamedDeployment } from "./deployments.ts";
import { controlsOf, offeredAnswers, scriptedAnswer, tacticsFor } from "./game-parts.ts";
import { type Stroke, sketchOf } from "./sketch.ts";

export interface LabelledAction {
  readonly label: string;
  readonly action: Action;
  readonly odds?: Odds;
  readonly sketch: readonly Stroke[];
  /** The figure that it is aimed at, so that it can be chosen on the table. */
  readonly target?: number;
}

export interface PlacedFigure extends Point {
  readonly figure: number;
  readonly facing?: number;
  readonly onFoot?: boolean;
}

/** What a person is being asked. */
export interface Prompt {
  readonly side: Side;
  /** Whether he answers by placing figures, by moving them or from a list. */
  readonly kind: "place" | "move" | "choose";
  readonly topic: string;
  readonly question: string;
  readonly help: string;
  /** Whether he is yet to deploy, and so has a use for a deployment. */
  readonly isSettingUp?: boolean;
  /** The figure that it is about, or `NONE`. */
  readonly figure: number;
  /** The advised one is first. For `place`, they are ready deployments. */
  readonly choices: readonly LabelledAction[];
  readonly movers: readonly Movable[];
  /** The same decision as a form, if that says more than the choices. */
  readonly rows?: readonly FormRow[];
  /** The figures that he may answer by dragging to a place. */
  readonly sendable?: readonly Movable[];
  /** How he does that, if there are any. */
  readonly sendingHelp?: string;
}

/** Legal actions as a person would choose among them. Those that read alike are offered once. */
function choicesOf(game: Game, view: GameState, actions: readonly Action[]): LabelledAction[] {
  const [controls, tactics] = [controlsOf(game), tacticsFor(game)];
  const menu = game.candidates(view);
  const choices = new Map<string, LabelledAction>();
  for (const action of actions.filter((offered) => !game.check(view, offered))) {
    const label = controls.wordsFor?.(game, action) ?? tactics.purposeOf(game, view, menu, action);
    const targets = new Set(controls.targetsOf(action));
    const target = targets.size === 1 ? [...targets][0] : undefined;
    if (choices.has(label)) continue;
    const [odds, sketch] = [controls.oddsOf(game, view, action), sketchOf(game, view, action)];
    choices.set(label, { label, action, target, odds, sketch });
  }
  return [...choices.values()];
}

export function promptOf(game: Game, view: GameState, proposal?: NamedDeployment): Prompt {
  const { side, topic, figure } = view.pending as Decision;
  const controls = controlsOf(game);
  const { question, help } = controls.questionOf?.(game, view) ?? controls.topics[topic];
  const asked = { side, topic, question, help };
  if (controls.topics[topic].isMove)
    return { ...asked, kind: "move", figure: NONE, choices: [], movers: controls.movers(game, view) };
  const advised = scriptedAnswer(game, view);
  const [first, ...others] = choicesOf(game, view, [advised, ...offeredAnswers(game, view)]);
  // Holding fire and the like would otherwise lie among the targets.
  others.sort((a, b) => Number(a.odds === undefined) - Number(b.odds === undefined));
  const kind = "placements" in advised ? "place" : "choose";
  const isProposed = topic === "deploy" && proposal?.deployment.seat === side;
  const proposed = isProposed ? deploymentAction(proposal.deployment, game, tacticsFor(game), view) : undefined;
  const rows = controls.formOf(game, view)?.rows ?? [];
  const sendable = controls.sending?.who(game, view);
  return {
    ...asked,
    kind,
    figure,
    isSettingUp: topic === "edge" || topic === "deploy",
    choices: [
      ...(proposal && proposed ? [{ label: proposal.name, action: proposed, sketch: [] }] : []),
      first,
      ...others,
    ],
    movers: [],
    rows: rows.length > 1 ? rows : undefined,
    sendable,
    sendingHelp: sendable?.length ? controls.sending?.help(game) : undefined,
  };
}

/** Ready orders for the figures that a person has picked: the script's move and the bots' menu for one, and what several can do together. */
export function ordersFor(game: Game, view: GameState, figures: readonly number[]): LabelledAction[] {
  const controls = controlsOf(game);
  const [figure] = figures;
  const forFigure = { ...view, pending: { ...(view.pending as Decision), figure } };
  if (figures.length > 1) return choicesOf(game, forFigure, controls.jointOrders(game, view, figures));
  if (!controls.movers(game, view).some((mover) => mover.figure === figure)) return [];
  const moves = game.candidates(forFigure).filter(({ intent }) => intent !== "hold");
  const advised = scriptedAnswer(game, forFigure);
  const first = controls.moveOf(advised)?.figure === figure ? advised : controls.hold(figure);
  return choicesOf(game, forFigure, [first, ...moves.map(({ action }) => action), controls.hold(figure)]);
}

/** Why some figures can do nothing together, in a game where some can. */
export function jointBreachOf(game: Game, view: GameState, figures: readonly number[]): Breach | undefined {
  const [order] = figures.length > 1 ? controlsOf(game).jointOrders(game, view, figures) : [];
  return order && game.check(view, order);
}
