import type { Pose } from "../geometry/base.ts";

export interface Placement extends Pose {
  readonly figure: number;
}
