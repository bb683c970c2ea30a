import { nearestByRoute } from "../../../agents/manoeuvres.ts";
import { gap } from "../../../geometry/gap.ts";
import { distance, type Point } from "../../../geometry/point.ts";
import { figuresOf, inMelee } from "../../../rules/figures.ts";
import { placeToHold } from "../../../rules/goals.ts";
import { termsFor } from "../../../rules/scoring.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { distanceOutside, inRegion, type Region } from "../../../table/area.ts";
import type { Move } from "../rules/action.ts";
import { couchesLance } from "../rules/charge.ts";
import { isMarksman, isMounted, isReady } from "../rules/models.ts";
import { paceOf } from "../rules/move-rules.ts";
import type { Model, Scene } from "../rules/state.ts";
import { roundTheMelee } from "./menu/crowds.ts";
import { closeTo } from "./menu/manoeuvres.ts";
import { type Mover, marchToward, moverFor, routeLength } from "./menu/mover.ts";
import type { Style } from "./styles.ts";

/** From this turn on nobody waits, so that a game is not left to the turn limit. */
const LAST_WAIT = 8;

/** Each friend already fighting an enemy makes it seem this much nearer, up to the two that it takes to crowd it. */
const INCHES_PER_FRIEND = 1.5;

/** How many models it keeps in a place that scores for being held. */
const GARRISON = 3;

function firepower(scene: Scene, side: Side): number {
  return figuresOf(scene, side).filter(isMarksman).length;
}

/** The enemy to close with: the nearest by path, of those that it can get to. */
function enemyToApproach(mover: Mover): Model | undefined {
  const bias = ({ foes, base }: Model): number =>
    tieBreak(base) + (foes.length > 2 ? 2 : -foes.length) * INCHES_PER_FRIEND;
  return nearestByRoute(mover.start, mover.enemies, (to) => routeLength(mover, to), bias, 3);
}

/** How far a fighter may go without outrunning its side's foot. */
function pace({ scene, model, budget }: Mover, style: Style, goal: Point): number {
  let count = 0;
  let sum = 0;
  for (const friend of figuresOf(scene, model.side)) {
    if (inMelee(friend)) return budget;
    if (isMarksman(friend) || isMounted(friend) || !isReady(friend)) continue;
    count++;
    sum += distance(friend.base, goal) - (friend.moved ? 0 : paceOf(scene, friend));
  }
  return count === 0 ? budget : Math.min(budget, Math.max(distance(model.base, goal) - sum / count + style.lead, 2.5));
}

function isWaiting({ scene, model, enemies }: Mover, style: Style, nearest: Model): boolean {
  const { turn } = scene.state;
  const place = placeToHold(scene, model.side);
  const isPosted =
    place !== undefined && inRegion(place, model.base) && distanceOutside(place, nearest.base) > style.leash;
  if (turn >= LAST_WAIT || (turn > style.patience && !isPosted) || enemies.some(inMelee)) return false;
  const shootingLead = firepower(scene, model.side) - firepower(scene, enemyOf(model.side));
  if (turn <= style.patience && shootingLead >= 2 && gap(model.base, nearest.base) < 18) return true;
  return isPosted && shootingLead >= -1;
}

/** The place that a model is wanted in, to hold it for its side. */
function postFor({ scene, model, enemies }: Mover): Region | undefined {
  const place = termsFor(scene, model.side, "holding").length > 0 ? placeToHold(scene, model.side) : undefined;
  if (!place || enemies.some(({ base }) => inRegion(place, base))) return undefined;
  const holders = figuresOf(scene, model.side).filter((friend) => friend !== model && inRegion(place, friend.base));
  return holders.length < GARRISON && (inRegion(place, model.base) || !enemies.some(inMelee)) ? place : undefined;
}

/** A fighter's move when it has no attack to make. */
export function advance(mover: Mover, style: Style, nearest: Model): Move | undefined {
  const { scene, model, budget, enemies } = mover;
  const post = postFor(mover);
  if (post) return inRegion(post, model.base) ? undefined : marchToward(mover, post.centre);
  if (isWaiting(mover, style, nearest)) return undefined;
  const target = enemyToApproach(mover);
  if (!target) {
    // Only those on foot can follow an enemy indoors.
    const near = isMounted(model) && gap(model.base, nearest.base) < 6;
    return marchToward(near ? moverFor(scene, model, true) : mover, nearest.base);
  }
  const most = pace(mover, style, target.base);
  const apart = gap(model.base, target.base);
  if (couchesLance(model) && !enemies.some(inMelee) && apart > budget + 1 && apart - most < budget - 1) {
    return closeTo(mover, target, budget - 1);
  }
  const isBehindMelee = apart < 2 * budget && enemies.some(inMelee);
  return (isBehindMelee ? roundTheMelee(mover) : undefined) ?? marchToward(mover, target.base, most);
}
