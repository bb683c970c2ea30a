import { html } from "@remix-run/html-template";
import type { Point } from "../geometry/point.ts";
import { wrapped } from "../text/words.ts";

/** An attribute that is `undefined` is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Markup, and how much of the page it takes from the top down. */
export interface Block {
  readonly markup: string;
  readonly height: number;
}

export const INK = "#26211a";
export const PAPER = "#f7f2e4";
/** The paper round the edge of a page. */
const MARGIN = 24;

/** Drawing units to the inch. Text comes out badly in some viewers at the sizes that bare inches would need. */
export const INCH = 20;

/** What XML cannot hold even when escaped, and other control characters. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
export function escaped(text: string): string {
  return html`${text.replace(/[\t\n\r]/g, " ").replace(UNWRITABLE, "\ufffd")}`.toString();
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

/** The children are markup. Words go in by `text` or `tooltip`, which escape them. */
export function element(name: string, attributes: Attributes, children: readonly string[] = []): string {
  const written = Object.entries(attributes)
    .map(([key, value]) =>
      value === undefined ? "" : ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`,
    )
    .join("");
  return children.length === 0 ? `<${name}${written}/>` : `<${name}${written}>${children.join("")}</${name}>`;
}

export function text(words: string, x: number, y: number, size: number, attributes: Attributes = {}): string {
  return element("text", { x, y, "font-size": size, ...attributes }, [escaped(words)]);
}

export function tooltip(words: string): string {
  return element("title", {}, [escaped(words)]);
}

export function shifted(x: number, y: number, children: readonly string[], attributes: Attributes = {}): string {
  return element("g", { transform: `translate(${rounded(x)} ${rounded(y)})`, ...attributes }, children);
}

/** Where a place on the table is drawn: north is up, so the table lies above the origin. */
export function drawn({ x, y }: Point): Point {
  return { x: x * INCH, y: -y * INCH };
}

/** Things drawn round a place on the table. */
export function placedAt(place: Point, children: readonly string[], attributes?: Attributes): string {
  const { x, y } = drawn(place);
  return shifted(x, y, children, attributes);
}

/** Path data through places on the table. */
export function pathThrough(places: readonly Point[]): string {
  return `M${places
    .map(drawn)
    .map(({ x, y }) => `${rounded(x)} ${rounded(y)}`)
    .join("L")}`;
}

/** A generous guess, since the viewer chooses the font. */
export function textWidth(words: string, size: number): number {
  return [...words].reduce((sum, character) => sum + (character >= "\u1100" ? 1 : 0.54), 0) * size;
}

/** Text wrapped to a width, from the origin down. A word too long for a line is cut short. */
export function paragraph(words: string, width: number, size: number, attributes: Attributes = {}): Block {
  const lines = wrapped(words.replace(/\s/g, " "), width, (line) => textWidth(line, size));
  const leading = size * 1.35;
  return {
    markup: lines
      .map((line, row) => text(clipped(line, width, size), 0, size + row * leading, size, attributes))
      .join(""),
    height: lines.length * leading,
  };
}

export function clipped(words: string, width: number, size: number): string {
  const share = width / textWidth(words, size);
  const characters = [...words];
  return share >= 1 ? words : `${characters.slice(0, Math.max(characters.length * share - 1, 0)).join("")}…`;
}

/** Blocks one under another. Empty ones take no room. */
export function stacked(blocks: readonly Block[], gap: number): Block {
  const parts: string[] = [];
  let top = 0;
  for (const { markup, height } of blocks.filter((block) => block.height > 0)) {
    parts.push(shifted(0, top, [markup]));
    top += height + gap;
  }
  return { markup: parts.join("\n"), height: Math.max(top - gap, 0) };
}

/** Blocks in rows, each column `pitch` to the right of the last. */
export function inColumns(blocks: readonly Block[], columns: number, pitch: number, gap: number): Block {
  const rows = Array.from({ length: Math.ceil(blocks.length / columns) }, (_, row) => {
    const cells = blocks.slice(row * columns, (row + 1) * columns);
    return {
      markup: cells.map(({ markup }, column) => shifted(column * pitch, 0, [markup])).join("\n"),
      height: Math.max(...cells.map(({ height }) => height)),
    };
  });
  return stacked(rows, gap);
}

/** A whole file, which needs nothing from outside itself. `width` is the content's. */
export function page(title: string, width: number, definitions: readonly string[], content: Block): string {
  const size = { width: Math.ceil(width + 2 * MARGIN), height: Math.ceil(content.height + 2 * MARGIN) };
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    style: "max-width:100%;height:auto",
    role: "img",
    "font-family": "Helvetica, Arial, 'Liberation Sans', sans-serif",
    fill: INK,
  };
  return `${element("svg", root, [
    tooltip(title),
    element("defs", {}, definitions),
    element("rect", { ...size, fill: PAPER }),
    shifted(MARGIN, MARGIN, [content.markup]),
  ])}\n`;
}
