import { gap } from "../../../geometry/gap.ts";
import { distance, type Point } from "../../../geometry/point.ts";
import { figuresOf, inMelee, nearestTo } from "../../../rules/figures.ts";
import { placeToHold } from "../../../rules/goals.ts";
import { lyingMarkers } from "../../../rules/markers.ts";
import { rankedBy, tieBreak } from "../../../rules/ranking.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { distanceOutside, inRegion } from "../../../table/area.ts";
import type { Stride } from "../rules/action.ts";
import type { Figure, Scene } from "../rules/state.ts";
import { heldWithout } from "./holding.ts";
import { standOff } from "./menu/manoeuvres.ts";
import { type Mover, strideToward, walkingDistance } from "./menu/mover.ts";
import { enemyNearLoot } from "./raiding.ts";
import type { Style } from "./styles.ts";

/** Each friend already fighting an enemy makes it seem this much nearer. */
const PULL_OF_A_FIGHT = 1.5;

/** The hits a turn, in sixths, that a side's long-range missiles and spells can make. */
function firepower(scene: Scene, side: Side): number {
  let power = 0;
  for (const figure of figuresOf(scene, side)) {
    if (figure.profile.missileRange > 6) power += figure.profile.spells.length > 0 ? 4 : figure.profile.shooting;
  }
  return power;
}

/** The enemy to close with: the nearest by path, of those that it can get to. */
function quarryOf({ scene, figure, enemies }: Mover): Figure | undefined {
  const seeming = (enemy: Figure): number => tieBreak(enemy.base) - enemy.foes.length * PULL_OF_A_FIGHT;
  let best: Figure | undefined;
  let least = Infinity;
  for (const enemy of rankedBy(enemies, (other) => -distance(figure.base, other.base) - seeming(other))) {
    if (distance(figure.base, enemy.base) + seeming(enemy) >= least - 1.5) break;
    const cost = walkingDistance(scene, figure, enemy.base) + seeming(enemy);
    if (cost < least) {
      least = cost;
      best = enemy;
    }
  }
  return best;
}

/** The place that a fighter should go to instead of seeking out an enemy, if there is one. */
function postOf(mover: Mover, style: Style, enemy: Figure): Point | undefined {
  const { scene, figure } = mover;
  const { side } = figure;
  const outshot = (): boolean => firepower(scene, enemyOf(side)) > firepower(scene, side) + 3;
  if (scene.battle.takesLoot[enemyOf(side)] && !scene.battle.takesLoot[side]) {
    const [marker] = rankedBy(lyingMarkers(scene), (at) => -distance(enemy.base, at));
    const calm = marker && distance(enemy.base, marker) > style.leash;
    return calm && walkingDistance(scene, figure, marker) < Infinity ? marker : undefined;
  }
  const place = placeToHold(scene, side);
  if (!place) return undefined;
  const needed = !heldWithout(mover, place);
  const contested = distanceOutside(place, enemy.base) <= (needed && inRegion(place, figure.base) ? 0 : style.leash);
  return contested || (!needed && outshot()) ? undefined : place.heart;
}

/** How far a fighter may go without outrunning its side's main body. */
function pace({ scene, figure, budget }: Mover, style: Style, goal: Point): number {
  let cost = 0;
  let sum = 0;
  for (const friend of figuresOf(scene, figure.side)) {
    if (inMelee(friend)) return budget;
    if (friend.profile.missileRange > 0) continue;
    cost += friend.profile.cost;
    sum += friend.profile.cost * (distance(friend.base, goal) - (friend.moved ? 0 : friend.profile.move));
  }
  if (cost === 0) return budget;
  return Math.min(budget, Math.max(distance(figure.base, goal) - sum / cost + style.lead, budget / 3));
}

/** Near enough to a post to stay put. */
const AT_POST = 2.2;

/** A fighter's move when it has no charge to make. */
export function closeIn(mover: Mover, style: Style, nearest: Figure): Stride | undefined {
  const { scene, figure, enemies } = mover;
  const urgent = enemyNearLoot(mover);
  if (urgent) return strideToward(mover, urgent.base, urgent.base);
  const post = postOf(mover, style, nearest);
  if (post)
    return distance(figure.base, post) < AT_POST
      ? undefined
      : strideToward(mover, post, nearest.base, pace(mover, style, post));
  const quarry = quarryOf(mover);
  if (!quarry) return strideToward(mover, nearest.base, nearest.base);
  const quiet = style.patient && !enemies.some(inMelee) && !scene.battle.takesLoot[figure.side];
  if (quiet && firepower(scene, figure.side) > firepower(scene, enemyOf(figure.side)) + 3) {
    const threat = nearestTo(figure.base, enemies) ?? quarry;
    if (gap(figure.base, threat.base) > threat.profile.move && scene.state.turn <= 4) return standOff(mover, threat);
  }
  return strideToward(mover, quarry.base, quarry.base, pace(mover, style, quarry.base));
}
