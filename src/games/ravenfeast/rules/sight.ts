import { segmentWithin } from "../../../geometry/gap.ts";
import type { Point } from "../../../geometry/point.ts";
import { BOTH_SIDES } from "../../../rules/figure-index.ts";
import { figuresAlong } from "../../../rules/figures.ts";
import type { Side } from "../../../state/side.ts";
import { AIMS, coverOnLine, sightPoint, terrainAllowsSight } from "../../../table/sight.ts";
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
  for (const aim of AIMS)
    if (isClear(scene, looker, target, sightPoint(looker.base, target.base, aim), ignoring)) return true;
  return false;
}

/** The pieces of cover on the shooter's best clear line; undefined if it has none. */
export function coverBetween(scene: Scene, shooter: Figure, target: Figure): number | undefined {
  let least: number | undefined;
  for (const part of AIMS) {
    const aim = sightPoint(shooter.base, target.base, part);
    if (!isClear(scene, shooter, target, aim)) continue;
    const pieces = coverOnLine(scene.battle.ground, shooter.base, aim).length;
    if (pieces === 0) return 0;
    least = Math.min(least ?? pieces, pieces);
  }
  return least;
}
