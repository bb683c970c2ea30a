import { rankedBy } from "../../arrays/ranking.ts";
import { headingOf } from "../../geometry/angle.ts";
import { type Base, type Pose, placed } from "../../geometry/base.ts";
import { distance, gridAround, type Point, rightOf } from "../../geometry/point.ts";
import { inRegion, type Region, whollyInRegion } from "../../table/area.ts";

export interface Placement extends Pose {
  readonly figure: number;
}

/** A figure to be set down, on a base that stands where its player would like it. */
export interface PreferredPlace {
  readonly figure: number;
  readonly base: Base;
}

/** Whether a figure may be set down on a base, beside those of its side that are already down. */
export type PlacementCheck = (figure: number, base: Base, taken: readonly Base[]) => boolean;

const STEP = 0.51;
export const ROW_STEP = 0.25;

/** Steps to the right and ahead of a preferred place, nearest first. */
const NEARBY: readonly Point[] = gridAround(16);

/** Sets each figure down as near its preferred place as it can, or else packs them all in. Undefined if the zone is too small. */
export function arrange(
  zone: Region,
  preferred: readonly PreferredPlace[],
  canPlace: PlacementCheck,
): Placement[] | undefined {
  return placeAll(zone, preferred, canPlace, nearby) ?? pack(zone, preferred, canPlace);
}

/** Fills the zone row by row, the largest bases first. */
export function pack(
  zone: Region,
  preferred: readonly PreferredPlace[],
  canPlace: PlacementCheck,
): Placement[] | undefined {
  const largestFirst = rankedBy(preferred, ({ base }) => base.outer);
  const rows = rowsOf(zone);
  // A place that was no use to one figure is no use to the next of its size, so each size goes through the rows once.
  const cursors = new Map<string, number>();
  return placeAll(zone, largestFirst, canPlace, function* (base) {
    const size = sizeOf(base);
    const fits = fitsOf(zone, base, rows.length);
    for (let index = cursors.get(size) ?? 0; index < rows.length; index++) {
      const place = rows[index];
      fits[index] ||= inRegion(zone, place) && whollyInRegion(zone, placed(base, place, base.facing)) ? 1 : -1;
      if (fits[index] < 0) continue;
      cursors.set(size, index);
      yield place;
    }
  });
}

const knownFits = new WeakMap<Region, Map<string, Int8Array>>();

/** For each place of a zone's rows, 1 or -1 once it is known whether a base lies wholly in the zone there. Every warband asks the same. */
function fitsOf(zone: Region, base: Base, places: number): Int8Array {
  const known = knownFits.get(zone) ?? new Map<string, Int8Array>();
  const key = `${sizeOf(base)} ${base.facing}`;
  const fits = known.get(key) ?? new Int8Array(places);
  knownFits.set(zone, known.set(key, fits));
  return fits;
}

/** Sets each figure down, in order, on the first of its places that is free. */
export function placeAll(
  zone: Region,
  preferred: readonly PreferredPlace[],
  canPlace: PlacementCheck,
  placesFor: (base: Base, figure: number) => Iterable<Point>,
): Placement[] | undefined {
  const taken: Base[] = [];
  for (const { figure, base: wanted } of preferred) {
    const before = taken.length;
    const isCovered = (place: Point): boolean =>
      taken.some((other) => distance(other, place) < other.inner + wanted.inner - 0.01);
    for (const place of placesFor(wanted, figure)) {
      if (isCovered(place) || !inRegion(zone, place)) continue;
      const base = placed(wanted, place, wanted.facing);
      if (!canPlace(figure, base, taken) || !whollyInRegion(zone, base)) continue;
      taken.push(base);
      break;
    }
    if (taken.length === before) return undefined;
  }
  return taken.map(({ x, y, facing }, index) => ({ figure: preferred[index].figure, x, y, facing }));
}

function* nearby(base: Base): Iterable<Point> {
  const ahead = headingOf(base.facing);
  const right = rightOf(ahead);
  for (const { x, y } of NEARBY) {
    yield { x: base.x + (x * right.x + y * ahead.x) * STEP, y: base.y + (x * right.y + y * ahead.y) * STEP };
  }
}

export function sizeOf({ halfWidth, halfDepth, rounding }: Base): string {
  return `${halfWidth} ${halfDepth} ${rounding}`;
}

/** A square grid of places that covers a zone. */
export function rowsOf(zone: Region): Point[] {
  const { west, east, south, north } = zone.bounds;
  const places: Point[] = [];
  const clip = (inches: number): number => Math.min(Math.max(inches, 0), 144);
  for (let y = clip(south - zone.margin); y <= clip(north + zone.margin); y += ROW_STEP) {
    for (let x = clip(west - zone.margin); x <= clip(east + zone.margin); x += ROW_STEP) places.push({ x, y });
  }
  return places;
}
