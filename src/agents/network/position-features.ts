import type { Side } from "../../state/side.ts";
import type { Tactics } from "../tactics.ts";
import { CONTEXT_FEATURES } from "../value/context.ts";
import { logOddsBy, type PositionFeatures, type Weights } from "../value/linear.ts";

/** Most of a position's features are small, and a network learns best from those near 1. */
const SCALE = 2;
const MOST_LOG_ODDS = 12;

/** The first feature times this is the hand-written log-odds, to which the value network adds its correction. */
export const LOG_ODDS_A_UNIT = 2;

export function positionWidth(tactics: Tactics): number {
  return mirrorOf(tactics).length;
}

/** What the value network sees: the hand-written value and its leads, turned to one side's view, and then the context. */
export function writePosition(weights: Weights, position: PositionFeatures, side: Side, into: Float32Array): void {
  const sign = side === 0 ? 1 : -1;
  let at = 0;
  into[at++] =
    (sign * Math.max(Math.min(logOddsBy(weights, position), MOST_LOG_ODDS), -MOST_LOG_ODDS)) / LOG_ODDS_A_UNIT;
  for (const group of position.features) for (const name in group) into[at++] = sign * SCALE * group[name];
  for (const share of position.blend) into[at++] = share;
  for (const share of position.context()) into[at++] = share;
}

/** What to multiply each feature by, to see the position from the other side. */
export function mirrorOf({ weights }: Tactics): number[] {
  const rows = Object.values(weights);
  return [-1, ...rows.map(() => -1), ...rows[0].map(() => 1), ...Array<number>(CONTEXT_FEATURES).fill(1)];
}
