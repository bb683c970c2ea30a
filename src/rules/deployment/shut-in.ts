// Keeps a side from deploying on an island, or anywhere else that it could not leave.

import { rankedBy } from "../../arrays/ranking.ts";
import type { Base } from "../../geometry/base.ts";
import { distance, type Point, roundPoint } from "../../geometry/point.ts";
import type { Side } from "../../state/side.ts";
import { inRegion, type Region } from "../../table/area.ts";
import { routeBetween } from "../../table/route-map.ts";
import { blockOn, type Walker } from "../../table/walker.ts";
import type { CommonScene } from "../common.ts";
import { likelyBattleground } from "../goals.ts";
import { arrange, type Placement, type PlacementCheck, type PreferredPlace, placeAll, rowsOf } from "./placement.ts";

const PROBES_A_SIDE = 5;
const MOST_KNOWN = 10_000;

/** Whether terrain keeps a figure at a point both from the fighting and from all but a third of the table. */
export function isShutIn(scene: CommonScene, side: Side, walker: Walker, at: Point): boolean {
  const battleground = likelyBattleground(scene, side, at);
  return (
    blockOn(walker, at, battleground) !== undefined && isConfined(walker, at) && !routeBetween(walker, at, battleground)
  );
}

const confinements = new WeakMap<Walker, Map<number, boolean>>();

/** The answers are kept, since a side deploys on much the same places in every game. */
function isConfined(walker: Walker, at: Point): boolean {
  const known = confinements.get(walker) ?? new Map<number, boolean>();
  const key = Math.round(at.x * 1000) * 1e6 + Math.round(at.y * 1000);
  let confined = known.get(key);
  if (confined === undefined) {
    if (known.size === MOST_KNOWN) known.clear();
    confined = !reachesAThird(walker, roundPoint(at));
    confinements.set(walker, known.set(key, confined));
  }
  return confined;
}

function reachesAThird(walker: Walker, at: Point): boolean {
  const { width, depth } = walker.ground.table;
  let reached = 0;
  for (let probe = 0; probe < PROBES_A_SIDE ** 2; probe++) {
    const x = (((probe % PROBES_A_SIDE) + 0.5) * width) / PROBES_A_SIDE;
    const y = ((Math.floor(probe / PROBES_A_SIDE) + 0.5) * depth) / PROBES_A_SIDE;
    if (routeBetween(walker, at, { x, y }) && ++reached > PROBES_A_SIDE ** 2 / 3) return true;
  }
  return false;
}

/** As `arrange`, but whoever would be shut in takes the nearest place in the open, for as long as there are any. */
export function arrangeInOpen(
  scene: CommonScene,
  zone: Region,
  preferred: readonly PreferredPlace[],
  canPlace: PlacementCheck,
  walkerOf: (figure: number) => Walker,
): Placement[] | undefined {
  const isOpen = (figure: number, at: Point): boolean =>
    !isShutIn(scene, scene.state.figures[figure].side, walkerOf(figure), at);
  const usual = arrange(zone, preferred, canPlace);
  if (!usual || usual.every((place) => isOpen(place.figure, place))) return usual;
  const rows = rowsOf(zone).filter((place) => place.x % 0.5 === 0 && place.y % 0.5 === 0 && inRegion(zone, place));
  const places = rows.length > 0 ? rows : rowsOf(zone);
  // Those who are in the open already go first, and so keep their places.
  const wishes = rankedBy(usual, (place) => Number(isOpen(place.figure, place))).map((place) => ({
    figure: place.figure,
    base: {
      ...(preferred.find(({ figure }) => figure === place.figure) as PreferredPlace).base,
      x: place.x,
      y: place.y,
    },
  }));
  function* openFirst(base: Base, figure: number): Iterable<Point> {
    const nearest = [base, ...places.toSorted((a, b) => distance(base, a) - distance(base, b))];
    for (const place of nearest) if (isOpen(figure, place)) yield place;
    yield* nearest;
  }
  return placeAll(zone, wishes, canPlace, openFirst) ?? usual;
}
