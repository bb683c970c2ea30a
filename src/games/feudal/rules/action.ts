import type { Point } from "../../../geometry/point.ts";
import type { PickEdge } from "../../../rules/edges.ts";

export interface Post extends Point {
  readonly figure: number;
  /** A hero may start without his mount. */
  readonly onFoot?: boolean;
}

export interface Move {
  readonly type: "move";
  readonly figure: number;
  /** The waypoints after its start. A model on the ground stands up first, and may give none. */
  readonly path: readonly Point[];
  /** It gets off its mount before it sets out, and leaves the mount there. */
  readonly dismount?: boolean;
  /** It ends touching its own loose mount, and tries to get on. */
  readonly mount?: boolean;
  /** The enemy that it charges with its lance. */
  readonly charge?: number;
  /** Enemies within 1" of its end that it chooses to fight: the fallen and monks, or for the camp follower anyone. */
  readonly engage?: readonly number[];
}

/** One Hit: whose die it is, whom it strikes, and whether it is aimed at that model's mount. */
export interface Blow {
  readonly by: number;
  readonly target: number;
  readonly mount: boolean;
}

/** Every feudal action, under the topic of the decision that it answers. */
export type FeudalAction =
  // edge
  | PickEdge
  // deploy, arrive
  | { readonly type: "deploy"; readonly placements: readonly Post[] }
  // hide: an index among the table's buildings
  | { readonly type: "hide"; readonly building: number }
  // flee, counter-charge, faith, yield, ransom, fall, escape
  | { readonly type: "answer"; readonly yes: boolean }
  // heroic: the heroes that call a heroic action for this phase, and a minstrel that plays his march
  | { readonly type: "heroic"; readonly figures: readonly number[]; readonly tune?: number }
  // move, dash
  | Move
  // move, dash, shoot
  | { readonly type: "hold"; readonly figure: number }
  // move, shoot: the rest of those who could act now do not
  | { readonly type: "done" }
  // preach: a curse on `target`, or with none a blessing on friends
  | { readonly type: "preach"; readonly target?: number }
  // shoot
  | { readonly type: "shoot"; readonly figure: number; readonly target: number; readonly weapon: string }
  | { readonly type: "dash"; readonly figure: number }
  // fights: each fight's models, in the order that they are fought
  | { readonly type: "fights"; readonly fights: readonly (readonly number[])[] }
  // weapon
  | { readonly type: "weapon"; readonly weapon: string }
  // reroll: the index of a die; left out, none
  | { readonly type: "reroll"; readonly die?: number }
  // power: the points put on each die
  | { readonly type: "power"; readonly raises: readonly number[] }
  // blows
  | { readonly type: "blows"; readonly blows: readonly Blow[] }
  // push
  | { readonly type: "push"; readonly figures: readonly number[] };

export type ActionOf<Type extends FeudalAction["type"]> = Extract<FeudalAction, { type: Type }>;
