import { headingOf } from "../../../../geometry/angle.ts";
import { gapToPoint } from "../../../../geometry/gap.ts";
import { distance, offset, type Point } from "../../../../geometry/point.ts";
import { inMelee } from "../../../../rules/figures.ts";
import { bypass } from "../../../../table/bypass.ts";
import { type Blocker, blockerOn } from "../../../../table/detour.ts";
import type { Move } from "../../rules/action.ts";
import { REACH } from "../../rules/engagement.ts";
import { isSolid } from "../../rules/models.ts";
import { type Mover, moveToward, unengagedPlace } from "./mover.ts";

/** A way round is not worth more than this many inches. */
const LONGEST_BYPASS = 26;

/** Those who will not be moving out of the way: the engaged, and the ranks pressed up behind them. */
function crowdFor({ scene, model, start }: Mover): Blocker[] {
  const solid = scene.state.figures.filter((other) => other.id !== model.id && isSolid(other));
  const engaged = solid.filter(inMelee);
  return solid
    .filter(({ base }) => engaged.some((fighter) => distance(base, fighter.base) < 2.5))
    .map(({ base, side }) => ({
      base,
      clearance: Math.min(start.inner + (side === model.side ? 0.1 : REACH), gapToPoint(base, start) - 0.001),
    }));
}

/** The first move of a way to any of some points that goes round the melee; undefined if there is no melee, or no way. */
export function roundTheMelee(mover: Mover, goals: readonly Point[]): Move | undefined {
  if (goals.length === 0) return undefined;
  const crowd = crowdFor(mover);
  const free = goals.filter((goal) => !blockerOn(crowd, goal, goal));
  const path =
    crowd.length > 0 && free.length > 0 ? bypass(mover.planner, crowd, mover.start, free, LONGEST_BYPASS) : undefined;
  if (!path) return undefined;
  // Aiming at the first corner past this move's reach keeps the move on that way, and uses all of it.
  let along = 0;
  const aim = path.findIndex((point, leg) => {
    along += distance(path[leg - 1] ?? mover.start, point);
    return along >= mover.budget;
  });
  return moveToward(mover, path.at(aim) ?? mover.start);
}

const QUARTERS = [0, 90, 180, 270].map(headingOf);

/** Free places just outside the enemy's reach, from which to attack next turn. */
export function placesToAttackFrom(mover: Mover): Point[] {
  const { enemies, start } = mover;
  const points: Point[] = [];
  for (const { base } of enemies) {
    if (distance(start, base) >= LONGEST_BYPASS / 2) continue;
    for (const way of QUARTERS) {
      const point = offset(base, way, base.outer + start.outer + REACH + 0.2);
      if (distance(start, point) > 1 && unengagedPlace(mover, point)) points.push(point);
    }
  }
  return points;
}
