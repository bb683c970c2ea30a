import type { Point } from "../geometry/point.ts";
import { MAX_TABLE_SIDE } from "../parsing/limits.ts";
import type { Part } from "../parsing/part.ts";
import { quoted } from "../parsing/problem.ts";
import {
  checkOutline,
  chooseKey,
  EXTENT,
  makePoint,
  OUTLINE_KEYS,
  offTable,
  pointText,
  readAngle,
  readCircle,
  readCorners,
  readPoint,
  type TypedTable,
} from "../parsing/shapes.ts";
import { matchWord } from "../parsing/spelling.ts";
import { length } from "../parsing/values.ts";
import type { Area } from "../table/area.ts";
import { EDGES, isOnTable, type Table } from "../table/table.ts";
import { kindCalled } from "./terrain-words.ts";

const FORMS = ["edge", "around", "terrain", ...OUTLINE_KEYS] as const;
const MARGIN = length(0, 2 * MAX_TABLE_SIDE);
const MAX_AREA_CORNERS = 200;
const MAX_PARTS = 10;

export const USUAL_ZONE = { edge: "own", within: 6 } as const;

export function readArea(part: Part, ground: TypedTable): Area | undefined {
  if (part.tree.kind !== "list") return readOneArea(part, ground);
  const items = part.items();
  if (items.length === 0 || items.length > MAX_PARTS)
    return part.fault(`${part.label} needs 1 to ${MAX_PARTS} parts`, "list each as an area");
  if (items.length === 1) return readOneArea(items[0], ground);
  const parts = items.map((item) => {
    const area = readOneArea(item.required("remove the empty part"), ground);
    if (area && "terrain" in area && area.within > 0)
      item.fault("terrain cannot have a within in an area of several parts", "use a circle or a rectangle round it");
    return area;
  });
  return parts.every((each) => each !== undefined) ? { parts } : undefined;
}

function readOneArea(part: Part, ground: TypedTable): Area | undefined {
  if (!part.given) return undefined;
  const fix = "write it like { edge: own, within: 6 }, { around: [18, 18], within: 6 } or { terrain: hill }";
  if (part.tree.kind !== "map") return part.unfit(fix);
  const fields = part.fields([...FORMS, "within", "angle"]);
  const form = chooseKey(fields, FORMS);
  if (form === undefined) return part.fault(`${part.label} does not say where it is`, fix);
  const shape = fields[form];
  const angle = readAngle(fields.angle, form);
  if (form === "edge") {
    const edge = shape.word(["own", ...EDGES], "edge");
    const within = fields.within.read(EXTENT) ?? USUAL_ZONE.within;
    return edge && { edge, within };
  }
  if (form === "terrain") {
    const terrain = readTerrainName(shape, ground);
    const within = fields.within.read(MARGIN) ?? 0;
    return terrain === undefined ? undefined : { terrain, within };
  }
  if (form === "around") {
    const within = fields.within.required("say how far the area reaches from its point").read(EXTENT);
    return circleOn(ground.table, shape, readPoint(shape), within);
  }
  if (fields.within.given) fields.within.fault(`within does not go with a ${form}`, "remove it");
  if (form === "circle") {
    const circle = readCircle(shape);
    return circleOn(ground.table, shape, circle?.centre, circle?.radius);
  }
  const polygon = readCorners(form, shape, angle);
  if (polygon && polygon.length > MAX_AREA_CORNERS) {
    return shape.fault(`${part.label} has too many corners`, `an area has at most ${MAX_AREA_CORNERS}`);
  }
  return polygon && checkOutline(shape, polygon, ground.table) ? { polygon } : undefined;
}

export function makeArea(area: Area): unknown {
  if ("parts" in area) return area.parts.map(makeArea);
  if ("polygon" in area) return { polygon: area.polygon.map(makePoint) };
  return "around" in area ? { around: makePoint(area.around), within: area.within } : { ...area };
}

function circleOn(table: Table, part: Part, around: Point | undefined, within: number | undefined): Area | undefined {
  if (around && !isOnTable(table, around)) return offTable(part, table, `the centre at ${pointText(around)}`);
  return around && within !== undefined ? { around, within } : undefined;
}

/** The name or kind as the terrain itself has it. */
function readTerrainName(part: Part, { table, complete }: TypedTable): string | undefined {
  const namesOf = (pieces: Table["terrain"]): string[] => [
    ...new Set(pieces.flatMap(({ name, kind }) => (name === undefined ? [kind] : [name, kind]))),
  ];
  const known = namesOf(table.terrain.filter((piece) => "polygon" in piece));
  const typed = part.text ?? "";
  const found = matchWord(typed, known) ?? known.find((name) => name === kindCalled(typed));
  if (found !== undefined || !complete) return found;
  if (matchWord(typed, namesOf(table.terrain))) {
    return part.fault(`${quoted(typed)} is a line, not an area`, "use a rectangle or a polygon along it");
  }
  if (known.length === 0) return part.fault(`the table has no terrain called ${quoted(typed)}`, "add it under terrain");
  return part.word(known, "terrain");
}
