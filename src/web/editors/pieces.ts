import { between, distance, type Point, roundPoint } from "../../geometry/point.ts";
import { nearestOnOutline } from "../../geometry/polygon.ts";
import { DOOR_WIDTH, FLAT_KINDS, OBSTACLE_KINDS, RAISED_KINDS, type Terrain } from "../../table/table.ts";

export const KINDS = [...FLAT_KINDS, ...RAISED_KINDS, "building", ...OBSTACLE_KINDS] as const;

/** Corners go on a grid of half inches, so that walls meet and files stay readable. */
export function snapped({ x, y }: Point): Point {
  return { x: Math.round(2 * x) / 2, y: Math.round(2 * y) / 2 };
}

function isOneOf<Kind extends string>(kinds: readonly Kind[], kind: string): kind is Kind {
  return kinds.some((one) => one === kind);
}

export function leastCorners(kind: string): number {
  return isOneOf(OBSTACLE_KINDS, kind) ? 2 : 3;
}

export function squareAt({ x, y }: Point, side: number): Point[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([east, north]) => ({ x: x + (east * side) / 2, y: y + (north * side) / 2 }));
}

export function withCorners(piece: Terrain, corners: readonly Point[]): Terrain {
  if ("line" in piece) return { ...piece, line: corners };
  if (piece.kind !== "building") return { ...piece, polygon: corners };
  return { ...piece, polygon: corners, doors: piece.doors.map((door) => roundPoint(nearestOnOutline(corners, door))) };
}

export function withDoorToggled(piece: Terrain, at: Point): Terrain {
  if (piece.kind !== "building") return piece;
  const door = roundPoint(nearestOnOutline(piece.polygon, at));
  const others = piece.doors.filter((other) => distance(other, door) > DOOR_WIDTH / 2);
  return { ...piece, doors: others.length < piece.doors.length ? others : [...others, door] };
}

/** A building begins with a door in its first wall. */
export function makePiece(kind: string, corners: readonly Point[]): Terrain {
  if (isOneOf(OBSTACLE_KINDS, kind)) return { kind, line: corners, height: 1 };
  if (isOneOf(RAISED_KINDS, kind)) return { kind, polygon: corners, height: kind === "hill" ? 1 : 3 };
  if (isOneOf(FLAT_KINDS, kind)) return { kind, polygon: corners };
  return { kind: "building", polygon: corners, doors: [between(corners[0], corners[1], 0.5)] };
}

export function cornersOf(piece: Terrain): readonly Point[] {
  return "line" in piece ? piece.line : piece.polygon;
}

/** Carries a whole piece, or one corner of it. Doors stay on the walls. */
export function carried(piece: Terrain, by: Point, corner?: number): Terrain {
  const shift = ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });
  const corners = cornersOf(piece).map((point, index) =>
    corner === undefined || corner === index ? shift(point) : point,
  );
  const isWhole = piece.kind === "building" && corner === undefined;
  return withCorners(isWhole ? { ...piece, doors: piece.doors.map(shift) } : piece, corners);
}
