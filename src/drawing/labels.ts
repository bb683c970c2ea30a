import type { Point } from "../geometry/point.ts";
import type { Table } from "../table/table.ts";
import { clipped, drawn, element, INCH, INK, PAPER, text, textWidth } from "./svg.ts";

export interface Label {
  readonly words: string;
  readonly at: Point;
  readonly fill?: string;
  readonly ink?: string;
}

const SIZE = 12;
const LONGEST = 220;
/** Rows to try, from a label's own place, before giving it up. */
const ROW_OFFSETS = [0, 1, -1, 2, -2];

/** Tags on the table, kept inside its edges and off the markers and one another. The earlier ones choose first. */
export function drawLabels(labels: readonly Label[], markers: readonly Point[], table: Table, pixel: number): string[] {
  const size = SIZE * pixel;
  const height = size * 1.45;
  const taken = markers.map((marker) => ({ ...drawn(marker), width: INCH }));
  return labels.flatMap(({ words, at, fill = PAPER, ink = INK }) => {
    const shown = clipped(words, LONGEST * pixel, size);
    const width = textWidth(shown, size) + size;
    const x = Math.max(Math.min(drawn(at).x, table.width * INCH - width / 2), width / 2);
    const y = ROW_OFFSETS.map((rows) => drawn(at).y + rows * height * 1.15)
      .map((row) => Math.max(Math.min(row, -height / 2), height / 2 - table.depth * INCH))
      .find((row) =>
        taken.every((other) => Math.abs(other.y - row) >= height || Math.abs(other.x - x) >= (other.width + width) / 2),
      );
    if (y === undefined) return [];
    taken.push({ x, y, width });
    return [
      element("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: size / 4, fill, opacity: 0.88 }),
      text(shown, x, y + size * 0.35, size, { "text-anchor": "middle", fill: ink }),
    ];
  });
}
