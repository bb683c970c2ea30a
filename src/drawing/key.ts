import type { Point } from "../geometry/point.ts";
import { DOOR_WIDTH, type Table, type Terrain } from "../table/table.ts";
import { inches } from "../text/words.ts";
import { type Block, element, INCH, inColumns, paragraph, shifted, stacked } from "./svg.ts";
import { drawTerrain } from "./terrain.ts";
import { texture } from "./textures.ts";

/** A line of a key. The sample is drawn round the origin, on a swatch of grass. */
export interface KeyEntry {
  readonly sample: string;
  readonly words: string;
}

const SWATCH = { width: 60, height: 32 };
const SIZE = 13;

export function drawKey(heading: string, entries: readonly KeyEntry[], width: number, columnWidth: number): Block {
  if (entries.length === 0) return { markup: "", height: 0 };
  const columns = Math.max(Math.floor(width / columnWidth), 1);
  const pitch = width / columns;
  const cells = entries.map(({ sample, words }) => {
    const caption = paragraph(words, pitch - SWATCH.width - 16, SIZE);
    return {
      markup: [
        element("rect", { ...SWATCH, rx: 3, fill: texture("grass") }),
        shifted(SWATCH.width / 2, SWATCH.height / 2, [sample]),
        shifted(SWATCH.width + 8, Math.max((SWATCH.height - caption.height) / 2, 0), [caption.markup]),
      ].join(""),
      height: Math.max(SWATCH.height, caption.height),
    };
  });
  return stacked([paragraph(heading, width, 15, { "font-weight": "bold" }), inColumns(cells, columns, pitch, 6)], 6);
}

/** In inches, to fit a swatch. */
export const SAMPLE_LINE: readonly Point[] = [
  { x: -1.2, y: 0 },
  { x: 1.2, y: 0 },
];
const SAMPLE_PATCH: readonly Point[] = [
  { x: -1.2, y: -0.5 },
  { x: 1.2, y: -0.5 },
  { x: 1.2, y: 0.5 },
  { x: -1.2, y: 0.5 },
];

export function regionSample(colour: string): string {
  const box = { x: -1.3 * INCH, y: -0.55 * INCH, width: 2.6 * INCH, height: 1.1 * INCH };
  return element("rect", { ...box, fill: colour, "fill-opacity": 0.1, stroke: colour, "stroke-width": 2.5 });
}

/** One entry for each kind of terrain on a table. */
export function terrainEntries({ terrain }: Table): KeyEntry[] {
  const kinds = [...new Set(terrain.map(({ kind }) => kind))];
  return kinds.map((kind) => {
    const pieces = terrain.filter((piece) => piece.kind === kind);
    return { sample: drawTerrain([sampleOf(pieces[0])]).join(""), words: `${kind}${detailOf(pieces)}` };
  });
}

function sampleOf(piece: Terrain): Terrain {
  if ("line" in piece) return { ...piece, name: undefined, line: SAMPLE_LINE };
  const patch = { ...piece, name: undefined, polygon: SAMPLE_PATCH };
  return patch.kind === "building" ? { ...patch, doors: [{ x: 0, y: -0.5 }] } : patch;
}

function detailOf(pieces: readonly Terrain[]): string {
  if (pieces[0].kind === "building") return `; a gap is a ${inches(DOOR_WIDTH)} door`;
  const heights = pieces.flatMap((piece) => ("height" in piece ? [piece.height] : [])).sort((a, b) => a - b);
  const span = new Set([...heights.slice(0, 1), ...heights.slice(-1)].map(inches));
  return span.size === 0 ? "" : `, ${[...span].join(" to ")} high`;
}
