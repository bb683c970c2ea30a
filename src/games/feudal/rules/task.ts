import type { Point } from "../../../geometry/point.ts";
import type { EndTurnTask, OverTask } from "../../../rules/common.ts";
import type { Side } from "../../../state/side.ts";
import type { Blow, Move } from "./action.ts";
import type { Purpose, Topic } from "./kinds.ts";
import type { DieTest, Hit } from "./roll-chains.ts";

/** Whether a model passes its next Pluck test without rolling, and how long that lasts. */
export type Heartened = "no" | "until-hills" | "until-used";

/** What follows a test, by how it went. */
export interface Branches {
  readonly pass?: readonly Task[];
  readonly fail?: readonly Task[];
  /** In place of `pass`, when the die reaches its `goal`. */
  readonly best?: readonly Task[];
}

/** One die that passes on `need` or more. Unless it is `luck`, it is the model's own roll, which Power can raise. */
export interface DieTask extends Branches {
  readonly kind: "die-test";
  readonly figure: number;
  readonly against?: number;
  readonly purpose: Purpose;
  readonly need: number;
  readonly goal?: number;
  readonly reroll?: boolean;
  readonly luck?: boolean;
}

type QuestionTopic = Extract<Topic, "counter-charge" | "fall" | "faith" | "flee" | "yield" | "ransom" | "escape">;

/** A yes-or-no decision. */
export interface Question {
  readonly kind: "question";
  readonly side: Side;
  readonly topic: QuestionTopic;
  readonly figure: number;
  readonly usual: boolean;
  readonly yes: readonly Task[];
  readonly no: readonly Task[];
}

export interface HitTask extends Omit<Hit, "arm"> {
  readonly kind: "hit";
  /** `NONE` for a fall that nobody caused. */
  readonly by: number;
  readonly target: number;
  readonly mount: boolean;
  /** The weapon, by its index among the striker's arms or, for a shot, his missiles. A fall has none. */
  readonly arm: number;
}

/** Some models that may act now, in the order that they are offered. */
export interface Activation<Kind extends "move" | "shoot"> {
  readonly kind: Kind;
  readonly side: Side;
  readonly order: readonly number[];
  /** The hero whose heroic action this is, or `NONE`. In Move they must end near him. */
  readonly caller: number;
  /** How many more of them may act. */
  readonly most: number;
}

/** A fight that has been rolled. */
export interface Victory {
  readonly winners: readonly number[];
  readonly losers: readonly number[];
  readonly hits: number;
}

type OfFigure<Kind extends string> = Kind extends string ? { readonly kind: Kind; readonly figure: number } : never;
type OfSide<Kind extends string> = Kind extends string ? { readonly kind: Kind; readonly side: Side } : never;
type OfHand<Kind extends string> = Kind extends string ? { readonly kind: Kind; readonly hand: number } : never;
type Bare<Kind extends string> = Kind extends string ? { readonly kind: Kind } : never;

export type Task =
  | EndTurnTask
  | Bare<"turn" | "end-phase" | "after-hills" | "rival-calls" | "heroic-actions" | "split" | "next-fight">
  | Bare<"set-out" | "compare" | "prisoners">
  | OfSide<"edge" | "deploy" | "arrive" | "hide" | "hills" | "begin-move" | "begin-shoot" | "inspire">
  | OfFigure<"preach" | "fall-prone" | "knock-out" | "wake" | "stand" | "stun" | "unhorse" | "get-on" | "get-up">
  | OfFigure<"gain-faith" | "curse" | "dash-roll" | "go-free" | "try-escape" | "weapon" | "tumble">
  | OfHand<"power" | "reroll" | "attack-dice" | "parry-die" | "reroll-one" | "extra-dice" | "confirm">
  | DieTask
  | Question
  | ({ readonly kind: "verdict" } & Branches)
  | ({ readonly kind: "pluck"; readonly figure: number; readonly purpose: Purpose } & Branches)
  | { readonly kind: "rerolling"; readonly hand: number; readonly die: number }
  | { readonly kind: "deal"; readonly marker: number; readonly values: readonly number[] }
  | { readonly kind: "roll-off"; readonly purpose: "deploy" | "drop"; readonly toBeat: number | null }
  | { readonly kind: "phase"; readonly phase: "move" | "shoot" | "fight" }
  | OverTask
  | { readonly kind: "heroic"; readonly side: Side; readonly copyOnly: boolean }
  | { readonly kind: "hearten"; readonly figure: number; readonly lasting: Heartened }
  | Activation<"move">
  | Activation<"shoot">
  | { readonly kind: "dash"; readonly figure: number; readonly inches: number }
  /** `crossed` barriers of the path are behind it. */
  | { readonly kind: "travel"; readonly move: Move; readonly crossed: number }
  /** The move ends along this path, which may be only the start of the one that was meant. */
  | { readonly kind: "arrive-at"; readonly move: Move; readonly path: readonly Point[] }
  | { readonly kind: "meet"; readonly charger: number; readonly target: number }
  | { readonly kind: "shot"; readonly figure: number; readonly target: number; readonly missile: number }
  | { readonly kind: "missile-hit"; readonly by: number; readonly target: number; readonly arm: number }
  | HitTask
  | { readonly kind: "concuss"; readonly by: number; readonly target: number; readonly test: DieTest }
  | { readonly kind: "faith"; readonly by: number; readonly target: number }
  | { readonly kind: "spend-faith"; readonly by: number; readonly target: number }
  | { readonly kind: "wound"; readonly by: number; readonly target: number }
  | { readonly kind: "thrown"; readonly figure: number; readonly by: number; readonly mountDead: boolean }
  | { readonly kind: "surrender"; readonly figure: number; readonly captor: number }
  | { readonly kind: "parley"; readonly models: readonly number[] }
  | { readonly kind: "fight"; readonly models: readonly number[] }
  | ({ readonly kind: "blows" } & Victory)
  | { readonly kind: "land-blows"; readonly blows: readonly ArmedBlow[]; readonly doubled: boolean }
  | ({ readonly kind: "push" } & Omit<Victory, "hits">)
  | { readonly kind: "fall"; readonly figure: number; readonly height: number; readonly by: number }
  | { readonly kind: "go-over"; readonly figure: number; readonly to: Point; readonly by: number }
  | { readonly kind: "follow-up"; readonly hero: number; readonly models: readonly number[] };

/** A blow with the weapon that deals it, by its index among the striker's arms. */
export interface ArmedBlow extends Blow {
  readonly arm: number;
}

export type TaskOf<Kind extends Task["kind"]> = Extract<Task, { kind: Kind }>;

/** The task that is at the head of the agenda while a decision on a topic is pending. */
export type TaskFor<T extends Topic> = T extends QuestionTopic
  ? Question
  : TaskOf<T extends "fights" ? "split" : Extract<T, Task["kind"]>>;
