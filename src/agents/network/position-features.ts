import type { Side } from "../../state/side.ts";
import type { Tactics } from "../tactics.ts";
import type { Reading } from "../value/linear.ts";

/** Most of a reading's features are small, and a network learns best from those near 1. */
const SCALE = 2;

export function positionWidth({ weights }: Tactics): number {
  const rows = Object.values(weights);
  return rows.length + rows[0].length;
}

/** What the value network sees: a reading's leads, turned to one side's view, and then its blend. */
export function writePosition({ features, blend }: Reading, side: Side, into: Float32Array): void {
  const sign = side === 0 ? SCALE : -SCALE;
  let at = 0;
  for (const group of features) for (const name in group) into[at++] = sign * group[name];
  for (const share of blend) into[at++] = share;
}

/** What to multiply each feature by, to see the position from the other side. */
export function mirrorOf({ weights }: Tactics): number[] {
  const rows = Object.values(weights);
  return [...rows.map(() => -1), ...rows[0].map(() => 1)];
}
