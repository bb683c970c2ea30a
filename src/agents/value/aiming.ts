// Which enemy a shooter is likely to pick. It follows the rules of sight closely, but takes every base for a disc.

import type { CommonFigure } from "../../rules/common.ts";
import { enemyOf } from "../../state/side.ts";
import type { Combatant } from "./combatant.ts";
import type { Position } from "./position.ts";

/** Sight is the costly part of a forecast, so a shooter looks at only its best few targets. */
const TARGETS_TRIED = 5;

/** Which of the lines to a target's centre and two edges are blocked by figures, as three bits. */
function hiddenLines(shooter: Combatant, target: Combatant, others: readonly Combatant[], hidden = 0): number {
  const dx = target.x - shooter.x;
  const dy = target.y - shooter.y;
  const squared = dx * dx + dy * dy;
  const length = Math.sqrt(squared);
  let lines = hidden;
  for (let index = 0; index < others.length; index++) {
    const other = others[index];
    const x = other.x - shooter.x;
    const y = other.y - shooter.y;
    const along = x * dx + y * dy;
    const aside = (x * dy - y * dx) / length;
    if (along <= 0 || along >= squared || Math.abs(aside) > 3 || other === target || other.height < shooter.height)
      continue;
    const width = (other.radius + other.figure.base.outer) / 2;
    const edge = (target.radius * along) / squared;
    if (Math.abs(aside) < width) lines |= 1;
    if (Math.abs(aside - edge) < width) lines |= 2;
    if (Math.abs(aside + edge) < width) lines |= 4;
  }
  return lines;
}

const ALL_LINES = 7;

/** Whose figures block a line. */
export type Blockers = "all" | "friends" | "none";

const worths: number[] = [];

/** The enemy in range and sight whom a shot should harm most. `appeal` scales that, and is 0 for one who may not be shot. */
export function likelyTarget<F extends CommonFigure>(
  position: Position<F>,
  shooter: Combatant<F>,
  range: number,
  blockers: Blockers,
  appeal: (shooter: Combatant<F>, target: Combatant<F>) => number,
): Combatant<F> | undefined {
  const { side } = shooter.figure;
  const enemies = position.sides[enemyOf(side)];
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    const share = position.gaps[shooter.row + enemy.id] <= range ? appeal(shooter, enemy) : 0;
    worths[index] =
      share && share * position.missileWounds[shooter.row + enemy.id] * enemy.mightPerWound * enemy.outlives;
  }
  let best: Combatant<F> | undefined;
  let toBeat = 0;
  for (let tries = 0; tries < TARGETS_TRIED; ) {
    let next = -1;
    let most = toBeat;
    for (let index = 0; index < enemies.length; index++) {
      if (worths[index] <= most) continue;
      next = index;
      most = worths[index];
    }
    if (next === -1) break;
    worths[next] = 0;
    const enemy = enemies[next];
    const worth = most * position.pastTerrain(shooter, enemy);
    if (worth <= toBeat) continue;
    tries++;
    const byFriends = blockers === "none" ? 0 : hiddenLines(shooter, enemy, position.sides[side]);
    if ((blockers === "all" ? hiddenLines(shooter, enemy, enemies, byFriends) : byFriends) === ALL_LINES) continue;
    best = enemy;
    toBeat = worth;
  }
  return best;
}
