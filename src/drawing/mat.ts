import { mixText } from "../state/random.ts";
import type { Table } from "../table/table.ts";
import { type Block, element, INCH, INK, pathThrough, rounded, shifted, text } from "./svg.ts";
import { drawTerrain } from "./terrain.ts";
import { texture, textureDefinitions } from "./textures.ts";

/** Room to the left of a table for its ruler, below it for the other, and to its right for the north arrow. */
const LEFT = 28;
const BELOW = 22;
const RIGHT = 26;
const ABOVE = 6;

/** Below this many pixels to the inch a base is a speck, so a big table makes a big picture. */
const LEAST_SCALE = 10;
const MOST_SCALE = 48;

/** A table with its terrain and rulers, defined once however many times it is shown. */
export interface Mat {
  readonly width: number;
  /** Drawing units to one pixel of the page, for labels that must stay readable on a big table. */
  readonly pixel: number;
  readonly definitions: readonly string[];
  /** The table with things on it. What is `clipped` stops at its edge; what is `loose` may overhang. */
  show(clipped: readonly string[], loose: readonly string[]): Block;
}

/** `size` is the pixels wanted for the table's longer side, and `markings` is drawn on every copy of it. */
export function makeMat(table: Table, size: number, markings: readonly string[] = []): Mat {
  const scale = Math.min(Math.max(size / Math.max(table.width, table.depth), LEAST_SCALE), MOST_SCALE);
  const cloth = tableRect(table);
  const ground = [...drawGround(table), ...markings];
  const id = idFor("table", ground.join(""));
  const zoom = `scale(${Math.round((scale / INCH) * 1e5) / 1e5})`;
  const clip = { "clip-path": `url(#${id}-edge)` };
  const south = ABOVE + table.depth * scale;
  return {
    width: LEFT + table.width * scale + RIGHT,
    pixel: INCH / scale,
    definitions: [
      ...textureDefinitions(),
      element("clipPath", { id: `${id}-edge` }, [element("rect", cloth)]),
      element("g", { id }, [element("g", { transform: zoom }, [element("g", clip, ground)]), ...border(table, scale)]),
    ],
    show: (clipped, loose) => ({
      markup: shifted(LEFT, south, [
        element("use", { "xlink:href": `#${id}` }),
        element("g", { transform: zoom }, [element("g", clip, clipped), ...loose]),
      ]),
      height: south + BELOW,
    }),
  };
}

export function tableRect({ width, depth }: Table): { x: number; y: number; width: number; height: number } {
  return { x: 0, y: -depth * INCH, width: width * INCH, height: depth * INCH };
}

export function drawGround(table: Table): string[] {
  return [element("rect", { ...tableRect(table), fill: texture("grass") }), ...drawTerrain(table.terrain), grid(table)];
}

/** An id that follows from the content, so that pictures set in one web page do not borrow each other's parts. */
export function idFor(kind: string, content: string): string {
  return `${kind}-${(mixText(0, content) >>> 0).toString(36)}`;
}

function marksAlong(length: number, step: number): number[] {
  return Array.from({ length: Math.floor(length / step) + 1 }, (_, index) => index * step);
}

function grid({ width, depth }: Table): string {
  const lines = [
    ...marksAlong(width, 6).map((x) => pathThrough([0, depth].map((y) => ({ x, y })))),
    ...marksAlong(depth, 6).map((y) => pathThrough([0, width].map((x) => ({ x, y })))),
  ];
  return element("path", { d: lines.join(""), stroke: INK, "stroke-width": 0.6, opacity: 0.14 });
}

/** The table's rim, a ruler along the south and west edges, and the north arrow, all in pixels. */
function border({ width, depth }: Table, scale: number): string[] {
  const tick = (inch: number): number => (inch % 6 === 0 ? 7 : 3.5);
  const ticks = [
    ...marksAlong(width, 1).map((x) => `M${rounded(x * scale)} 0v${tick(x)}`),
    ...marksAlong(depth, 1).map((y) => `M0 ${rounded(-y * scale)}h${-tick(y)}`),
  ];
  const rim = { x: 0, y: -depth * scale, width: width * scale, height: depth * scale };
  return [
    element("rect", { ...rim, fill: "none", stroke: "#4a3a24", "stroke-width": 2 }),
    element("path", { d: ticks.join(""), stroke: INK, "stroke-width": 0.8 }),
    ...marksAlong(width, 6).map((x) => text(`${x}"`, x * scale, 18, 10, { "text-anchor": "middle" })),
    ...marksAlong(depth, 6)
      .slice(1)
      .map((y) => text(`${y}"`, -9, 3.5 - y * scale, 10, { "text-anchor": "end" })),
    shifted(rim.width + 14, rim.y, [
      text("N", 0, 10, 12, { "text-anchor": "middle", "font-weight": "bold" }),
      element("path", { d: "M0 13l6 22l-6-5l-6 5z" }),
    ]),
  ];
}
