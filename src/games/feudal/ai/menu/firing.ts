import { rankedBy } from "../../../../arrays/ranking.ts";
import { bearing, headingOf } from "../../../../geometry/angle.ts";
import { offset, type Point } from "../../../../geometry/point.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import type { ActionOf, Move } from "../../rules/action.ts";
import { copyModel } from "../../rules/copy.ts";
import { lineOfShot } from "../../rules/line-of-shot.ts";
import { isOnTheTable } from "../../rules/models.ts";
import type { Arm } from "../../rules/profile.ts";
import { hasShot, targetFault, weaponFault } from "../../rules/shooting.ts";
import type { Model, Scene } from "../../rules/state.ts";
import { shotWorth } from "../estimates.ts";
import { type Mover, moveTo, unengagedPlace } from "./mover.ts";

export interface Shot {
  readonly action: ActionOf<"shoot">;
  readonly worth: number;
}

interface Aim {
  readonly arm: Arm;
  readonly target: Model;
  /** What the shot would be worth with nothing in its way. */
  readonly atBest: number;
}

/** Lines are the costly part of a shot, and only lower its worth, so shots are tried in this order. */
function aimsOf(scene: Scene, shooter: Model): Aim[] {
  const aims: Aim[] = [];
  for (const arm of shooter.profile.missiles) {
    if (weaponFault(shooter, arm)) continue;
    for (const id of scene.battle.opponents[shooter.side]) {
      const target = scene.state.figures[id];
      if (!isOnTheTable(target) || targetFault(scene, shooter, target, arm)) continue;
      aims.push({ arm, target, atBest: shotWorth(scene, shooter, arm, target, []) + tieBreak(target.base) });
    }
  }
  return rankedBy(aims, ({ atBest }) => atBest);
}

function worthOf(scene: Scene, shooter: Model, { arm, target, atBest }: Aim): number | undefined {
  const line = lineOfShot(scene, shooter, target);
  if (!line) return undefined;
  return line.length === 0 ? atBest : shotWorth(scene, shooter, arm, target, line);
}

/** Up to `most` of a model's shots, the most rewarding first. */
export function rankedShots(scene: Scene, shooter: Model, most: number): Shot[] {
  let shots: Shot[] = [];
  for (const aim of aimsOf(scene, shooter)) {
    if (shots.length === most && shots[most - 1].worth >= aim.atBest) break;
    const worth = worthOf(scene, shooter, aim);
    if (worth === undefined) continue;
    const action = { type: "shoot", figure: shooter.id, target: aim.target.id, weapon: aim.arm.name } as const;
    shots = rankedBy([...shots, { action, worth }], (shot) => shot.worth).slice(0, most);
  }
  return shots;
}

export function hasShotWorth(scene: Scene, shooter: Model, least: number): boolean {
  return aimsOf(scene, shooter).some((aim) => aim.atBest > least && (worthOf(scene, shooter, aim) ?? 0) > least);
}

/** The first of some ways, in degrees off the line to `lookAt`, in which a step of `inches` finds a target. */
export function lineOfFire(mover: Mover, lookAt: Point, ways: readonly number[], inches: number): Move | undefined {
  const { scene, model, start } = mover;
  for (const way of ways) {
    const base = unengagedPlace(mover, offset(start, headingOf(bearing(start, lookAt) + way), inches - 0.01));
    if (!base) continue;
    const there = copyModel(model);
    there.base = base;
    const move = hasShot(scene, there) ? moveTo(mover, base) : undefined;
    if (move) return move;
  }
  return undefined;
}
