import type { Point } from "../../../geometry/point.ts";
import type { Placement } from "../../../rules/deployment/placement.ts";
import type { PickEdge } from "../../../rules/edges.ts";
import type { Spell } from "./data.ts";

/** One figure's move. */
export interface FigureMove {
  readonly figure: number;
  /** The waypoints after its start. Empty to turn on the spot. */
  readonly path: readonly Point[];
  readonly facing: number;
}

export interface Cast {
  readonly type: "cast";
  readonly spell: Spell;
  readonly target: number;
  /** Where a teleport sends the target. */
  readonly to?: Point;
}

export interface FormWall {
  readonly type: "form-wall";
  /** Both ranks. */
  readonly figures: readonly number[];
  /** Members that have yet to move may step into place as the wall is declared. */
  readonly strides: readonly FigureMove[];
}

export interface GroupChoice {
  readonly figure: number;
  /** The figure whose group it joins; itself, to stand alone. */
  readonly chief: number;
}

/** Every Ravenfeast action, under the topic of the decision that it answers. */
export type RavenfeastAction =
  // edge
  | PickEdge
  // deploy
  | { readonly type: "deploy"; readonly placements: readonly Placement[] }
  // order
  | { readonly type: "order"; readonly goFirst: boolean }
  // dissolve: names one member of each wall to break up
  | { readonly type: "dissolve"; readonly figures: readonly number[] }
  // move: for any figure of the side that has yet to move. A move out of melee is a withdrawal.
  | ({ readonly type: "move" } & FigureMove)
  | { readonly type: "hold"; readonly figure: number }
  | FormWall
  | ({ readonly type: "join-wall" } & FigureMove)
  // `figure` is any member; a negative distance is backward
  | { readonly type: "wall-move"; readonly figure: number; readonly distance: number }
  | { readonly type: "wall-about"; readonly figure: number }
  | { readonly type: "end-movement" }
  // groups: figures that are not named join the best group in reach
  | { readonly type: "groups"; readonly choices: readonly GroupChoice[] }
  // cast, shoot: for the decision's figure
  | Cast
  | { readonly type: "shoot"; readonly target: number }
  | { readonly type: "pass" }
  // spears
  | { readonly type: "spears"; readonly figures: readonly number[] }
  // strike: one target for each Attack, after turning to `face` if given
  | { readonly type: "strike"; readonly face?: number; readonly targets: readonly number[] };

export type ActionOf<Type extends RavenfeastAction["type"]> = Extract<RavenfeastAction, { type: Type }>;
