import type { Point } from "../../../geometry/point.ts";
import type { SegmentIndex } from "../../../geometry/segment-index.ts";
import type * as field from "../../../rules/common.ts";
import type * as procedure from "../../../rules/procedure.ts";
import type { Situations } from "../../../rules/situations.ts";
import type * as draft from "../../../rules/state-draft.ts";
import type { Pending } from "../../../state/game-state.ts";
import type { Both } from "../../../state/side.ts";
import type { Barrier } from "../../../table/barrier.ts";
import type { Changes } from "./abilities/effects.ts";
import type { ActionOf, FeudalAction } from "./action.ts";
import type { FeudalData } from "./data.ts";
import type { Advantages } from "./fight-roll.ts";
import type { Purpose, Topic } from "./kinds.ts";
import type { Mobility } from "./mobility.ts";
import type { Profile } from "./profile.ts";
import type { FeudalScenario } from "./scenario.ts";
import type { Heartened, Task, TaskOf } from "./task.ts";

/** What scoring needs to know of a model. */
export interface ScoredModel extends field.CommonFigure {
  /** Those who guard it as a prisoner. Empty for a free model. */
  readonly guards: readonly number[];
  /** The camp follower, until she attacks. */
  readonly peaceful: boolean;
  /** It left the table with loot or a prisoner, or to score. */
  readonly leftWithPrize: boolean;
}

/** What stays the same through a game. Ids run through both warbands, then the mounts, the monks and the captive. */
export interface Battle extends field.CommonBattle<ScoredModel> {
  readonly scenario: FeudalScenario;
  readonly data: FeudalData;
  readonly profiles: readonly Profile[];
  /** By id. A rider uses his mount's. */
  readonly mobility: readonly Mobility[];
  /** Each warrior's own mount, or `NONE`. */
  readonly mounts: readonly number[];
  readonly monks: readonly number[];
  /** Her id, or `NONE`. */
  readonly captive: number;
  /** The buildings that she could be hidden in, by index: those with a door. */
  readonly hideouts: readonly number[];
  /** Those whom a side may attack: the other warband, and its monks. */
  readonly opponents: Both<readonly number[]>;
  readonly lifeIsCheap: Both<boolean>;
  /** The barriers that are crossed by a roll. */
  readonly hurdles: SegmentIndex<Barrier>;
  readonly situations: Situations<Scene, Model, Changes> | undefined;
}

/** A warrior, mount, monk or captive. A mount is in `reserve` while it is ridden. */
export interface Model extends ScoredModel {
  readonly profile: Profile;
  /** The mount that it is riding, or `NONE`. */
  readonly mount: number;
  readonly stance: "standing" | "prone" | "unconscious";
  readonly power: number;
  readonly faith: number;
  readonly pluck: number;
  readonly heartened: Heartened;
  /** What it can do only once, and has done. */
  readonly used: readonly ("pluck-reroll" | "tune" | "yield")[];

  // These last for a turn.
  /** The share of its move that it has spent, standing up included. */
  readonly spent: number;
  /** It has gone somewhere. Standing up is not that. */
  readonly walked: boolean;
  /** It has made its move, or given it up. */
  readonly moved: boolean;
  /** It has had its turn in Shoot. */
  readonly shot: boolean;
  readonly shotAt: boolean;
  readonly wasEngaged: boolean;
  /** Unhorsed, it does nothing more this turn. */
  readonly stunned: boolean;
  /** The Strength that its charge adds. */
  readonly charge: number;
  /** How it came to be engaged this turn: it `joined` a fight, or `started` one that no other enemy has joined. */
  readonly onset: Advantages["onset"];
  readonly fought: boolean;
}

export interface Marker extends field.Marker {
  /** The dice of loot that it is worth. A view shows `NONE` until it is carried off. */
  readonly value: number;
}

export interface Banner {
  /** `NONE` while it lies on the ground, at `at`. */
  readonly bearer: number;
  readonly at: Point;
}

export interface Captive {
  /** Where she was hidden. The rescuers' view shows `NONE` until she is found. */
  readonly building: number;
  /** The buildings that rescuers have been in. */
  readonly searched: readonly number[];
  /** The rescuer that holds her, or `NONE` while the abductors do. */
  readonly holder: number;
}

/** Dice that have been rolled, and may yet be re-rolled or raised. */
export interface Hand {
  readonly figure: number;
  readonly purpose: Purpose | "fight";
  readonly dice: readonly number[];
  /** What each die needs. Empty for a test of the dice's total. */
  readonly needs: readonly number[];
  /** What the total needs; for one die, what its `best` branch needs; else 0. */
  readonly goal: number;
  /** In a fight: the index of the parry die, or `NONE`; and of the weapon among the model's arms. */
  readonly parry: number;
  readonly arm: number;
}

export type Phase = "deployment" | "drop" | "move" | "shoot" | "fight";

/** `first` is the side that has the Drop. */
export interface State extends field.CommonState<Model, Task> {
  readonly phase: Phase;
  readonly pending: Pending<Topic, Purpose>;
  readonly markers: readonly Marker[];
  readonly banners: Both<Banner | null>;
  readonly captive: Captive | null;
  /** The dice of the current test, or one hand for each model of the current fight. */
  readonly hands: readonly Hand[];
  /** Those who have called a heroic action in this phase, and have yet to carry it out. */
  readonly callers: readonly number[];
  /** The callers whose call is a minstrel's march, which is no heroic action and cannot be copied. */
  readonly musicians: readonly number[];
  /** The fights that are still to come in this phase. */
  readonly fights: readonly (readonly number[])[];
}

export type Scene = draft.Scene<Battle, State>;
export type StateDraft = draft.StateDraft<Battle, State>;
export type AutomaticStep<Kind extends Task["kind"]> = procedure.AutomaticStep<Battle, State, TaskOf<Kind>>;
export type RollStep<Kind extends Task["kind"]> = procedure.RollStep<Battle, State, TaskOf<Kind>>;
export type DecisionStep<Kind extends Task["kind"], Type extends FeudalAction["type"]> = procedure.DecisionStep<
  Battle,
  State,
  TaskOf<Kind>,
  ActionOf<Type>
>;
