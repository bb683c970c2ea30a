import { bestBy } from "../../../../arrays/ranking.ts";
import { bearing, headingOf } from "../../../../geometry/angle.ts";
import { gap } from "../../../../geometry/gap.ts";
import { directionTo, distance, meanPoint, offset, type Point } from "../../../../geometry/point.ts";
import { abreastOf, homeOf } from "../../../../rules/edges.ts";
import { figureOnTable } from "../../../../rules/figures.ts";
import { edgeToLeaveBy, placeToReach, pointInside } from "../../../../rules/goals.ts";
import { NONE } from "../../../../state/game-state.ts";
import { whollyInRegion } from "../../../../table/area.ts";
import { heightAt } from "../../../../table/surface.ts";
import { isOnTable } from "../../../../table/table.ts";
import type { Move } from "../../rules/action.ts";
import { REACH } from "../../rules/engagement.ts";
import { isPrisoner, modelsOf } from "../../rules/models.ts";
import { paceOf } from "../../rules/move-rules.ts";
import { placeBeside } from "../../rules/prisoners.ts";
import type { Model, Scene } from "../../rules/state.ts";
import { type Mover, marchToward, moveAlong, moveTo, moveToward } from "./mover.ts";

/** Closes on an enemy, but only to `apart` inches from it. */
export function closeTo(mover: Mover, enemy: Model, apart: number): Move | undefined {
  const room = gap(mover.start, enemy.base) - apart;
  return room > 0 ? moveToward(mover, enemy.base, Math.min(room, mover.budget)) : undefined;
}

/** The gap that an enemy can cross to engage, and a little more. */
export function threatRange(scene: Scene, enemy: Model): number {
  return paceOf(scene, enemy) + REACH + 0.3;
}

export function fallBack(mover: Mover, threat: Point, budget = mover.budget): Move | undefined {
  const { scene, start } = mover;
  for (const veer of [0, 40, -40, 80, -80]) {
    const goal = offset(start, headingOf(bearing(threat, start) + veer), budget);
    const move = isOnTable(scene.battle.ground.table, goal, start.outer) ? moveToward(mover, goal, budget) : undefined;
    if (move && distance(move.path[move.path.length - 1], threat) > distance(start, threat)) return move;
  }
  return undefined;
}

/** Makes for a point out to one side of an enemy. */
export function flank(mover: Mover, enemy: Model, hand: 1 | -1): Move | undefined {
  const goal = offset(enemy.base, headingOf(bearing(enemy.base, mover.start) + hand * 90), 6);
  return isOnTable(mover.scene.battle.ground.table, goal, 1) ? moveToward(mover, goal) : undefined;
}

/** Goes up the nearest hill or platform that is higher than where it stands, if that is within two moves. */
export function takeHeight(mover: Mover): Move | undefined {
  const { ground } = mover.scene.battle;
  const level = heightAt(ground, mover.start);
  const tops = ground.rises.all.filter(({ height }) => height > level).map(({ polygon }) => meanPoint(polygon));
  const top = bestBy(tops, (point) => -distance(mover.start, point), -2 * mover.budget);
  return top && moveToward(mover, top);
}

export function hasPrize({ state }: Scene, model: Model): boolean {
  return model.marker !== NONE || state.figures.some(({ guards }) => guards.includes(model.id));
}

/** The step over its own edge, or for a prisoner his captors', if it can be made this turn. */
export function leave(mover: Mover): Move | undefined {
  const { scene, model } = mover;
  const owner = isPrisoner(model) ? { ...model, side: scene.state.figures[model.guards[0]].side } : model;
  const beyond = homeOf(scene, owner, -0.01);
  return distance(model.base, beyond) <= mover.budget ? moveAlong(mover, [beyond]) : undefined;
}

/** A model's step over an edge that scores, if it can make it this turn. */
export function stepOff(mover: Mover): Move | undefined {
  const { scene, model } = mover;
  const edge = edgeToLeaveBy(scene, model);
  const beyond = edge && abreastOf(scene, model, edge, -0.01);
  return beyond && distance(model.base, beyond) <= mover.budget ? moveAlong(mover, [beyond]) : undefined;
}

/** Where a model must get to for its side to score: by an edge to leave by, or in a place to reach. */
export function goalToRunTo({ scene, model, start }: Mover): Point | undefined {
  const edge = edgeToLeaveBy(scene, model);
  if (edge) return abreastOf(scene, model, edge, start.outer + 0.1);
  const place = placeToReach(scene, model.side);
  return place && !whollyInRegion(place, start) ? pointInside(place, start, start.outer + 2) : undefined;
}

export function goHome(mover: Mover): Move | undefined {
  return marchToward(mover, homeOf(mover.scene, mover.model, mover.start.outer + 0.1));
}

/** A prisoner keeps touching his guards, or follows them off the table. */
export function followGuards(mover: Mover): Move | undefined {
  const { scene, model, start } = mover;
  const guards = modelsOf(scene, model.guards);
  const [guard, ...others] = guards.filter(({ presence }) => presence === "table");
  if (!guard) return leave(mover);
  if (guards.every(({ base }) => gap(start, base) <= 0.05)) return undefined;
  let move: Move | undefined;
  placeBeside(scene, model, guard, (place) => {
    if (others.every(({ base }) => gap(place, base) <= 0.05)) move ??= moveTo(mover, place);
    return false;
  });
  return move;
}

/** Goes to its own loose mount, and tries to get on if it can reach it. */
export function remount(mover: Mover): Move | undefined {
  const { scene, model, start } = mover;
  const mount = figureOnTable(scene, scene.battle.mounts[model.id] ?? NONE);
  if (!mount) return undefined;
  const beside = offset(mount.base, directionTo(mount.base, start), mount.base.outer + start.outer + 0.02);
  return moveTo(mover, beside, { mount: true }) ?? moveToward(mover, beside);
}

/** The middle of each building that may yet hold the captive, for a rescuer; or where she stands, if she is to be won back. */
export function placesToSearch({ battle, state }: Scene, model: Model): Point[] {
  const { captive } = state;
  if (!captive || captive.holder !== NONE || model.side === battle.scenario.captiveOf) return [];
  const found = state.figures[battle.captive];
  if (found.presence === "table") return [found.base];
  return battle.ground.buildings.all
    .filter((_, index) => battle.hideouts.includes(index) && !captive.searched.includes(index))
    .map(({ polygon }) => meanPoint(polygon));
}
