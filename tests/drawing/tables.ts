import type { Point } from "../../src/geometry/point.ts";
import type { Scenario } from "../../src/state/scenario.ts";

export function points(...pairs: [number, number][]): Point[] {
  return pairs.map(([x, y]) => ({ x, y }));
}

export function box(west: number, south: number, east: number, north: number): Point[] {
  return points([west, south], [east, south], [east, north], [west, north]);
}

/** A table that is not square, with every kind of terrain, zone and scoring term. */
export const EVERYTHING: Scenario = {
  ruleset: "ravenfeast",
  name: "A bit of everything",
  description: "A river, a farm and a tower, with woods on the hill.",
  table: {
    width: 48,
    depth: 36,
    terrain: [
      { kind: "bridge", polygon: box(21, 24, 27, 27) },
      { kind: "road", polygon: box(0, 24.2, 48, 26.8) },
      { kind: "ford", polygon: box(22, 8, 26, 13) },
      { kind: "water", polygon: box(22, 0, 26, 36) },
      { kind: "woods", polygon: points([3, 12], [8, 11], [10, 15], [7, 18], [3, 17]) },
      { kind: "hill", name: "Barrow", polygon: points([5, 9], [13, 8], [18, 13], [16, 20], [7, 21]), height: 2 },
      { kind: "rough", polygon: points([12, 29], [18, 28], [20, 33], [14, 34]) },
      { kind: "field", polygon: box(29, 2, 38, 8) },
      { kind: "building", name: "Hall", polygon: box(32, 14, 40, 19), doors: points([36, 14], [40, 17]) },
      { kind: "building", polygon: box(41, 8, 45, 12), doors: points([41, 10]) },
      { kind: "platform", polygon: box(38, 29, 44, 34), height: 4 },
      { kind: "stairs", polygon: box(34, 30.5, 38, 32.5) },
      { kind: "fence", line: points([28.5, 1.5], [28.5, 8.5], [38, 8.5]), height: 1 },
      { kind: "hedge", line: points([2, 23], [14, 23]), height: 1.5 },
      { kind: "wall", line: points([28, 22.5], [36, 22.5]), height: 1 },
      { kind: "wall", line: points([3, 29], [9, 29], [9, 34]), height: 3 },
    ],
  },
  seats: [
    { role: "attacker", edge: "south", zone: { edge: "own", within: 6 }, winsAt: 2 },
    { role: "defender", edge: "north", zone: { terrain: "building", within: 4 } },
  ],
  turns: 10,
  options: {},
  markers: points([36, 16.5], [43, 10]),
  scoring: [
    { for: "kills", timesCost: 1 },
    { for: "holding", place: { around: { x: 12, y: 14 }, within: 4 }, points: 15, fromTurn: 3 },
    { for: "reaching", place: { polygon: box(26, 28, 48, 36) }, timesCost: 0.5, side: 0 },
    { for: "loot", points: 1, side: 0 },
  ],
};
