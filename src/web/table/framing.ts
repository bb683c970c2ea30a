// Which part of the table to show.

import { boundsOf } from "../../geometry/bounds.ts";
import type { Point } from "../../geometry/point.ts";
import type { Table } from "../../table/table.ts";

/** `scale` is in pixels an inch. */
export interface View {
  readonly centre: Point;
  readonly scale: number;
}

/** In pixels, along the table's own width and depth. */
export interface Room {
  readonly width: number;
  readonly depth: number;
}

/** What the view should follow. It moves only when the key changes. */
export interface Focus {
  readonly key: string;
  /** All that is worth seeing, and what must be seen if that will not fit. */
  readonly wide: readonly Point[];
  readonly near: readonly Point[];
}

/** The inches of floor shown round the table, where a figure can be dragged off it. */
const SURROUND = 1.5;
/** The inches shown round what is followed. */
const MARGIN = 2.5;
/** Below the first, signs cannot be told apart. Following never goes above the second. */
const SCALES = { legible: 14.5, close: 38, most: 120 };

function fitted(points: readonly Point[], margin: number, room: Room): View {
  const { west, east, south, north } = boundsOf(points);
  const scale = Math.min(room.width / (east - west + 2 * margin), room.depth / (north - south + 2 * margin));
  return { centre: { x: (west + east) / 2, y: (south + north) / 2 }, scale };
}

export function wholeView({ width, depth }: Table, room: Room): View {
  return fitted(
    [
      { x: 0, y: 0 },
      { x: width, y: depth },
    ],
    SURROUND,
    room,
  );
}

/** The nearest view that is no smaller than the whole table, and shows no more floor than it must. */
export function confined({ centre, scale: wanted }: View, table: Table, room: Room): View {
  const scale = Math.min(Math.max(wanted, wholeView(table, room).scale), SCALES.most);
  function within(at: number, length: number, pixels: number): number {
    const half = pixels / scale / 2 - SURROUND;
    return 2 * half >= length ? length / 2 : Math.min(Math.max(at, half), length - half);
  }
  return {
    scale,
    centre: { x: within(centre.x, table.width, room.width), y: within(centre.y, table.depth, room.depth) },
  };
}

function shows({ centre, scale }: View, room: Room, { x, y }: Point): boolean {
  return Math.abs(x - centre.x) + 1 <= room.width / scale / 2 && Math.abs(y - centre.y) + 1 <= room.depth / scale / 2;
}

/** A view that is good enough stays, so that the table does not swim. One that the player chose keeps its scale. */
export function following(now: View, { wide, near }: Focus, table: Table, room: Room, isChosen: boolean): View {
  if (wide.length === 0) return isChosen ? now : wholeView(table, room);
  const seen = (point: Point): boolean => shows(now, room, point);
  const closest = near.length > 0 ? near : wide;
  if (isChosen)
    return closest.some(seen) ? now : confined({ ...fitted(closest, MARGIN, room), scale: now.scale }, table, room);
  const wanted = fitted(wide, MARGIN, room).scale >= SCALES.legible ? wide : closest;
  const best = fitted(wanted, MARGIN, room);
  // A few figures alone tell nothing of where they are.
  const scale = Math.min(best.scale, wanted === wide ? SCALES.close : 1.7 * SCALES.legible);
  const next = confined({ ...best, scale }, table, room);
  return wanted.every(seen) && now.scale > 0.87 * next.scale ? now : next;
}
