import { boundsOf } from "../geometry/bounds.ts";
import { between, distance, type Point } from "../geometry/point.ts";
import { edgesOf, type Polygon } from "../geometry/polygon.ts";
import { type Segment, squaredDistanceToSegment } from "../geometry/segment.ts";
import { type Building, DOOR_WIDTH, HIGH, type Obstacle, type Patch, type Terrain } from "../table/table.ts";
import { inches } from "../text/words.ts";
import { type Attributes, element, pathThrough, tooltip } from "./svg.ts";
import { texture } from "./textures.ts";

/** From the ground up: a road covers what it crosses, and woods may grow on a hill. */
const LAYERS: readonly (readonly Terrain["kind"][])[] = [
  ["hill", "platform"],
  ["field", "rough"],
  ["woods"],
  ["water"],
  ["road"],
  ["ford"],
  ["bridge", "stairs"],
  ["building"],
  ["fence", "hedge", "wall"],
];

const RIMS: Readonly<Record<Patch["kind"], Attributes>> = {
  rough: { stroke: "#7f7653", "stroke-dasharray": "2 3" },
  field: { stroke: "#9c8436" },
  woods: { stroke: "#34532e", "stroke-width": 2 },
  water: { stroke: "#477c9f", "stroke-width": 1.5 },
  road: { stroke: "#b39c6e" },
  bridge: { stroke: "#54391b", "stroke-width": 2.5 },
  ford: { stroke: "#477c9f", "stroke-dasharray": "4 3" },
  stairs: { stroke: "#45423d", "stroke-width": 1.5 },
};

export function drawTerrain(terrain: readonly Terrain[]): string[] {
  const layerOf = ({ kind }: Terrain): number => LAYERS.findIndex((kinds) => kinds.includes(kind));
  const heightOf = (piece: Terrain): number => ("height" in piece ? piece.height : 0);
  return terrain
    .toSorted((a, b) => layerOf(a) - layerOf(b) || heightOf(a) - heightOf(b))
    .map((piece) =>
      element("g", { class: `terrain ${piece.kind}`, fill: "none", "stroke-linejoin": "round" }, [
        tooltip(describe(piece)),
        ...shapesOf(piece),
      ]),
    );
}

function describe(piece: Terrain): string {
  const kind = "height" in piece ? `${piece.kind}, ${inches(piece.height)} high` : piece.kind;
  return piece.name === undefined ? kind : `${piece.name}: ${kind}`;
}

function shapesOf(piece: Terrain): string[] {
  if ("line" in piece) return obstacleStrokes(piece).map((look) => path(pathThrough(piece.line), look));
  const outline = `${pathThrough(piece.polygon)}Z`;
  switch (piece.kind) {
    case "building":
      return [path(outline, { fill: texture("floor") }), ...wallsOf(piece).map(drawWall)];
    case "hill":
      // Hachures, as on a map.
      return [
        path(outline, { stroke: "#7d7440", "stroke-width": 11, "stroke-dasharray": "1.2 4" }),
        path(outline, { fill: piece.height > HIGH ? "#dfd9a0" : "#cdd195", stroke: "#7d7440", "stroke-width": 1.5 }),
      ];
    case "platform":
      return [path(outline, { fill: texture("platform"), stroke: "#3d3b37", "stroke-width": 3.5 })];
    default:
      return [path(outline, { fill: texture(piece.kind, runsEastWest(piece.polygon)), ...RIMS[piece.kind] })];
  }
}

function path(d: string, look: Attributes): string {
  return element("path", { d, ...look });
}

function runsEastWest(polygon: Polygon): boolean {
  const { west, east, south, north } = boundsOf(polygon);
  return east - west > north - south;
}

/** One that blocks sight is drawn heavier. */
function obstacleStrokes({ kind, height }: Obstacle): Attributes[] {
  const extra = height > HIGH ? 3 : 0;
  const stroke = (colour: string, width: number, dashes?: string, cap?: string): Attributes => ({
    stroke: colour,
    "stroke-width": width + extra,
    "stroke-dasharray": dashes,
    "stroke-linecap": cap,
  });
  if (kind === "fence") return [stroke("#6b4622", 1.8), stroke("#4d3015", 6, "2.5 9")];
  if (kind === "hedge") return [stroke("#27481f", 9, "0.1 6", "round"), stroke("#4f8a3c", 5.5, "0.1 6", "round")];
  return [stroke("#45423d", 6.5), stroke("#cfcbc2", 4, "7 1.5")];
}

function drawWall({ a, b }: Segment): string {
  return path(pathThrough([a, b]), { class: "side", stroke: "#4a2f17", "stroke-width": 4, "stroke-linecap": "round" });
}

/** What is left of a building's outline once each door is cut from the side nearest to it. */
function wallsOf({ polygon, doors }: Building): Segment[] {
  const sides = edgesOf(polygon);
  const away = (door: Point, { a, b }: Segment): number => squaredDistanceToSegment(door, a, b);
  const homes = doors.map((door) => sides.reduce((best, side) => (away(door, side) < away(door, best) ? side : best)));
  return sides.flatMap((side) => {
    const length = distance(side.a, side.b);
    const middles = doors.filter((_, index) => homes[index] === side).map((door) => distance(side.a, door));
    const cuts = middles.toSorted((a, b) => a - b).flatMap((at) => [at - DOOR_WIDTH / 2, at + DOOR_WIDTH / 2]);
    const ends = [0, ...cuts, length];
    const pointAt = (end: number): Point => between(side.a, side.b, ends[end] / length);
    return ends.flatMap((end, index) =>
      index % 2 === 0 && end < ends[index + 1] ? [{ a: pointAt(index), b: pointAt(index + 1) }] : [],
    );
  });
}
