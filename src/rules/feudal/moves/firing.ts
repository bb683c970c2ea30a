import { bearing, headingOf } from "../../../geometry/angle.ts";
import { offset, type Point } from "../../../geometry/point.ts";
import { rankedBy, tieBreak } from "../../ranking.ts";
import type { ActionOf, Move } from "../action.ts";
import { copyModel } from "../copy.ts";
import { lineOfShot } from "../line-of-shot.ts";
import { isOnTheTable, modelsOf } from "../models.ts";
import { hasShot, targetFault, weaponFault } from "../shooting.ts";
import type { Model, Scene } from "../state.ts";
import { type Mover, moveTo, quietPlace } from "./mover.ts";
import { shotWorth } from "./prospects.ts";

export interface Shot {
  readonly action: ActionOf<"shoot">;
  readonly worth: number;
}

/** Up to `most` of a model's shots, the most rewarding first. */
export function rankedShots(scene: Scene, shooter: Model, most: number): Shot[] {
  const enemies = modelsOf(scene, scene.battle.opponents[shooter.side]).filter(isOnTheTable);
  const pairs = shooter.profile.missiles
    .filter((arm) => !weaponFault(shooter, arm))
    .flatMap((arm) =>
      enemies.filter((target) => !targetFault(scene, shooter, target, arm)).map((target) => ({ arm, target })),
    );
  // Lines are the costly part, and only lower a shot's worth, so the search stops at enough clear ones.
  const shots: Shot[] = [];
  let clear = 0;
  for (const { arm, target } of rankedBy(
    pairs,
    (pair) => shotWorth(scene, shooter, pair.arm, pair.target, []) + tieBreak(pair.target.base),
  )) {
    const line = lineOfShot(scene, shooter, target);
    if (typeof line === "string") continue;
    const action = { type: "shoot", figure: shooter.id, target: target.id, weapon: arm.name } as const;
    shots.push({ action, worth: shotWorth(scene, shooter, arm, target, line) });
    if (line.length === 0 && ++clear === most) break;
  }
  return rankedBy(shots, ({ worth }) => worth).slice(0, most);
}

/** The first of some ways, in degrees off the line to `lookAt`, in which a step of `inches` finds a target. */
export function lineOfFire(mover: Mover, lookAt: Point, ways: readonly number[], inches: number): Move | undefined {
  const { scene, model, start } = mover;
  for (const way of ways) {
    const base = quietPlace(mover, offset(start, headingOf(bearing(start, lookAt) + way), inches - 0.01));
    if (!base) continue;
    const there = copyModel(model);
    there.base = base;
    const move = hasShot(scene, there) ? moveTo(mover, base) : undefined;
    if (move) return move;
  }
  return undefined;
}
