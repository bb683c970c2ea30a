import { GLYPHS, type Glyph } from "../games/common/glyphs.ts";
import { element } from "./svg.ts";

/** A troop's sign, `size` across, about a point. */
export function drawGlyph(glyph: Glyph, x: number, y: number, size: number, ink: string): string {
  return element("path", {
    class: "glyph",
    d: GLYPHS[glyph],
    transform: `translate(${x.toFixed(2)} ${y.toFixed(2)}) scale(${(size / 10).toFixed(2)})`,
    fill: "none",
    stroke: ink,
    "stroke-width": 1.4,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
}
