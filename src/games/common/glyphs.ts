/** The signs that a game may give its troops. Each is an SVG path, drawn in strokes, in a box from -5 to 5. */
export const GLYPHS = {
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

export type Glyph = keyof typeof GLYPHS;
