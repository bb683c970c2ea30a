import { type Base, furthestAlong } from "../geometry/base.ts";
import { nearLeg } from "../geometry/bounds.ts";
import { segmentWithin } from "../geometry/gap.ts";
import { directionTo, distance, offset, type Point } from "../geometry/point.ts";
import { addCuts, contains, lengthInside } from "../geometry/polygon.ts";
import { crossing } from "../geometry/segment.ts";
import { crosses, type Ground, screenBetween } from "./ground.ts";
import { heightAt, woodsLength } from "./surface.ts";
import type { ObstacleKind } from "./table.ts";

/** More woods than this along a line block it. */
export const WOODS_DEPTH = 2;

/** How near a shooter must be to an obstacle to count as touching it. */
const TOUCHING = 0.05;

/** Where lines of sight may end: on the target's centre, or on its right or left edge as the looker sees it. */
export const AIMS = [0, 1, -1] as const;

export function sightPoint(looker: Point, target: Base, aim: (typeof AIMS)[number]): Point {
  return aim === 0 ? target : edgeOf(looker, target, aim);
}

function edgeOf(looker: Point, target: Base, hand: number): Point {
  const { x, y } = directionTo(looker, target);
  const corner = furthestAlong(target, { x: hand * y, y: hand * -x });
  // A hair inside the base, so that a wall or a neighbour that it merely touches does not hide the edge.
  return offset(corner, directionTo(corner, target), 0.01);
}

/** A quick test that settles most lines: true only if no terrain bears on this one. */
function isInTheOpen({ hindrances, woods, stairs }: Ground, from: Point, to: Point): boolean {
  return hindrances.near(from, to, 0).length === 0 && !woods.has(from) && !stairs.has(from);
}

/** Whether terrain lets a figure at `looker` see the point `aim` on a figure standing at `target`. */
export function terrainAllowsSight(ground: Ground, looker: Point, target: Point, aim: Point): boolean {
  if (isInTheOpen(ground, looker, aim)) return true;
  const screen = screenBetween(ground, looker, aim);
  if (screen === Infinity) return false;
  const eyeLevel = Math.max(heightAt(ground, looker), heightAt(ground, target));
  if (screen > eyeLevel) return false;
  for (const { height, bounds, polygon } of ground.rises.all) {
    if (height <= eyeLevel) break;
    if (nearLeg(bounds, looker, aim, 0) && lengthInside(polygon, looker, aim) > 0) return false;
  }
  return woodsLength(ground, looker, aim) <= WOODS_DEPTH + 1e-9;
}

interface Cover {
  readonly kind: ObstacleKind | "woods";
  /** How far along the line it is met, from 0 to 1. */
  readonly along: number;
}

/** The pieces of cover on a shot's line, each once. The line starts at the shooter's edge. */
export function coverOnLine(ground: Ground, shooter: Base, aim: Point): Cover[] {
  const cover: Cover[] = [];
  if (isInTheOpen(ground, shooter, aim)) return cover;
  let lastPiece = -1;
  for (const obstacle of ground.obstacles.near(shooter, aim, 0)) {
    if (obstacle.piece === lastPiece || !crosses(obstacle, shooter, aim)) continue;
    if (segmentWithin(shooter, obstacle.a, obstacle.b, TOUCHING)) continue;
    lastPiece = obstacle.piece;
    cover.push({ kind: obstacle.kind as ObstacleKind, along: crossing(shooter, aim, obstacle.a, obstacle.b) });
  }
  if (distance(shooter, aim) <= shooter.inner) return cover;
  const start = offset(shooter, directionTo(shooter, aim), shooter.inner);
  for (const { bounds, polygon } of ground.woods.all) {
    if (!nearLeg(bounds, start, aim, 0) || lengthInside(polygon, start, aim) === 0) continue;
    const cuts = [1];
    addCuts(polygon, shooter, aim, cuts);
    cover.push({ kind: "woods", along: contains(polygon, start) ? 0 : cuts[0] });
  }
  return cover;
}
