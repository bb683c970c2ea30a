import { between, directionTo, distance, offset, type Point, plainPoint, rightOf } from "../geometry/point.ts";
import { edgesOf } from "../geometry/polygon.ts";
import type { PolygonIndex } from "../geometry/polygon-index.ts";
import { legsOf, nearestOnSegment, type Segment, squaredDistanceToSegment } from "../geometry/segment.ts";
import { heightAt, isWet, type Surface, type TerrainShape } from "./surface.ts";
import { type Building, DOOR_WIDTH, type ObstacleKind, type Table } from "./table.ts";

/** A line that hinders movement: an obstacle, a building's wall or door, the water's edge, or a sheer drop. */
export interface Barrier extends Segment {
  readonly kind: ObstacleKind | "building" | "door" | "shore" | "drop";
  readonly height: number;
  /** The index of the piece of terrain that it belongs to; -1 for shores and drops, which pieces make together. */
  readonly piece: number;
}

export function barriersOf(table: Table, surface: Surface): Barrier[] {
  const drawn = table.terrain.flatMap((piece, index) => {
    if ("line" in piece) return legsOf(piece.line).map((leg) => barrier(leg, piece.kind, piece.height, index));
    return piece.kind === "building" ? wallsAndDoors(piece, index) : [];
  });
  return [...drawn, ...shores(surface), ...drops(surface)].filter(({ a, b }) => distance(a, b) > 1e-6);
}

function barrier({ a, b }: Segment, kind: Barrier["kind"], height: number, piece: number): Barrier {
  return { a: plainPoint(a), b: plainPoint(b), kind, height, piece };
}

function wallsAndDoors(building: Building, piece: number): Barrier[] {
  const walls = edgesOf(building.polygon);
  const wallOf = (door: Point): Segment =>
    walls.reduce((best, wall) =>
      squaredDistanceToSegment(door, wall.a, wall.b) < squaredDistanceToSegment(door, best.a, best.b) ? wall : best,
    );
  return walls.flatMap((wall) => {
    const length = distance(wall.a, wall.b);
    const at = (inches: number): Point => between(wall.a, wall.b, inches / length);
    const middles = building.doors
      .filter((door) => wallOf(door) === wall)
      .map((door) => distance(wall.a, nearestOnSegment(door, wall.a, wall.b)))
      .sort((a, b) => a - b);
    const parts: Barrier[] = [];
    let done = 0;
    for (const middle of middles) {
      const opens = Math.max(middle - DOOR_WIDTH / 2, done);
      const closes = Math.min(middle + DOOR_WIDTH / 2, length);
      parts.push(barrier({ a: at(done), b: at(opens) }, "building", Infinity, piece));
      parts.push(barrier({ a: at(opens), b: at(closes) }, "door", 0, piece));
      done = closes;
    }
    return [...parts, barrier({ a: at(done), b: wall.b }, "building", Infinity, piece)];
  });
}

interface Border extends Segment {
  readonly left: Point;
  readonly right: Point;
}

/** The shapes' outlines, cut wherever they meet, each stretch with a point just to either side of it. */
function borders(...kinds: PolygonIndex<TerrainShape>[]): Border[] {
  const aside = 0.005;
  return kinds
    .flatMap(({ all }) => all)
    .flatMap((shape) => edgesOf(shape.polygon))
    .flatMap((edge) => {
      // Shapes that only share a border never cross it, so each edge is also cut where its two neighbours are.
      const across = rightOf(directionTo(edge.a, edge.b));
      const cuts = [0, 1];
      for (const shift of [-aside, aside]) {
        for (const kind of kinds) kind.cutsOf(offset(edge.a, across, shift), offset(edge.b, across, shift), cuts);
      }
      const length = distance(edge.a, edge.b);
      const inner = cuts.filter((cut, index) => (cut - cuts[index - 1]) * length > 0.05 && (1 - cut) * length > 0.05);
      return legsOf([edge.a, ...inner.map((cut) => between(edge.a, edge.b, cut)), edge.b]).map(({ a, b }) => {
        const middle = between(a, b, 0.5);
        return { a, b, left: offset(middle, across, -aside), right: offset(middle, across, aside) };
      });
    });
}

function shores(surface: Surface): Barrier[] {
  if (surface.water.all.length === 0) return [];
  return borders(surface.water, surface.paved, surface.fords)
    .filter(({ left, right }) => isWet(surface, left) !== isWet(surface, right))
    .map((border) => barrier(border, "shore", 0, -1));
}

function drops(surface: Surface): Barrier[] {
  const { platforms, stairs } = surface;
  return borders(platforms, stairs)
    .filter(({ left, right }) => !stairs.has(left) && !stairs.has(right))
    .filter(({ left, right }) => (platforms.at(left)?.height ?? 0) !== (platforms.at(right)?.height ?? 0))
    .map((border) =>
      barrier(border, "drop", Math.abs(heightAt(surface, border.left) - heightAt(surface, border.right)), -1),
    )
    .filter((drop) => drop.height > 0);
}

export function isObstacle({ kind }: Barrier): boolean {
  return kind === "fence" || kind === "hedge" || kind === "wall";
}
