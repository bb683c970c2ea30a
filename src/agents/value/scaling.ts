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

/** The logistic function, within 0.001. It does without `exp`, whose last digit may differ between engines. */
export function logistic(logOdds: number): number {
  const size = Math.abs(logOdds) / 4;
  const root = 1 + size * (1 + size * (1 / 2 + size * (1 / 6 + size / 24)));
  const lesser = 1 / (1 + root * root * root * root);
  return logOdds < 0 ? lesser : 1 - lesser;
}
