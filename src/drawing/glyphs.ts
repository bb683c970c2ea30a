import { lookUp } from "../text/words.ts";
import { element } from "./svg.ts";

/** Each is drawn in strokes, in a box from -5 to 5. */
const GLYPHS = {
  crown: "M-4.5 3.5L-5 -3L-2.2 0L0 -4.5L2.2 0L5 -3L4.5 3.5z",
  star: "M0 -5L1.3 -1.6L5 -1.5L2.1 0.8L3.1 4.3L0 2.3L-3.1 4.3L-2.1 0.8L-5 -1.5L-1.3 -1.6z",
  helm: "M-3.5 4.5V-1a3.5 3.5 0 0 1 7 0V4.5zM-3.5 0H3.5M0 0V4.5",
  sword: "M0 5V-5M-2.8 2H2.8",
  swords: "M-4.5 4.5L4.5 -4.5M4.5 4.5L-4.5 -4.5M-4.2 1.2L-1.2 4.2M4.2 1.2L1.2 4.2",
  axe: "M-2 5V-5M-2 -3.5L3 -4.8Q4.6 -1.8 3 1.2L-2 -1",
  shield: "M-3.8 -4.2H3.8V0Q3.8 3.4 0 5Q-3.8 3.4 -3.8 0z",
  spear: "M0 5V-1M0 -5.2L1.8 -1.6L0 -0.4L-1.8 -1.6z",
  bow: "M-1.5 -5Q6 0 -1.5 5zM-5 0H5",
  crossbow: "M-5 -0.5Q0 -6.5 5 -0.5L0 1.5zM0 -5V5",
  sling: "M-3 -5L-1.5 1.5M3 -5L1.5 1.5M-2 3a2 2 0 1 0 4 0a2 2 0 1 0 -4 0",
  fork: "M0 5V-5M-3 -5V-2Q0 1.5 3 -2V-5",
  club: "M-4 4.5L0.5 -3.5A2.6 2.6 0 1 1 3.8 -0.2z",
  horseshoe: "M-4 4.5H-2.2C-6.5 -7 6.5 -7 2.2 4.5H4",
  wings: "M0 4Q-1 -2 -5 -4Q-5.5 2 0 4Q1 -2 5 -4Q5.5 2 0 4",
  eye: "M-5 0Q0 -5.5 5 0Q0 5.5 -5 0zM0 -0.8V0.8",
  cross: "M0 -4.5V4.5M-4.5 0H4.5",
  note: "M1 3V-5L4.5 -3M1 3a2 1.6 0 1 1 -0.1 -0.4",
  pot: "M-5 -1.5H5M-4 -1.5Q-4 4.5 0 4.5T4 -1.5M-3 -1.5Q0 -7 3 -1.5",
};

const TROOPS: Readonly<Record<keyof typeof GLYPHS, readonly string[]>> = {
  crown: ["jarl", "lord", "baron", "captain", "brother-commander"],
  star: ["champion", "weapons-master"],
  helm: ["huskarl", "knight", "brother-knight", "escorcheur"],
  sword: ["serjeant", "routier", "brother-serjeant"],
  swords: ["berserker"],
  axe: ["brigand"],
  shield: ["hirdman", "man-at-arms"],
  spear: ["bondi"],
  bow: ["archer", "bowman", "welsh-bowman"],
  crossbow: ["crossbowman"],
  sling: ["thrall"],
  fork: ["serf", "villain", "peasant"],
  club: ["troll"],
  horseshoe: ["rider", "mounted-serjeant"],
  wings: ["valkyrie"],
  eye: ["seer"],
  cross: ["healer", "bishops-envoy"],
  note: ["minstrel"],
  pot: ["camp-follower"],
};

const BY_TROOP: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(GLYPHS).flatMap(([name, path]) => TROOPS[name as keyof typeof GLYPHS].map((troop) => [troop, path])),
);

/** A stock troop's sign, `size` across, about a point. A troop of the player's own has none. */
export function glyphOf(troop: string, x: number, y: number, size: number, ink: string): string | undefined {
  const d = lookUp(BY_TROOP, troop);
  const look = {
    fill: "none",
    stroke: ink,
    "stroke-width": 1.4,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return (
    d &&
    element("path", {
      class: "glyph",
      d,
      transform: `translate(${x.toFixed(2)} ${y.toFixed(2)}) scale(${(size / 10).toFixed(2)})`,
      ...look,
    })
  );
}
