import { rankedBy } from "../../../../arrays/ranking.ts";
import { bearing, headingOf } from "../../../../geometry/angle.ts";
import { distanceSquared, offset, type Point } from "../../../../geometry/point.ts";
import { figuresNear, nearestFew } from "../../../../rules/figures.ts";
import { enemyOf } from "../../../../state/side.ts";
import type { ActionOf, Move } from "../../rules/action.ts";
import { copyModel } from "../../rules/copy.ts";
import { lineOfShot } from "../../rules/line-of-shot.ts";
import { isOpponent } from "../../rules/models.ts";
import type { Arm } from "../../rules/profile.ts";
import { targetFault, weaponFault } from "../../rules/shooting.ts";
import type { Model, Scene } from "../../rules/state.ts";
import { openShotWorth, shotWorth } from "../estimates.ts";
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

/** The costly part of a shot is its line. A shooter looks no further once it has found a few. */
const LINES_TRIED = 3;
const MOST_TARGETS = 16;
/** Of targets that are worth the same, the nearer is likelier to be in the open. */
const NEARER = 1e-7;

/** A line only lowers a shot's worth, so shots are tried in this order. */
function aimsOf(scene: Scene, shooter: Model): Aim[] {
  const aims: Aim[] = [];
  for (const arm of shooter.profile.missiles) {
    if (weaponFault(shooter, arm)) continue;
    const open = figuresNear(scene, shooter.base, arm.range, enemyOf(shooter.side)).filter(
      (target) => isOpponent(target) && !targetFault(scene, shooter, target, arm),
    );
    for (const target of open.length > MOST_TARGETS ? nearestFew(shooter.base, open, MOST_TARGETS) : open) {
      const atBest = openShotWorth(scene, shooter, arm, target) - NEARER * distanceSquared(shooter.base, target.base);
      aims.push({ arm, target, atBest });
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
  let lines = 0;
  for (const aim of aimsOf(scene, shooter)) {
    if (shots.length === most && (shots[most - 1].worth >= aim.atBest || lines >= most + LINES_TRIED - 1)) break;
    const worth = worthOf(scene, shooter, aim);
    if (worth === undefined) continue;
    lines += worth > 0 ? 1 : 0;
    const action = { type: "shoot", figure: shooter.id, target: aim.target.id, weapon: aim.arm.name } as const;
    shots = rankedBy([...shots, { action, worth }], (shot) => shot.worth).slice(0, most);
  }
  return shots;
}

export function hasShotWorth(scene: Scene, shooter: Model, least: number): boolean {
  let open = 0;
  for (const aim of aimsOf(scene, shooter)) {
    const worth = aim.atBest > least ? worthOf(scene, shooter, aim) : undefined;
    if (worth !== undefined && (worth > least || ++open === LINES_TRIED)) return worth > least;
  }
  return false;
}

/** The first of some ways, in degrees off the line to `lookAt`, in which a step of `inches` finds a target. */
export function lineOfFire(mover: Mover, lookAt: Point, ways: readonly number[], inches: number): Move | undefined {
  const { scene, model, start } = mover;
  for (const way of ways) {
    const base = unengagedPlace(mover, offset(start, headingOf(bearing(start, lookAt) + way), inches - 0.01));
    if (!base) continue;
    const there = copyModel(model);
    there.base = base;
    const move = hasShotWorth(scene, there, 0) ? moveTo(mover, base) : undefined;
    if (move) return move;
  }
  return undefined;
}
