import { bearing } from "../geometry/angle.ts";
import { between, distance, type Point } from "../geometry/point.ts";
import type { Attack, Trail } from "../play/frames.ts";
import type { Side } from "../state/side.ts";
import { LIVERIES } from "./figure.ts";
import { type Attributes, drawn, element, INK, pathThrough, placedAt } from "./svg.ts";

const DASHES = { plain: undefined, glowing: undefined, dashed: "6 4", dotted: "0.1 5" };
const SPELL_COLOUR = "#8a1fb0";
const GLOW_COLOUR = "#ff8a1e";

/** The way that a figure came, from a dot where it started. */
export function drawTrail({ line, points }: Pick<Trail, "line" | "points">, side: Side): string {
  const { colour, base } = LIVERIES[side];
  const path = { d: pathThrough(points), "stroke-dasharray": DASHES[line ?? "plain"] };
  const start = drawn(points[0]);
  const glow = { ...path, class: "charge", stroke: GLOW_COLOUR, "stroke-width": 9, opacity: 0.75 };
  return element("g", { class: "trail", fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" }, [
    line === "glowing" ? element("path", glow) : "",
    element("path", { ...path, stroke: colour, "stroke-width": side === 0 ? 3 : 2.2, opacity: 0.7 }),
    side === 0 ? element("path", { ...path, stroke: base, "stroke-width": 1.6 }) : "",
    element("circle", { cx: start.x, cy: start.y, r: 2.6, fill: base, stroke: colour }),
  ]);
}

/** A bold line with a head, over a white one so that it shows on any ground. `look` has its stroke. */
export function drawArrow(points: readonly Point[], look: Attributes): string {
  const [from, to] = points.slice(-2);
  const line = { d: pathThrough(points), fill: "none", "stroke-linejoin": "round" };
  const head = { d: "M0 -3l6 12h-12z", transform: `rotate(${bearing(from, to)})`, fill: look.stroke, stroke: "#fff" };
  return element("g", { class: "arrow" }, [
    element("path", { ...line, stroke: "#fff", "stroke-width": 5.5, opacity: 0.8 }),
    element("path", { ...line, "stroke-width": 3, ...look }),
    placedAt(to, [element("path", head)]),
  ]);
}

export function drawAttack(attack: Attack): string {
  return attack.kind === "blow" ? drawClash(between(attack.from, attack.to, 0.5)) : drawMissile(attack);
}

/** A shot or a spell as an arrow, whose head is filled if it wounded. */
function drawMissile({ kind, from, to, wounded }: Attack): string {
  const length = distance(from, to);
  const colour = kind === "shot" ? INK : SPELL_COLOUR;
  // It stops short of the target's middle, so as not to hide who that is.
  const tip = between(from, to, length > 1 ? 1 - 0.55 / length : 0.5);
  const start = between(from, to, length > 1.5 ? 0.5 / length : 0);
  return element("g", { class: kind, stroke: colour }, [
    element("path", {
      d: pathThrough([start, tip]),
      "stroke-width": kind === "shot" ? 0.8 : 1.8,
      "stroke-dasharray": kind === "shot" ? "4 2" : "7 2 2 2",
    }),
    placedAt(tip, [
      element("path", {
        d: "M0 0l3.2 8h-6.4z",
        transform: `rotate(${bearing(from, to)})`,
        fill: wounded ? colour : "#fff",
        "stroke-width": 0.8,
      }),
    ]),
  ]);
}

/** A spark between two figures that fought. */
function drawClash(at: Point): string {
  const star = "M0 -4.5l1.2 3.3l3.3 1.2l-3.3 1.2l-1.2 3.3l-1.2 -3.3l-3.3 -1.2l3.3 -1.2z";
  const spark = element("path", { d: star, fill: GLOW_COLOUR, stroke: INK, "stroke-width": 0.5 });
  return placedAt(at, [spark], { class: "clash" });
}
