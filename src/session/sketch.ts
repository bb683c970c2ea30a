import type { Point } from "../geometry/point.ts";
import type { Action, Game } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import { seededRandom } from "../state/random.ts";
import { controlsOf } from "./game-parts.ts";

/** Part of an action, to draw on the table: where a figure goes, or whom it aims at. */
export interface Stroke {
  readonly figure: number;
  /** From where it stands. One that is being placed, or stays put, has only its place. */
  readonly points: readonly Point[];
  /** Only if the figure ends there. */
  readonly facing?: number;
}

/** What a legal action would do, as far as its side can know. */
export function sketchOf(game: Game, view: GameState, action: Action & Partial<Sketched>): Stroke[] {
  const placeOf = (id: number): Point => ({ x: view.figures[id].base.x, y: view.figures[id].base.y });
  const figure = action.figure ?? (view.pending as Decision).figure;
  if (action.path) {
    const facing = action.facing ?? view.figures[figure].base.facing;
    return [{ figure, points: [placeOf(figure), ...action.path], facing }];
  }
  const targets = [...new Set(controlsOf(game).targetsOf(action))];
  if (targets.length > 0 && figure in view.figures) {
    const sent = action.to && { figure: targets[0], points: [placeOf(targets[0]), action.to] };
    const aims = targets.map((target) => ({ figure, points: [placeOf(figure), placeOf(target)] }));
    return sent ? [{ ...sent, facing: view.figures[sent.figure].base.facing }] : aims;
  }
  const events: GameEvent[] = [];
  game.apply(game.imagine(view, seededRandom(0)), action, (event) => events.push(event));
  // What comes in a later phase is not of this action's making.
  const end = events.findIndex(({ type }) => type === "phase");
  const strokes = events.slice(0, end === -1 ? undefined : end).flatMap((event): Stroke[] => {
    if (event.type === "placed") return [{ figure: event.figure, points: [event.at], facing: event.facing }];
    if (event.type !== "moved") return [];
    return [{ figure: event.figure, points: [placeOf(event.figure), ...event.path], facing: event.facing }];
  });
  return strokes.length === 0 && figure in view.figures ? [{ figure, points: [placeOf(figure)] }] : strokes;
}

/** The fields that actions of any game have in common, where they have them. */
interface Sketched {
  readonly figure: number;
  readonly path: readonly Point[];
  readonly facing: number;
  readonly to: Point;
}
