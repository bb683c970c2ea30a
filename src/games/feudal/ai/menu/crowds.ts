import { headingOf } from "../../../../geometry/angle.ts";
import { distance, distanceSquared, offset, type Point } from "../../../../geometry/point.ts";
import { BOTH_SIDES } from "../../../../rules/figure-index.ts";
import { figuresNear, inMelee, nearestFew } from "../../../../rules/figures.ts";
import { bypass } from "../../../../table/bypass.ts";
import { type Blocker, clearanceFrom, isBlocked } from "../../../../table/detour.ts";
import type { Move } from "../../rules/action.ts";
import { REACH } from "../../rules/engagement.ts";
import { isSolid } from "../../rules/models.ts";
import { type Mover, moveToward, unengagedPlace } from "./mover.ts";

/** A way round is not worth more than this many inches. */
const LONGEST_BYPASS = 26;

/** A melee further off than this will have changed by the time that it is reached. */
const CROWD_RANGE = 14;
/** Among more than this, it looks only half as far. */
const LARGEST_CROWD = 40;
const PRESSED = 2.5;
const ENEMIES_TRIED = 8;
const MOST_PLACES = 5;

/** Those who will not be moving out of the way: the engaged, and the ranks pressed up behind them. */
function crowdFor({ scene, model, start }: Mover): Blocker[] {
  const inRange = figuresNear(scene, start, CROWD_RANGE, BOTH_SIDES, model.id);
  const near =
    inRange.length > LARGEST_CROWD ? figuresNear(scene, start, CROWD_RANGE / 2, BOTH_SIDES, model.id) : inRange;
  const engaged = near.filter(inMelee);
  const crowd: Blocker[] = [];
  for (const other of engaged.length > 0 ? near : engaged) {
    const { base, side } = other;
    if (
      !isSolid(other) ||
      !(inMelee(other) || engaged.some((fighter) => distanceSquared(base, fighter.base) < PRESSED * PRESSED))
    )
      continue;
    crowd.push({ base, clearance: clearanceFrom(base, start, start.inner + (side === model.side ? 0.1 : REACH)) });
  }
  return crowd;
}

/** The first move of a way to any of some points that goes round the melee; undefined if there is no melee, or no way. */
function roundCrowd(mover: Mover, crowd: readonly Blocker[], goals: readonly Point[]): Move | undefined {
  const path = goals.length > 0 ? bypass(mover.planner, crowd, mover.start, goals, LONGEST_BYPASS) : undefined;
  if (!path) return undefined;
  // Aiming at the first corner past this move's reach keeps the move on that way, and uses all of it.
  let along = 0;
  const aim = path.findIndex((point, leg) => {
    along += distance(leg === 0 ? mover.start : path[leg - 1], point);
    return along >= mover.budget;
  });
  return moveToward(mover, path.at(aim) ?? mover.start);
}

/** Round the melee to a point, or with none to a place from which to attack next turn. */
export function roundTheMelee(mover: Mover, goal?: Point): Move | undefined {
  const crowd = crowdFor(mover);
  if (crowd.length === 0 || (goal && isBlocked(crowd, goal, goal))) return undefined;
  return roundCrowd(mover, crowd, goal ? [goal] : placesToAttackFrom(mover, crowd));
}

const QUARTERS = [0, 90, 180, 270].map(headingOf);

/** Free places just outside the enemy's reach, from which to attack next turn. */
function placesToAttackFrom(mover: Mover, crowd: readonly Blocker[]): Point[] {
  const { enemies, start } = mover;
  const points: Point[] = [];
  for (const { base } of nearestFew(start, enemies, ENEMIES_TRIED)) {
    if (distance(start, base) >= LONGEST_BYPASS / 2) break;
    if (points.length >= MOST_PLACES) break;
    for (const way of QUARTERS) {
      const point = offset(base, way, base.outer + start.outer + REACH + 0.2);
      if (distance(start, point) > 1 && !isBlocked(crowd, point, point) && unengagedPlace(mover, point))
        points.push(point);
    }
  }
  return points;
}
