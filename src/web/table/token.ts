// A figure as the board draws it: its side's colour all round, and its troop's sign on a disc whose tint tells its part.

import { badge, bars, isMounted, saddle } from "../../drawing/emblems.ts";
import { baseShape, extentOf, figureToken, shields, turned } from "../../drawing/figure.ts";
import { element, INCH, INK, text } from "../../drawing/svg.ts";
import type { Piece } from "../../games/common/board.ts";
import { GLYPHS, type Glyph } from "../../games/common/glyphs.ts";
import type { Roster, Wording } from "../../games/common/wording.ts";
import { PRISONER } from "../../state/event.ts";
import { lookUp } from "../../text/words.ts";

export const SIDE_COLOURS = ["#d2342a", "#16327a"] as const;

/** Each part that a troop plays: its tint, and the signs that have it. The rank and file are white. */
export const PARTS: readonly { name: string; tint: string; glyphs: readonly Glyph[] }[] = [
  { name: "a leader", tint: "#ffd21f", glyphs: ["crown"] },
  { name: "a strong fighter", tint: "#ffb98a", glyphs: ["star", "helm", "swords", "club", "wings"] },
  { name: "a shooter", tint: "#a8ee9b", glyphs: ["bow", "crossbow", "sling"] },
  { name: "a caster or a helper", tint: "#e2c2ff", glyphs: ["eye", "cross", "note", "pot"] },
];

const BOLD = { "text-anchor": "middle", "font-weight": "bold" };
const MOST_PIPS = 4;

export function disc(radius: number, tint = "#fff"): string {
  return element("circle", { r: radius, fill: tint, stroke: INK, "stroke-width": 0.4 });
}

function sign(glyph: Glyph | undefined, letters: string, room: number): string {
  const tint = PARTS.find(({ glyphs }) => glyph && glyphs.includes(glyph))?.tint;
  const face = glyph
    ? element("path", {
        class: "glyph",
        d: GLYPHS[glyph],
        transform: `scale(${(room / 19).toFixed(2)})`,
        fill: "none",
        stroke: INK,
        "stroke-width": 1.5,
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
      })
    : text(letters, 0, room * 0.16, room * 0.44, { ...BOLD, fill: INK });
  return disc(room * 0.37, tint) + face;
}

function numberTag(number: string, room: number): string {
  const look = { ...BOLD, fill: "#fff", stroke: INK, "stroke-width": 1.6, "paint-order": "stroke" };
  return number && text(number, -room * 0.36, -room * 0.2, room * 0.36, look);
}

function woundPips(left: number, full: number, room: number): string {
  const look = { stroke: INK, "stroke-width": 0.6 };
  if (full > MOST_PIPS)
    return text(`${left}/${full}`, 0, room * 0.56, room * 0.3, {
      ...BOLD,
      ...look,
      fill: "#fff",
      "paint-order": "stroke",
    });
  const pips = Array.from({ length: full }, (_, index) =>
    element("circle", {
      class: index < left ? "wound-left" : "wound-lost",
      cx: (index - (full - 1) / 2) * room * 0.22,
      cy: room * 0.43,
      r: room * 0.09,
      fill: index < left ? "#fff" : INK,
    }),
  );
  return element("g", look, pips);
}

/** Round the origin. The base turns to `piece.facing`, and what is on it stays upright. */
export function boardToken(wording: Wording, roster: Roster, piece: Piece, letters: string): string {
  const entry = { ...roster[piece.id], base: piece.base };
  const { facing, wounds, conditions } = piece;
  if (entry.extra !== undefined) return figureToken(wording, entry, letters, piece);
  const { width, depth } = extentOf(entry.base);
  const mounted = isMounted(wording, roster, entry);
  const room = Math.min(width, depth, 1.7 * INCH) * (mounted ? 0.85 : 1);
  const shielded = conditions.find((condition) => lookUp(wording.conditions, condition)?.mark === "shields");
  const point = {
    class: "front",
    d: `M-5 ${-depth / 2}l5 -4.5l5 4.5z`,
    fill: "#fff",
    stroke: INK,
    "stroke-width": 0.6,
  };
  const [, stem, number = ""] = letters.match(/^(.*?)(\d+)?$/) ?? [];
  return [
    turned(facing, [
      baseShape(entry.base, { fill: SIDE_COLOURS[entry.side], stroke: INK, "stroke-width": 0.7 }),
      shielded ? shields(shielded, width, depth) : "width" in entry.base ? element("path", point) : "",
    ]),
    mounted ? saddle(width / 2 - 2.5) : "",
    sign(lookUp(wording.glyphs, entry.troop), stem, room),
    conditions.includes(PRISONER) ? bars(room) : "",
    numberTag(number, room),
    entry.wounds > 1 ? woundPips(wounds, entry.wounds, room) : "",
    badge(wording, conditions, room),
  ].join("");
}
