import { headingOf } from "../geometry/angle.ts";
import { distance, meanPoint, offset, type Point, roundPoint } from "../geometry/point.ts";
import { pick, type Random } from "../state/random.ts";
import type { Scenario } from "../state/scenario.ts";
import { OBSTACLE_KINDS, type Terrain } from "../table/table.ts";

const AREA_KINDS = ["woods", "woods", "rough", "field", "hill"] as const;
const TRIES = 60;
/** Enough for the widest base to pass between two pieces. */
const LEAST_GAP = 2.5;

/** A scenario on a new table. It keeps the pieces that its zones and scoring may need, and the rest are scattered. */
export function withNewTerrain(scenario: Scenario, random: Random): Scenario {
  const { table } = scenario;
  const kept = ["building", "platform", "stairs", ...(random.below(2) === 0 ? ["water", "ford", "bridge"] : [])];
  const terrain = table.terrain.filter(({ name, kind }) => name || kept.includes(kind));
  const mayBuild = terrain.every(({ kind }) => kind !== "building");
  const wanted = terrain.length + 2 + random.below(Math.round((table.width * table.depth) / 150));
  for (let tries = 0; tries < TRIES && terrain.length < wanted; tries++) {
    const radius = 2 + random.below(25) / 10;
    const along = (side: number): number => radius + ((side - 2 * radius) * random.below(1000)) / 1000;
    const centre = { x: along(table.width), y: along(table.depth) };
    if (terrain.every((piece) => gapTo(piece, centre) > radius + LEAST_GAP))
      terrain.push(pieceAt(centre, radius, mayBuild, random));
  }
  return { ...scenario, table: { ...table, terrain } };
}

function pieceAt(centre: Point, radius: number, mayBuild: boolean, random: Random): Terrain {
  const rotation = random.below(360);
  const corner = (bearing: number, share: number): Point =>
    roundPoint(offset(centre, headingOf((rotation + bearing) % 360), radius * share));
  if (random.below(3) === 0)
    return { kind: pick(random, OBSTACLE_KINDS), height: 1, line: [corner(0, 1), corner(180, 1)] };
  if (mayBuild && random.below(6) === 0)
    return { kind: "building", polygon: [305, 235, 125, 55].map((bearing) => corner(bearing, 1)), doors: [] };
  const polygon = [300, 240, 180, 120, 60, 0].map((bearing) => corner(bearing, 0.7 + random.below(30) / 100));
  const kind = pick(random, AREA_KINDS);
  return kind === "hill" ? { kind, polygon, height: 1 } : { kind, polygon };
}

/** From a point to the circle round a piece. */
function gapTo(piece: Terrain, point: Point): number {
  const corners = "line" in piece ? piece.line : piece.polygon;
  const middle = meanPoint(corners);
  return distance(middle, point) - Math.max(...corners.map((corner) => distance(middle, corner)));
}
