// What the board shows of a figure that has been picked.

import { range } from "d3-array";
import type { Movable, Odds } from "../games/common/controls.ts";
import type { FigureCard } from "../games/common/glossary.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import { controlsOf } from "./game-parts.ts";
import { type Threat, threatsTo, type Way } from "./threats.ts";

export interface Target {
  readonly figure: number;
  readonly way: Way;
  readonly odds: Odds;
}

/** Where a figure can go, sampled on a square grid. */
export interface Reach {
  /** The south-west point of the grid, the inches between points, and the points along each side. */
  readonly origin: Point;
  readonly step: number;
  readonly size: number;
  /** Row by row: the inches that it would have left at each point. Below zero, it cannot go there. */
  readonly spare: readonly number[];
  readonly allowance: number;
  /** The inches that it may move and still shoot, if that is less. */
  readonly shotAllowance?: number;
}

export interface Inspection {
  readonly figure: number;
  readonly card: FigureCard;
  readonly threats: readonly Threat[];
  /** These two are only for a figure that may move now. */
  readonly targets: readonly Target[];
  readonly reach?: Reach;
}

const STEPS_A_MOVE = 12;

/** `mover` is the figure, if the person whose view this is may move it. */
export function inspectionOf(game: Game, view: GameState, figure: number, mover?: Movable): Inspection {
  return {
    figure,
    card: controlsOf(game).cardOf(game, view, figure),
    threats: threatsTo(game, view, figure),
    targets: mover ? targetsOf(game, view, figure) : [],
    reach: mover && mover.allowance > 0 ? reachOf(game, view, mover) : undefined,
  };
}

function targetsOf(game: Game, view: GameState, figure: number): Target[] {
  const controls = controlsOf(game);
  const enemies = view.figures.filter(
    ({ side, presence }) => presence === "table" && side !== view.figures[figure].side,
  );
  const charges = enemies.flatMap(({ id, base }): Target[] => {
    const { action, path } = controls.draggedMove(game, view, { figure, to: base });
    const odds = game.check(view, action) ? undefined : controls.oddsOf(game, view, action);
    const isBeside =
      distance(path.at(-1) ?? view.figures[figure].base, base) < base.outer + view.figures[figure].base.outer + 1.1;
    return odds && odds.chance > 0 && isBeside ? [{ figure: id, way: "charge", odds }] : [];
  });
  const shots = controls.shotsOf(game, view, figure);
  return [
    ...charges,
    ...shots
      .filter(({ target }, index) => shots.findIndex((other) => other.target === target) === index)
      .map(({ target, odds }): Target => ({ figure: target, way: "shoot", odds })),
  ];
}

function reachOf(game: Game, view: GameState, { figure, allowance }: Movable): Reach {
  const controls = controlsOf(game);
  const { base } = view.figures[figure];
  const step = allowance / STEPS_A_MOVE;
  const size = 2 * STEPS_A_MOVE + 3;
  const origin = { x: base.x - allowance - step, y: base.y - allowance - step };
  const others = view.figures.filter(({ id, presence }) => presence === "table" && id !== figure);
  function spareAt(to: Point): number {
    if (distance(base, to) > allowance + step) return allowance - distance(base, to);
    const { action, path, cost } = controls.draggedMove(game, view, { figure, to });
    const spare = Math.max(allowance - cost, -step);
    // A base is plainly in the way, so the ground round it is shaded as if it were not there.
    if (others.some((other) => distance(other.base, to) < other.base.outer + base.outer + 0.1))
      return distance(path.at(-1) ?? base, to) < base.outer + 2
        ? Math.min(spare, allowance - distance(base, to))
        : -step;
    const isThere = distance(path.at(-1) ?? base, to) < Math.max(step, base.inner);
    return spare < 0 || (isThere && !game.check(view, action)) ? spare : -step;
  }
  const spare = range(size * size).map((index) =>
    spareAt({ x: origin.x + step * (index % size), y: origin.y + step * Math.floor(index / size) }),
  );
  const toShoot = controls.shotAllowance(game, view, figure) ?? allowance;
  return { origin, step, size, spare, allowance, shotAllowance: toShoot < allowance ? toShoot : undefined };
}
