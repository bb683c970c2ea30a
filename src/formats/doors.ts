import { OVERLAP_TOLERANCE } from "../geometry/gap.ts";
import { distance, type Point, roundPoint } from "../geometry/point.ts";
import { edgesOf, nearestOnOutline, type Polygon } from "../geometry/polygon.ts";
import { squaredDistanceToSegment } from "../geometry/segment.ts";
import type { Part } from "../parsing/part.ts";
import { offTable, pointParts, pointText, readPoint } from "../parsing/shapes.ts";
import { DOOR_WIDTH, isOnTable, type Table } from "../table/table.ts";

const MAX_DOORS = 20;
/** Nobody can type a point exactly on a slanting wall, so a door this near is moved onto it. */
const SNAP = 0.25;

export function readDoors(list: Part, outline: Polygon, table: Table): Point[] {
  const parts = pointParts(list);
  if (parts.length > MAX_DOORS) list.fault(`a building has at most ${MAX_DOORS} doors`, "remove some");
  const doors: { at: Point; wall: number }[] = [];
  for (const part of parts.slice(0, MAX_DOORS)) {
    const door = readDoor(part, outline, table);
    if (!door) continue;
    const clash = doors.find(({ at, wall }) => wall === door.wall && isNearer(at, door.at, DOOR_WIDTH));
    if (clash) {
      const cause = `the doors at ${pointText(clash.at)} and ${pointText(door.at)} overlap`;
      part.fault(cause, `keep their middles ${DOOR_WIDTH}" apart`);
    }
    doors.push(door);
  }
  return doors.map(({ at }) => at);
}

function readDoor(part: Part, outline: Polygon, table: Table): { at: Point; wall: number } | undefined {
  const typed = readPoint(part);
  if (!typed) return undefined;
  const door = `the door at ${pointText(typed)}`;
  const onWall = roundPoint(nearestOnOutline(outline, typed));
  const miss = distance(typed, onWall);
  if (miss > SNAP) return part.fault(`${door} is not on a wall`, `the nearest wall is at ${pointText(onWall)}`);
  const at = miss > OVERLAP_TOLERANCE ? onWall : typed;
  if (!isOnTable(table, at)) return offTable(part, table, door);
  const walls = edgesOf(outline);
  const gaps = walls.map(({ a, b }) => squaredDistanceToSegment(at, a, b));
  const wall = gaps.indexOf(Math.min(...gaps));
  if ([walls[wall].a, walls[wall].b].some((corner) => isNearer(at, corner, DOOR_WIDTH / 2))) {
    const fix = `a door is ${DOOR_WIDTH}" wide, so keep its middle ${DOOR_WIDTH / 2}" from each corner`;
    return part.fault(`${door} is too near a corner to fit`, fix);
  }
  return { at, wall };
}

function isNearer(a: Point, b: Point, limit: number): boolean {
  return distance(a, b) < limit - OVERLAP_TOLERANCE;
}
