import type { Piece } from "../games/common/board.ts";
import type { PlacedExtras } from "../games/common/file-format.ts";
import { extraWording, type Roster, type Wording } from "../games/common/wording.ts";
import type { BaseSize } from "../geometry/base.ts";
import type { Point } from "../geometry/point.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import { PRISONER } from "../state/event.ts";
import { type Both, COLOURS, type Side } from "../state/side.ts";
import { lookUp, spelledOut } from "../text/words.ts";
import { badge, bars, isMounted, isShown, saddle } from "./emblems.ts";
import { type Attributes, element, INCH, INK, placedAt, rounded, text, tooltip } from "./svg.ts";

/** One side is dark on light and the other light on dark, so they differ in grey too. */
export const LIVERIES: Both<{ readonly colour: string; readonly base: string; readonly ink: string }> = [
  { colour: "#b3261e", base: "#fff4ea", ink: "#8f1711" },
  { colour: "#1b3a78", base: "#1b3a78", ink: "#ffffff" },
];

const GOLD = "#f5c431";
const MOST_PIPS = 4;

/** What a base shows of a figure. By default it faces north, unhurt. */
interface Look extends Partial<Pick<Piece, "facing" | "wounds" | "conditions">> {
  readonly mounted?: boolean;
}

/** A figure where it stands. */
export function drawFigure(wording: Wording, piece: Piece, roster: Roster, letters: string): string {
  const entry = { ...roster[piece.id], base: piece.base };
  const token = figureToken(wording, entry, letters, { ...piece, mounted: isMounted(wording, roster, entry) });
  return placedAt(piece, [figureTooltip(wording, piece, roster), token], { class: "figure", "data-figure": piece.id });
}

export function figureTooltip(wording: Wording, piece: Piece, roster: Roster): string {
  const entry = { ...roster[piece.id], base: piece.base };
  const states = [
    `${piece.wounds} of ${entry.wounds} wounds left`,
    ...(isMounted(wording, roster, entry) ? ["mounted"] : []),
    ...piece.conditions.filter((condition) => isShown(wording, condition)).map(spelledOut),
  ];
  return tooltip(`${COLOURS[entry.side]} ${entry.name}: ${states.join(", ")}`);
}

/** A figure round the origin. The base turns; what is written on it stays upright. */
export function figureToken(
  wording: Wording,
  entry: Pick<RosterEntry, "side" | "base" | "wounds" | "extra">,
  letters: string,
  { facing = 0, wounds = entry.wounds, conditions = [], mounted }: Look = {},
): string {
  const { colour, base, ink } = LIVERIES[entry.side];
  const { width, depth } = extentOf(entry.base);
  const extra = extraWording(wording, entry);
  if (extra) {
    const rim = { fill: extra.fill, stroke: extra.isNeutral ? INK : base, "stroke-width": 1.6 };
    return [baseShape(entry.base, rim), element("path", extra.sign), badge(wording, conditions, width)].join("");
  }
  const room = Math.min(width, depth, 1.6 * INCH) * (mounted ? 0.8 : 1);
  // A round base has no facing.
  const front = "diameter" in entry.base ? "" : frontEdge(width, depth, entry.side);
  const shielded = conditions.find((condition) => lookUp(wording.conditions, condition)?.mark === "shields");
  return [
    turned(facing, [
      baseShape(entry.base, { fill: base, stroke: entry.side === 0 ? colour : "#8fa6d6" }),
      shielded ? shields(shielded, width, depth) : front,
    ]),
    mounted ? saddle(width / 2) : "",
    conditions.includes(PRISONER) ? bars(room) : "",
    inscription(letters, room, entry.wounds > 1, ink),
    entry.wounds > 1 ? woundPips(wounds, entry.wounds, room, ink) : "",
    badge(wording, conditions, room),
  ].join("");
}

/** `raised` leaves room for wounds below. */
function inscription(letters: string, room: number, raised: boolean, ink: string): string {
  const style = { "text-anchor": "middle", "font-weight": "bold", fill: ink };
  const size = room * (letters.length > 2 ? 1.15 / letters.length : 0.48);
  return text(letters, 0, size * (raised ? 0.15 : 0.36), size, style);
}

