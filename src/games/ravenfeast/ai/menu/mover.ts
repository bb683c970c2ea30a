import { bearing } from "../../../../geometry/angle.ts";
import { type Base, placed } from "../../../../geometry/base.ts";
import { distance, type Point } from "../../../../geometry/point.ts";
import { enemiesOf, figuresNear, NO_FOES } from "../../../../rules/figures.ts";
import { CONTACT, canStand, isTaken, touches } from "../../../../rules/standing.ts";
import { enemyOf } from "../../../../state/side.ts";
import { approach, pathWithin } from "../../../../table/approach.ts";
import { type Blocker, clearanceFrom } from "../../../../table/detour.ts";
import { march } from "../../../../table/march.ts";
import { routeCost } from "../../../../table/route-map.ts";
import type { FigureMove } from "../../rules/action.ts";
import { foesAt } from "../../rules/contact.ts";
import { copyFigure } from "../../rules/copy.ts";
import { allowance, moveBreach, walkerTo } from "../../rules/figure-move.ts";
import type { Figure, Scene } from "../../rules/state.ts";

/** A figure about to move, with what it has to go round. */
export interface Mover {
  readonly scene: Scene;
  readonly figure: Figure;
  readonly budget: number;
  readonly enemies: readonly Figure[];
  readonly blockers: readonly (Blocker & { readonly id: number })[];
}

export function moverFor(scene: Scene, figure: Figure): Mover {
  const { base } = figure;
  const budget = allowance(figure);
  const blockers = figuresNear(scene, base, budget + CONTACT, enemyOf(figure.side)).map((enemy) => ({
    base: enemy.base,
    clearance: clearanceFrom(enemy.base, base, base.inner + CONTACT + 0.004),
    id: enemy.id,
  }));
  return { scene, figure, budget, enemies: enemiesOf(scene, figure), blockers };
}

/** The base at a point within this move and facing `lookAt`, if the figure could stop there clear of the enemy. */
export function unengagedPlace({ scene, figure, blockers }: Mover, point: Point, lookAt: Point): Base | undefined {
  if (isTaken(scene, figure, figure.base, point)) return undefined;
  const end = placed(figure.base, point, bearing(point, lookAt));
  const isEngaged = blockers.some(({ base }) => touches(scene, end, base));
  return !isEngaged && canStand(scene, figure, end) ? end : undefined;
}

/** A legal way to stand exactly on `end`, touching `foes`, if one can be found. */
export function moveTo(mover: Mover, end: Base, foes = NO_FOES, leaving = NO_FOES): FigureMove | undefined {
  const { scene, figure, budget } = mover;
  if (distance(figure.base, end) > budget) return undefined;
  const walker = walkerTo(scene, figure, end);
  const to = { x: end.x, y: end.y };
  const blockers =
    foes.length === 0
      ? mover.blockers
      : mover.blockers.map((blocker) =>
          foes.includes(blocker.id) ? { base: blocker.base, clearance: end.inner - 0.001, id: blocker.id } : blocker,
        );
  const path =
    walker === scene.battle.flyingWalker
      ? [to]
      : pathWithin({ walker, planner: walker, blockers, start: figure.base, budget }, to);
  const move = path && { figure: figure.id, path, facing: end.facing };
  return move && !moveBreach(scene, figure, move, leaving) ? move : undefined;
}

/** As far toward a goal as `budget` allows, by a short route, ending clear of the enemy and facing `lookAt`. */
export function moveToward(mover: Mover, goal: Point, lookAt: Point, budget = mover.budget): FigureMove | undefined {
  const { scene, figure } = mover;
  const walker = walkerTo(scene, figure, goal);
  const blockers = walker === scene.battle.flyingWalker ? [] : mover.blockers;
  return approach(
    { walker, planner: walker, blockers, start: figure.base, budget },
    goal,
    (point) => unengagedPlace(mover, point, lookAt),
    (path, { facing }) => {
      const move = { figure: figure.id, path, facing };
      return moveBreach(scene, figure, move) ? undefined : move;
    },
  );
}

/** As `moveToward`, for a goal that the figure must get to in the end, however awkward the way. */
export function marchToward(mover: Mover, goal: Point, lookAt: Point, pace = mover.budget): FigureMove | undefined {
  const { scene, figure, blockers, budget } = mover;
  const walker = walkerTo(scene, figure, goal);
  const usual = moveToward(mover, goal, lookAt, pace);
  if (walker === scene.battle.flyingWalker) return usual;
  return march({ walker, planner: walker, blockers, start: figure.base, budget }, goal, lookAt, usual, (path, end) => {
    const move = { figure: figure.id, path, facing: end.facing };
    return foesAt(scene, figure, end).length > 0 || moveBreach(scene, figure, move) ? undefined : move;
  });
}

/** Turning on the spot to face a point, if the base has room to. */
export function turnToward(mover: Mover, lookAt: Point): FigureMove | undefined {
  const end = unengagedPlace(mover, mover.figure.base, lookAt);
  return end && { figure: mover.figure.id, path: [], facing: end.facing };
}

/** The inches of movement between a figure and a point, other figures aside; `Infinity` if there is no way. */
export function walkingDistance(scene: Scene, figure: Figure, to: Point): number {
  return routeCost(walkerTo(scene, figure, to), figure.base, to);
}

/** A figure as it would be on another base, to judge a move before making it. */
export function placedAt(figure: Figure, base: Base, foes = figure.foes): Figure {
  const copy = copyFigure(figure);
  copy.base = base;
  copy.foes = foes;
  return copy;
}
