import type { Point } from "../../../geometry/point.ts";
import type { Scenario } from "../../../state/scenario.ts";
import type { Side } from "../../../state/side.ts";

export interface FeudalScenario extends Scenario {
  /** What the markers are worth, in dice of loot. The values are shuffled, and lie face down. */
  readonly markerValues?: readonly number[];
  /** Monks of one side, where they stand. */
  readonly monks?: { readonly side: Side; readonly at: readonly Point[] };
  /** The side that hides a captive in one of the buildings. */
  readonly captiveOf?: Side;
  /** The dice of loot that sides take home. They do not decide who wins. */
  readonly spoils?: readonly Spoil[];
}

export type Spoil =
  /** For the winner, or for the side that holds the captive at the end. */
  | { readonly for: "winning" | "captive"; readonly dice: number }
  /** Each marker that this side carries off gives its value. The side can then pick markers up. */
  | { readonly for: "markers"; readonly side: Side }
  | { readonly for: "markers-kept"; readonly side: Side; readonly atLeast: number; readonly dice: number };
