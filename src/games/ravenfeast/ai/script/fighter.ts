import { nearestByRoute } from "../../../../agents/manoeuvres.ts";
import { bestBy } from "../../../../arrays/ranking.ts";
import { gap } from "../../../../geometry/gap.ts";
import { distance, type Point } from "../../../../geometry/point.ts";
import { figuresOf, inMelee } from "../../../../rules/figures.ts";
import { placeToHold } from "../../../../rules/goals.ts";
import { lyingMarkers } from "../../../../rules/markers.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import { enemyOf, type Side } from "../../../../state/side.ts";
import { distanceOutside, inRegion } from "../../../../table/area.ts";
import type { FigureMove } from "../../rules/action.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { standOff } from "../menu/manoeuvres.ts";
import { type Mover, marchToward, walkingDistance } from "../menu/mover.ts";
import { squeezeIn } from "../menu/squeezing.ts";
import { enemyNearLoot } from "./loot.ts";
import { heldWithout } from "./objectives.ts";
import type { Style } from "./styles.ts";

/** Each friend already fighting an enemy makes it seem this much nearer. */
const NEARER_PER_FRIEND = 1.5;

/** The hits a turn, in sixths, that a side's long-range missiles and spells can make. */
function firepower(scene: Scene, side: Side): number {
  let power = 0;
  for (const figure of figuresOf(scene, side)) {
    if (figure.profile.missileRange > 6) power += figure.profile.spells.length > 0 ? 4 : figure.profile.shooting;
  }
  return power;
}

/** The enemy to close with: the nearest by path, of those that it can get to. */
function enemyToChase({ scene, figure, enemies }: Mover): Figure | undefined {
  const bias = ({ base, foes }: Figure): number => tieBreak(base) - foes.length * NEARER_PER_FRIEND;
  return nearestByRoute(figure.base, enemies, (to) => walkingDistance(scene, figure, to), bias, 1.5);
}

/** The place that a fighter should go to instead of seeking out an enemy, if there is one. */
function postOf(mover: Mover, style: Style, enemy: Figure): Point | undefined {
  const { scene, figure } = mover;
  const { side } = figure;
  const outshot = (): boolean => firepower(scene, enemyOf(side)) > firepower(scene, side) + 3;
  if (scene.battle.takesLoot[enemyOf(side)] && !scene.battle.takesLoot[side]) {
    const marker = bestBy(lyingMarkers(scene), (at) => -distance(enemy.base, at));
    const unthreatened = marker && distance(enemy.base, marker) > style.guardRadius;
    return unthreatened && walkingDistance(scene, figure, marker) < Infinity ? marker : undefined;
  }
  const place = placeToHold(scene, side);
  if (!place) return undefined;
  const away = distanceOutside(place, enemy.base);
  const isNear = away <= style.guardRadius;
  if (away === 0 || (isNear && !inRegion(place, figure.base))) return undefined;
  return (isNear || outshot()) && heldWithout(mover, place) ? undefined : place.centre;
}

/** How far a fighter may go without outrunning its side's main body. */
function maxAdvance({ scene, figure, budget }: Mover, style: Style, goal: Point): number {
  let cost = 0;
  let sum = 0;
  for (const friend of figuresOf(scene, figure.side)) {
    if (inMelee(friend)) return budget;
    if (friend.profile.missileRange > 0) continue;
    cost += friend.profile.cost;
    sum += friend.profile.cost * (distance(friend.base, goal) - (friend.moved ? 0 : friend.profile.move));
  }
  if (cost === 0) return budget;
  return Math.min(budget, Math.max(distance(figure.base, goal) - sum / cost + style.maxLead, budget / 3));
}

/** Near enough to a post to stay put. */
const AT_POST = 2.2;

/** A fighter's move when it has no charge to make. */
export function fighterMove(mover: Mover, style: Style, nearest: Figure): FigureMove | undefined {
  const { scene, figure, enemies } = mover;
  const urgent = enemyNearLoot(mover);
  if (urgent) return marchToward(mover, urgent.base, urgent.base);
  const post = postOf(mover, style, nearest);
  if (post)
    return distance(figure.base, post) < AT_POST
      ? undefined
      : marchToward(mover, post, nearest.base, maxAdvance(mover, style, post));
  const target = enemyToChase(mover);
  if (!target) return squeezeIn(mover, nearest) ?? marchToward(mover, nearest.base, nearest.base);
  const canWait = style.patient && !enemies.some(inMelee) && !scene.battle.takesLoot[figure.side];
  if (canWait && firepower(scene, figure.side) > firepower(scene, enemyOf(figure.side)) + 3) {
    if (gap(figure.base, nearest.base) > nearest.profile.move && scene.state.turn <= 4) return standOff(mover, nearest);
  }
  return (
    squeezeIn(mover, target) ?? marchToward(mover, target.base, target.base, maxAdvance(mover, style, target.base))
  );
}
