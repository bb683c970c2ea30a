import type { Point } from "../geometry/point.ts";
import type { Edge } from "../table/table.ts";
import type { Side } from "./side.ts";

/** Where the middle of one figure's base starts. */
export interface Post extends Point {
  /** Its place in its warband, from 0. */
  readonly figure: number;
  /** Left out, it has its back to its side's edge. A round base has none. */
  readonly facing?: number;
  /** A rider that starts without his mount. */
  readonly onFoot?: boolean;
}

/** How a warband sets up. It may leave some of its figures to the script. */
export interface Deployment {
  readonly seat: Side;
  /** The side's own edge, which it picks if the scenario lets it. */
  readonly edge: Edge;
  readonly posts: readonly Post[];
}
