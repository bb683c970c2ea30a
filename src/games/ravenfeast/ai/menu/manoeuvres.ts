import { bestBy } from "../../../../arrays/ranking.ts";
import { bearing, headingOf } from "../../../../geometry/angle.ts";
import { placed, pointFrom } from "../../../../geometry/base.ts";
import { gap } from "../../../../geometry/gap.ts";
import { directionTo, distance, meanPoint, offset, type Point } from "../../../../geometry/point.ts";
import { nearestOnOutline } from "../../../../geometry/polygon.ts";
import { nearestOnSegment } from "../../../../geometry/segment.ts";
import { figuresOf, inMelee, nearestTo } from "../../../../rules/figures.ts";
import { heightAt, type TerrainShape } from "../../../../table/surface.ts";
import { isOnTable } from "../../../../table/table.ts";
import type { FigureMove } from "../../rules/action.ts";
import { moveBreach } from "../../rules/figure-move.ts";
import type { Figure } from "../../rules/state.ts";
import { type Mover, moveTo, moveToward, unengagedPlace } from "./mover.ts";

/** How far beyond an enemy's charge a figure stays, for safety. */
const MARGIN = 0.4;

/** Closes on an enemy, but only to just outside its charge. */
export function standOff(mover: Mover, enemy: Figure): FigureMove | undefined {
  const room = gap(mover.figure.base, enemy.base) - enemy.profile.move - MARGIN;
  return room > 0 ? moveToward(mover, enemy.base, enemy.base, Math.min(room, mover.budget)) : undefined;
}

/** Makes for a point off an enemy's rear corner, on the side that the mover is already on. */
export function flank(mover: Mover, enemy: Figure): FigureMove | undefined {
  const wide = enemy.base.outer + 3;
  const corners = [pointFrom(enemy.base, wide, -wide / 2), pointFrom(enemy.base, -wide, -wide / 2)];
  const goal = bestBy(corners, (corner) => -distance(mover.figure.base, corner));
  return goal && isOnTable(mover.scene.battle.ground.table, goal, 1) ? moveToward(mover, goal, enemy.base) : undefined;
}

/** Goes to the nearest friend that is fighting, or else to the Leader. */
export function support(mover: Mover, lookAt: Point): FigureMove | undefined {
  const friends = figuresOf(mover.scene, mover.figure.side).filter(({ id }) => id !== mover.figure.id);
  const friend =
    nearestTo(mover.figure.base, friends.filter(inMelee)) ?? friends.find(({ profile }) => profile.lossShakesSide);
  return friend && moveToward(mover, friend.base, lookAt);
}

/** Angles off a straight line, in degrees, in the order that they are tried. */
const VEERS = [0, 35, -35, 70, -70, 90, -90];

/** Gives ground to a threat, still facing it. */
export function fallBack(mover: Mover, threat: Point, budget = mover.budget): FigureMove | undefined {
  const { figure, scene } = mover;
  for (const veer of VEERS) {
    const goal = offset(figure.base, headingOf(bearing(threat, figure.base) + veer), budget);
    if (!isOnTable(scene.battle.ground.table, goal, figure.base.outer)) continue;
    const move = moveToward(mover, goal, threat, budget);
    if (move && distance(move.path[move.path.length - 1], threat) > distance(figure.base, threat)) return move;
  }
  return undefined;
}

/** Leaves melee in a straight line, as nearly toward `goal` as the enemy allows, or else directly away. */
export function withdrawal({ scene, figure, budget }: Mover, goal?: Point): FigureMove | undefined {
  const threat = meanPoint(figure.foes.map((foe) => scene.state.figures[foe].base));
  const facing = goal ? bearing(figure.base, goal) : bearing(threat, figure.base);
  for (const length of [budget - 0.002, budget / 2]) {
    for (const veer of VEERS) {
      const end = placed(figure.base, offset(figure.base, headingOf(facing + veer), length), facing + veer + 180);
      const move = { figure: figure.id, path: [{ x: end.x, y: end.y }], facing: end.facing };
      if (!moveBreach(scene, figure, move)) return move;
    }
  }
  return undefined;
}

function justInside(shapes: readonly TerrainShape[], from: Point, depth: number): Point[] {
  return shapes.map(({ polygon }) => {
    const rim = nearestOnOutline(polygon, from);
    return offset(rim, directionTo(rim, meanPoint(polygon)), depth);
  });
}

/** Gets behind an obstacle or into the edge of a wood, with the cover between it and the threat. */
export function takeCover(mover: Mover, threat: Point): FigureMove | undefined {
  const { base } = mover.figure;
  const { obstacles, woods } = mover.scene.battle.ground;
  const behindObstacles = obstacles.all.map(({ a, b }) => {
    const foot = nearestOnSegment(base, a, b);
    return offset(foot, directionTo(threat, foot), base.outer + 0.05);
  });
  const place = bestBy([...behindObstacles, ...justInside(woods.all, base, 1)], (point) => -distance(base, point));
  const end = place && unengagedPlace(mover, place, threat);
  return end && moveTo(mover, end);
}

/** Climbs the nearest ground that is higher than where it stands. */
export function takeHeight(mover: Mover, lookAt: Point): FigureMove | undefined {
  const { base } = mover.figure;
  const { ground } = mover.scene.battle;
  const level = heightAt(ground, base);
  const higher = ground.rises.all.filter((rise) => rise.height > level);
  const place = bestBy(justInside(higher, base, base.outer), (point) => -distance(base, point));
  return place && distance(base, place) <= mover.budget * 2 ? moveToward(mover, place, lookAt) : undefined;
}
