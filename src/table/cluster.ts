import { type Bounds, boundsOf } from "../geometry/bounds.ts";
import type { Barrier } from "./barrier.ts";

/** Some barriers of one piece, in a box that rules them all out at once. */
export interface Cluster {
  readonly bounds: Bounds;
  readonly barriers: readonly Barrier[];
}

const LARGEST_CLUSTER = 10;

/** The barriers stay in their order, so the first to be met in a search is the same as without clusters. */
export function clustersOf(barriers: readonly Barrier[]): Cluster[] {
  const runs: Barrier[][] = [];
  for (const barrier of barriers) {
    const run = runs.at(-1);
    if (run && run[0].piece === barrier.piece && run.length < LARGEST_CLUSTER) run.push(barrier);
    else runs.push([barrier]);
  }
  return runs.map((run) => ({ bounds: boundsOf(run.flatMap(({ a, b }) => [a, b])), barriers: run }));
}
