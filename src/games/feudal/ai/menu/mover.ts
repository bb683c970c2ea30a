import { type Base, placed } from "../../../../geometry/base.ts";
import { overlaps, within } from "../../../../geometry/gap.ts";
import { distance, distanceSquared, type Point } from "../../../../geometry/point.ts";
import { BOTH_SIDES } from "../../../../rules/figure-index.ts";
import { enemiesOf, figuresNear, NO_FOES } from "../../../../rules/figures.ts";
import { canStand, isTaken } from "../../../../rules/standing.ts";
import { NONE } from "../../../../state/game-state.ts";
import { approach, type MoveLimits, pathWithin } from "../../../../table/approach.ts";
import { type Blocker, clearanceFrom } from "../../../../table/detour.ts";
import { march } from "../../../../table/march.ts";
import { routeCost } from "../../../../table/route-map.ts";
import type { Move } from "../../rules/action.ts";
import { engagesAll, foesAt, REACH } from "../../rules/engagement.ts";
import { isPrisoner, isSolid } from "../../rules/models.ts";
import { allowanceOf, baseOn, mobilityFor, moveBreach, willEngage } from "../../rules/move-rules.ts";
import { activationMoveBreach } from "../../rules/movement.ts";
import type { Model, Scene } from "../../rules/state.ts";

/** A model about to move, with what it has to go round. */
export interface Mover extends MoveLimits {
  readonly scene: Scene;
  readonly model: Model;
  readonly dismount: boolean;
  /** The enemy's free warriors that may be fought. */
  readonly enemies: readonly Model[];
}

/** The limits that the pending decision puts on a move: a hero to stay near, or the inches of a dash. */
function limitsOf({ state: { agenda } }: Scene): { caller: number; dash?: number } {
  const task = agenda?.task;
  return { caller: task?.kind === "move" ? task.caller : NONE, dash: task?.kind === "dash" ? task.inches : undefined };
}

export function moverFor(scene: Scene, model: Model, dismount = false): Mover {
  const dismounting = { dismount };
  const start = dismount ? baseOn(model, dismounting, model.base) : model.base;
  const budget = limitsOf(scene).dash ?? allowanceOf(scene, model, dismounting);
  const armed = willEngage(model);
  const blockers: Blocker[] = [];
  for (const other of figuresNear(scene, start, budget + REACH + 0.01, BOTH_SIDES, model.id)) {
    if (!isSolid(other)) continue;
    const { base } = other;
    const clearance = start.inner + (armed && other.side !== model.side && engagesAll(other) ? REACH + 0.01 : 0.003);
    const reach = budget + clearance + base.outer;
    if (distanceSquared(start, base) <= reach * reach)
      blockers.push({ base, clearance: clearanceFrom(base, start, clearance) });
  }
  const { walker, planner } = mobilityFor(scene, model, dismounting);
  const enemies = enemiesOf(scene, model).filter((enemy) => !isPrisoner(enemy) && !enemy.peaceful);
  return { scene, model, dismount, enemies, walker, planner, blockers, start, budget };
}

/** A move along a path, if it is legal. */
export function moveAlong(
  { scene, model, dismount }: Mover,
  path: readonly Point[],
  intent?: Partial<Move>,
): Move | undefined {
  const plain: Move = { type: "move", figure: model.id, path };
  const move: Move = dismount || intent ? Object.assign(plain, dismount && { dismount }, intent) : plain;
  const { caller, dash } = limitsOf(scene);
  const breach =
    dash === undefined ? activationMoveBreach(scene, model, move, caller) : moveBreach(scene, model, move, dash);
  return breach ? undefined : move;
}

/** The base at a point, if the model could stop there without being engaged. */
export function unengagedPlace({ scene, model, dismount, start }: Mover, point: Point): Base | undefined {
  if (isTaken(scene, model, start, point)) return undefined;
  const end = placed(start, point, 0);
  const { caller } = limitsOf(scene);
  if (
    caller !== NONE &&
    caller !== model.id &&
    !within(end, scene.state.figures[caller].base, scene.battle.data.values.heroicReach)
  )
    return undefined;
  if (foesAt(scene, model, end, NO_FOES, willEngage(model)).length > 0) return undefined;
  return canStand(scene, model, end) && !(dismount && overlaps(end, model.base)) ? end : undefined;
}

/** A move to exactly a point, where it is not engaged. */
export function moveTo(mover: Mover, point: Point, intent?: Partial<Move>): Move | undefined {
  const end = distance(mover.start, point) <= mover.budget ? unengagedPlace(mover, point) : undefined;
  const path = end && pathWithin(mover, { x: end.x, y: end.y });
  return path && moveAlong(mover, path, intent);
}

/** As far toward a goal as `budget` allows, ending unengaged. */
export function moveToward(mover: Mover, goal: Point, budget = mover.budget): Move | undefined {
  const { walker, planner, blockers, start } = mover;
  return approach(
    { walker, planner, blockers, start, budget },
    goal,
    (point) => unengagedPlace(mover, point),
    (path) => moveAlong(mover, path),
  );
}

/** As `moveToward`, for a goal that the model must get to in the end, however awkward the way. */
export function marchToward(mover: Mover, goal: Point, pace = mover.budget): Move | undefined {
  const usual = moveToward(mover, goal, pace);
  // A dash is too short to plan a journey by.
  if (limitsOf(mover.scene).dash !== undefined) return usual;
  return march(mover, goal, goal, usual, (path, end) => unengagedPlace(mover, end) && moveAlong(mover, path));
}

/** About how far a point is by the way that the model would go; `Infinity` if there is none. */
export function routeLength({ planner, start }: Mover, to: Point): number {
  return routeCost(planner, start, to);
}

/** Getting up, for a model on the ground that goes nowhere. */
export function standUp(mover: Mover): Move | undefined {
  const { scene, model } = mover;
  const dashing = limitsOf(scene).dash !== undefined;
  return model.stance === "prone" && !dashing ? moveAlong(mover, []) : undefined;
}
