import { type Attributes, element } from "./svg.ts";

/** Each kind of ground has a pattern as well as a colour, so that it can be told in grey. */
const TEXTURES = {
  grass: tile(60, 60, "#a9bd7e", [strokes("M8 14l1-3l2 3M38 25l1-3l2 3M20 48l1-3l2 3M51 54l1-3l2 3", "#96ac6b", 0.8)]),
  rough: tile(26, 22, "#b9ad83", [
    element("path", { d: "M3 8l2-4l4 1l1 4zM15 18l1-4l4-1l3 4l-3 2z", fill: "#8f876f", stroke: "#6d664f" }),
    strokes("M17 6l1-3l1 3l2-2M5 18h2M10 14h1", "#756c48", 1),
  ]),
  field: tile(8, 8, "#dcc775", [strokes("M-1 1l2-2M0 8l8-8M7 9l2-2", "#b69c47", 1.4)]),
  woods: tile(40, 36, "#648a50", [tree(10, 9, 8), tree(30, 12, 6.5), tree(19, 27, 8), tree(35, 29, 4)]),
  water: tile(32, 20, "#6fa5c6", [strokes("M2 6q3-3 6 0t6 0M18 16q3-3 6 0t6 0", "#cfe6f2", 1)]),
  ford: tile(18, 16, "#b4d3d8", [stone(4, 4), stone(13, 12)]),
  road: tile(22, 18, "#d8c39a", [strokes("M3 4h2M14 8h2M7 14h2", "#b39c6e", 1.2)]),
  bridge: tile(6, 6, "#b98d57", [strokes("M0 3h6", "#7b5830", 1)]),
  stairs: tile(6, 6, "#d5d1c8", [strokes("M0 3h6", "#5f5b54", 2)]),
  platform: tile(20, 20, "#bdb9b0", [strokes("M0 5h20M0 15h20M5 5v10M15 0v5M15 15v5", "#98948b", 0.8)]),
  floor: tile(30, 8, "#dcbf8f", [strokes("M0 4h30", "#c4a473", 0.8)]),
};

export type Texture = keyof typeof TEXTURES;

/** Planks and steps lie across the way that they are walked, so these also come turned a quarter. */
const TURNABLE: readonly string[] = ["bridge", "stairs"] satisfies Texture[];

export function texture(name: Texture, turned = false): string {
  return `url(#${name}${turned && TURNABLE.includes(name) ? "-turned" : ""})`;
}

export function textureDefinitions(): string[] {
  return Object.entries(TEXTURES).flatMap(([id, define]) =>
    TURNABLE.includes(id)
      ? [define({ id }), define({ id: `${id}-turned`, patternTransform: "rotate(90)" })]
      : [define({ id })],
  );
}

function tile(width: number, height: number, fill: string, marks: readonly string[]): (more: Attributes) => string {
  return (more) =>
    element("pattern", { ...more, width, height, patternUnits: "userSpaceOnUse" }, [
      element("rect", { width, height, fill }),
      ...marks,
    ]);
}

function strokes(d: string, stroke: string, width: number): string {
  return element("path", { d, fill: "none", stroke, "stroke-width": width });
}

function tree(cx: number, cy: number, r: number): string {
  return (
    element("circle", { cx, cy, r, fill: "#4b7440", stroke: "#3a5c33" }) +
    element("circle", { cx: cx - r / 4, cy: cy - r / 4, r: r / 2.2, fill: "#5f8a4d" })
  );
}

function stone(cx: number, cy: number): string {
  return element("ellipse", { cx, cy, rx: 3, ry: 2, fill: "#e6dfc8", stroke: "#8a9a98", "stroke-width": 0.7 });
}
