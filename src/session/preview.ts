import { rankedBy } from "../arrays/ranking.ts";
import type { Drag, Odds } from "../games/common/controls.ts";
import type { Pose } from "../geometry/base.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { Action, Breach, Game } from "../rules/ruleset.ts";
import { MOVE_TOLERANCE } from "../rules/standing.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import { controlsOf } from "./game-parts.ts";
import { type Threat, threatsTo } from "./threats.ts";

/** Where a figure would go. */
export interface PreviewedMove extends Pose {
  readonly figure: number;
  /** From where it stands to where it ends. */
  readonly points: readonly Point[];
}

/** What dropping some figures would do, which may be nothing. It can be played only if there is no breach. */
export interface DragPreview {
  readonly actions: readonly Action[];
  readonly moves: readonly PreviewedMove[];
  /** In inches, for the figure in hand. */
  readonly cost: number;
  readonly allowance: number;
  readonly breach?: Breach;
  readonly odds?: Odds;
  /** The figure in hand could not shoot or cast after it. */
  readonly forfeitsShot?: boolean;
  /** Those who could get at it there. */
  readonly threats?: readonly Threat[];
}

/** The first drag is of the figure in hand. The others go with it, the foremost first so that they clear the way. */
export function previewOf(game: Game, view: GameState, drags: readonly Drag[]): DragPreview {
  const controls = controlsOf(game);
  const { side, topic } = view.pending as Decision;
  const goal = drags[0].to;
  const [actions, moves]: [Action[], PreviewedMove[]] = [[], []];
  const first = controls.draggedMove(game, view, drags[0]);
  const whole = { actions, moves, cost: first.cost, allowance: first.allowance };
  let state = view;
  for (const drag of rankedBy(drags, ({ figure }) => -distance(view.figures[figure].base, goal))) {
    const { pending } = state;
    // Dice, or a question to the enemy, cut a group's move short. The rest can be moved afterward.
    if (pending.kind !== "decision" || pending.side !== side || pending.topic !== topic) break;
    const { figure } = drag;
    // A formation that has moved has taken all its members along.
    if (actions.length > 0 && !controls.movers(game, state).some((mover) => mover.figure === figure)) continue;
    const { action, path, facing, isIdle } = controls.draggedMove(game, state, drag);
    const { x, y } = state.figures[figure].base;
    moves.push({ figure, facing, ...(path.at(-1) ?? { x, y }), points: [{ x, y }, ...path] });
    const breach = game.check(state, action);
    if (breach) return { ...whole, breach };
    if (isIdle) continue;
    actions.push(action);
    state = game.apply(state, action);
  }
  if (actions.length === 0) return whole;
  const { figure } = drags[0];
  const odds = drags.length === 1 ? controls.oddsOf(game, view, actions[0]) : undefined;
  const forfeitsShot = first.cost > (controls.shotAllowance(game, view, figure) ?? Infinity) + MOVE_TOLERANCE;
  return { ...whole, odds, forfeitsShot, threats: threatsTo(game, state, figure) };
}
