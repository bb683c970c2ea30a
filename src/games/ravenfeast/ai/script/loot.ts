import { bestBy } from "../../../../arrays/ranking.ts";
import { distance, type Point } from "../../../../geometry/point.ts";
import { homeOf } from "../../../../rules/edges.ts";
import { figuresOf, nearestTo } from "../../../../rules/figures.ts";
import { lyingMarkers, MARKER_RADIUS } from "../../../../rules/markers.ts";
import { NONE } from "../../../../state/game-state.ts";
import type { FigureMove } from "../../rules/action.ts";
import { mayTakeLoot } from "../../rules/loot.ts";
import type { Figure } from "../../rules/state.ts";
import { type Mover, moveToward, walkingDistance } from "../menu/mover.ts";

/** The marker that a figure should fetch: the nearest that it can get to and no friend is much better placed for. */
export function markerToFetch(mover: Mover): Point | undefined {
  const { scene, figure } = mover;
  if (!mayTakeLoot(scene, figure)) return undefined;
  const rivals = figuresOf(scene, figure.side).filter(
    (friend) => friend !== figure && friend.profile.infantry && mayTakeLoot(scene, friend),
  );
  return bestBy(lyingMarkers(scene), (at) => {
    const mine = distance(figure.base, at);
    const nearer = rivals.filter(({ base }) => distance(base, at) < mine).length;
    return nearer >= 2 ? -Infinity : -walkingDistance(scene, figure, at) - nearer * 6;
  });
}

/** A move that ends touching a marker, if one is within reach. */
export function moveOntoMarker(mover: Mover, marker: Point): FigureMove | undefined {
  const { scene, figure, budget } = mover;
  const reach = figure.base.inner + MARKER_RADIUS;
  if (distance(figure.base, marker) > budget + reach) return undefined;
  const move = moveToward(mover, marker, homeOf(scene, figure, 0));
  return move && distance(move.path[move.path.length - 1], marker) <= reach ? move : undefined;
}

export function carriers(figures: readonly Figure[]): Figure[] {
  return figures.filter(({ marker }) => marker !== NONE);
}

/** The enemy that matters most to the loot: a carrier of it, or the enemy nearest to a friend who carries it. */
export function enemyNearLoot({ scene, figure, enemies }: Mover): Figure | undefined {
  if (scene.state.markers.length === 0) return undefined;
  const enemyCarrier = nearestTo(figure.base, carriers(enemies));
  const ownCarrier = nearestTo(figure.base, carriers(figuresOf(scene, figure.side)));
  return enemyCarrier ?? (ownCarrier && nearestTo(ownCarrier.base, enemies));
}