/** A figure of no warband, on a 1" base. */
export function extraToken(wording: Wording, extra: string, side: Side): string {
  return figureToken(wording, { side, base: { diameter: 1 }, wounds: 1, extra }, "");
}

/** The figures and markers that a scenario itself sets out. */
export function drawSetOut(wording: Wording, extras: readonly PlacedExtras[], markers: readonly Point[]): string[] {
  return [
    ...extras.flatMap(({ extra, side, at }) => at.map((place) => placedAt(place, [extraToken(wording, extra, side)]))),
    ...markers.map((place) => placedAt(place, [lootToken()])),
  ];
}

/** Where a figure fell: its base, faded and crossed out. */
export function fallenToken(facing: number, entry: Pick<RosterEntry, "side" | "base">, letters: string): string {
  const { colour, base, ink } = LIVERIES[entry.side];
  const { width, depth } = extentOf(entry.base);
  const cross = `M${-width / 2} ${-depth / 2}l${width} ${depth}m0 ${-depth}l${-width} ${depth}`;
  return [
    turned(facing, [
      baseShape(entry.base, { fill: base, stroke: colour, "stroke-dasharray": "2 2", "fill-opacity": 0.5 }),
      element("path", { d: cross, stroke: INK, "stroke-width": 1.2, opacity: 0.55 }),
    ]),
    text(letters, 0, 2.5, 7, { "text-anchor": "middle", "font-weight": "bold", fill: ink }),
  ].join("");
}

/** The small mark left by one that fell in an earlier turn. */
export function graveToken({ side }: Pick<RosterEntry, "side">): string {
  const cross = { d: "M-3.5 -3.5l7 7m0 -7l-7 7", "stroke-linecap": "round" };
  return element("g", { opacity: 0.7 }, [
    element("path", { ...cross, stroke: LIVERIES[side].colour, "stroke-width": 2.8 }),
    element("path", { ...cross, stroke: LIVERIES[side].base, "stroke-width": 1.4 }),
  ]);
}

export function lootToken(): string {
  return element("path", { class: "loot", d: "M0 -7l7 7l-7 7l-7 -7z", fill: GOLD, stroke: INK, "stroke-width": 1.2 });
}

export function extentOf(base: BaseSize): { width: number; depth: number } {
  const { width, depth } = "diameter" in base ? { width: base.diameter, depth: base.diameter } : base;
  return { width: width * INCH, depth: depth * INCH };
}

export function turned(facing: number, children: readonly string[]): string {
  return element("g", { transform: `rotate(${rounded(facing)})` }, children);
}

export function baseShape(base: BaseSize, look: Attributes): string {
  const { width, depth } = extentOf(base);
  if ("diameter" in base) return element("circle", { class: "base", r: width / 2, ...look });
  return element("rect", { class: "base", x: -width / 2, y: -depth / 2, width, height: depth, ...look });
}

/** A band along the front, with a point. It is shallow, to stay clear of the letters however the base is turned. */
function frontEdge(width: number, depth: number, side: Side): string {
  const edge = -depth / 2;
  const d = `M${-width / 2} ${edge}H-3.5L0 ${edge - 3.2}L3.5 ${edge}H${width / 2}v2H${-width / 2}z`;
  return element("path", { class: "front", d, fill: LIVERIES[side].ink, stroke: INK, "stroke-width": 0.4 });
}

export function shields(condition: string, width: number, depth: number): string {
  const bar = { x: -width / 2, y: -depth / 2 - 1, width, height: 4.5 };
  return element("g", { class: condition, fill: GOLD, stroke: INK, "stroke-width": 0.7 }, [
    element("rect", bar),
    element("circle", { cy: bar.y + bar.height / 2, r: 3 }),
  ]);
}

function woundPips(left: number, full: number, room: number, ink: string): string {
  if (full > MOST_PIPS)
    return text(`${left}/${full}`, 0, room * 0.4, room * 0.28, { "text-anchor": "middle", fill: ink });
  const pips = Array.from({ length: full }, (_, index) =>
    element("circle", {
      class: index < left ? "wound-left" : "wound-lost",
      cx: (index - (full - 1) / 2) * room * 0.2,
      cy: room * 0.23,
      r: room * 0.07,
      fill: index < left ? ink : "none",
    }),
  );
  return element("g", { stroke: ink, "stroke-width": 0.5 }, pips);
}
