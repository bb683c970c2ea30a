import { segmentWithin } from "../../../geometry/gap.ts";
import type { Point } from "../../../geometry/point.ts";
import { BOTH_SIDES } from "../../../rules/figure-index.ts";
import { figuresAlong } from "../../../rules/figures.ts";
import type { Side } from "../../../state/side.ts";
import { coverOnLine, sightPoints, terrainAllowsSight } from "../../../table/sight.ts";
import { heightAt } from "../../../table/surface.ts";
import type { Figure, Scene } from "./state.ts";

function isClear(scene: Scene, looker: Figure, target: Figure, aim: Point, ignoring?: Side): boolean {
  const { ground } = scene.battle;
  for (const other of figuresAlong(scene, looker.base, aim, 0, BOTH_SIDES, looker.id, target.id)) {
    if (other.side === ignoring || !segmentWithin(other.base, looker.base, aim, 0)) continue;
    if (heightAt(ground, looker.base) <= heightAt(ground, other.base)) return false;
  }
  return terrainAllowsSight(ground, looker.base, target.base, aim);
}

/** Whether there is a clear line to a figure, looking through the figures of the side given as `ignoring`. */
export function canSee(scene: Scene, looker: Figure, target: Figure, ignoring?: Side): boolean {
  if (isClear(scene, looker, target, target.base, ignoring)) return true;
  const [, right, left] = sightPoints(looker.base, target.base);
  return isClear(scene, looker, target, right, ignoring) || isClear(scene, looker, target, left, ignoring);
}

/** The pieces of cover on the shooter's best clear line; undefined if it has none. */
export function coverBetween(scene: Scene, shooter: Figure, target: Figure): number | undefined {
  let least: number | undefined;
  for (const aim of sightPoints(shooter.base, target.base)) {
    if (!isClear(scene, shooter, target, aim)) continue;
    const pieces = coverOnLine(scene.battle.ground, shooter.base, aim).length;
    if (pieces === 0) return 0;
    least = Math.min(least ?? pieces, pieces);
  }
  return least;
}
