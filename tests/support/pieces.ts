/** Terrain for staged games, as a scenario file would write it. */

/** A piece that runs right across the table, between two distances from the south edge. */
export function belt(kind: string, south: number, north: number, height?: number) {
  return { kind, rectangle: [0, south, 36, north - south], height };
}

/** A fence, hedge or wall that runs right across the table. */
export function across(kind: string, y: number, height = 1) {
  return {
    kind,
    height,
    line: [
      [0, y],
      [36, y],
    ],
  };
}

/** From (6, 12) to (14, 18), with a door from x = 9 to 11 in its south wall. */
export const HALL = { kind: "building", rectangle: [6, 12, 8, 6], doors: [[10, 12]] };
