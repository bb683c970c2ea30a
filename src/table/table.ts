import type { Point } from "../geometry/point.ts";
import type { Polygon } from "../geometry/polygon.ts";

/** A table as a scenario describes it. The origin is the south-west corner. */
export interface Table {
  /** West to east, in inches. */
  readonly width: number;
  /** South to north, in inches. */
  readonly depth: number;
  readonly terrain: readonly Terrain[];
}

export const FLAT_KINDS = ["rough", "field", "woods", "water", "road", "bridge", "ford", "stairs"] as const;
export const RAISED_KINDS = ["hill", "platform"] as const;
export const OBSTACLE_KINDS = ["fence", "hedge", "wall"] as const;

export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

interface Named {
  /** What a scenario's zones and places call this piece. */
  readonly name?: string;
}

export interface Patch extends Named {
  readonly kind: (typeof FLAT_KINDS)[number];
  readonly polygon: Polygon;
}

interface Rise extends Named {
  readonly kind: (typeof RAISED_KINDS)[number];
  readonly polygon: Polygon;
  readonly height: number;
}

export interface Obstacle extends Named {
  readonly kind: ObstacleKind;
  readonly line: readonly Point[];
  readonly height: number;
}

export interface Building extends Named {
  readonly kind: "building";
  readonly polygon: Polygon;
  /** The middle of each door, on a wall. */
  readonly doors: readonly Point[];
}

export type Terrain = Patch | Rise | Obstacle | Building;

export const DOOR_WIDTH = 2;

/** Walls and drops of more than this block sight and keep figures out of contact. */
export const HIGH = 2;

export const EDGES = ["south", "west", "north", "east"] as const;
export type Edge = (typeof EDGES)[number];

/** The facing of a figure with its back to an edge. */
export function facingFrom(edge: Edge): number {
  return EDGES.indexOf(edge) * 90;
}

export function oppositeEdge(edge: Edge): Edge {
  return EDGES[(EDGES.indexOf(edge) + 2) % 4];
}

/** How far inside an edge a point lies; negative beyond it. */
export function distanceFromEdge(table: Table, edge: Edge, point: Point): number {
  if (edge === "south") return point.y;
  if (edge === "west") return point.x;
  return edge === "north" ? table.depth - point.y : table.width - point.x;
}

/** Whether a point is on the table, at least `margin` from every edge. */
export function isOnTable(table: Table, point: Point, margin = 0): boolean {
  return point.x >= margin && point.y >= margin && point.x <= table.width - margin && point.y <= table.depth - margin;
}

export function centreOf(table: Table): Point {
  return { x: table.width / 2, y: table.depth / 2 };
}
