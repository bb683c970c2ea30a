// Ways to bring a feature into a small range.

/** How far one amount is ahead of another, from -1 to 1. `slack` keeps small amounts from counting for much. */
export function lead(own: number, theirs: number, slack: number): number {
  return (own - theirs) / (own + theirs + slack);
}

/** A sigmoid, from -1 to 1. */
export function squash(value: number): number {
  return value / Math.sqrt(1 + value * value);
}

/** A number held to between 0 and 1. */
export function clamp01(value: number): number {
  return Math.max(Math.min(value, 1), 0);
}
