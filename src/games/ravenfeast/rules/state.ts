import type { Face } from "../../../geometry/arc.ts";
import type { CommonBattle, CommonFigure, CommonState, EndTurnTask, OverTask } from "../../../rules/common.ts";
import type * as procedure from "../../../rules/procedure.ts";
import type { Situations } from "../../../rules/situations.ts";
import type * as draft from "../../../rules/state-draft.ts";
import type { Pending } from "../../../state/game-state.ts";
import type { Both, Side } from "../../../state/side.ts";
import type { Walker } from "../../../table/walker.ts";
import type { ActionOf, Cast, FigureMove, RavenfeastAction } from "./action.ts";
import type { RavenfeastData } from "./data.ts";
import type { Changes } from "./effects.ts";
import type { AttackType, Purpose, Topic } from "./kinds.ts";
import type { Options } from "./options.ts";
import type { Profile } from "./profile.ts";

/** What stays the same through a game. The lists run by figure id. */
export interface Battle extends CommonBattle<Figure> {
  readonly options: Options;
  readonly data: RavenfeastData;
  readonly profiles: readonly Profile[];
  /** The table as each figure finds it on foot. */
  readonly walkers: readonly Walker[];
  /** The table from the air. */
  readonly flyingWalker: Walker;
  readonly situations: Situations<Scene, Figure, Changes> | undefined;
}

export interface Figure extends CommonFigure {
  readonly profile: Profile;
  /** The shieldwall that it stands in, or `NONE`. A wall's id is that of one of its members. */
  readonly wall: number;
  /** The figure whose morale group it is in; itself when alone. */
  readonly chief: number;
  readonly fleeing: boolean;

  // These last for a turn.
  /** The inches of its Move that it has spent. */
  readonly spent: number;
  /** It has made its move, or given it up. */
  readonly moved: boolean;
  /** It came into contact with an enemy this turn. */
  readonly clashed: boolean;
  /** That was by its own move. */
  readonly charging: boolean;
  /** It has cast, shot or fought. */
  readonly acted: boolean;
  /** Its wall was dissolved this turn. */
  readonly dissolved: boolean;
  /** It was declared as a spear in the second rank. */
  readonly spearing: boolean;
  /** The side of its base that counts as its front in melee. */
  readonly front: Face;

  // This lasts for a phase.
  readonly moraleCheck: "none" | "due" | "made";
}

export type Phase = "deployment" | "initiative" | "rally" | "movement" | "magic" | "shooting" | "melee";

export interface State extends CommonState<Figure, Task> {
  readonly phase: Phase;
  readonly pending: Pending<Topic, Purpose>;
  /** Whether a side has made its one check for falling to half. */
  readonly halved: Both<boolean>;
  /** Attacks declared in this phase and not yet rolled. */
  readonly declared: readonly TaskOf<"attack">[];
}

interface Attack<Type extends AttackType = AttackType> {
  readonly attacker: number;
  readonly target: number;
  readonly type: Type;
}

interface GroupTest {
  readonly figures: readonly number[];
  /** The one whose Morale is used. */
  readonly chief: number;
}

export type Task =
  | { readonly kind: "roll-off"; readonly purpose: "deploy" | "initiative"; readonly toBeat: number | null }
  | { readonly kind: "edge"; readonly side: Side }
  | { readonly kind: "deploy"; readonly side: Side }
  | { readonly kind: "arrive"; readonly side: Side }
  | { readonly kind: "turn" }
  | { readonly kind: "order"; readonly side: Side }
  | { readonly kind: "phase"; readonly phase: Exclude<Phase, "deployment" | "initiative"> }
  | { readonly kind: "end-phase" }
  | EndTurnTask
  | OverTask
  | { readonly kind: "dissolve"; readonly side: Side }
  | { readonly kind: "begin-movement"; readonly side: Side }
  | { readonly kind: "move"; readonly side: Side; readonly order: readonly number[] }
  | { readonly kind: "withdraw"; readonly move: FigureMove }
  | { readonly kind: "groups"; readonly side: Side }
  | { readonly kind: "cast"; readonly figure: number }
  | { readonly kind: "spell"; readonly figure: number; readonly cast: Cast }
  | { readonly kind: "resist"; readonly figure: number; readonly cast: Cast }
  | { readonly kind: "spears"; readonly side: Side }
  | { readonly kind: "shoot"; readonly figure: number }
  | { readonly kind: "strike"; readonly figure: number }
  | { readonly kind: "roll-declared" }
  /** With `hits`, it is the re-roll of the dice that missed. */
  | ({ readonly kind: "attack"; readonly dice: number; readonly hits?: readonly number[] } & Attack<
      Exclude<AttackType, "fireball">
    >)
  | ({ readonly kind: "cover"; readonly pieces: number; readonly hits: readonly number[] } & Attack)
  /** `hits` holds the die that scored each hit. */
  | ({ readonly kind: "save"; readonly hits: readonly number[]; readonly isReroll?: true } & Attack)
  | { readonly kind: "casualties" }
  | { readonly kind: "morale" }
  | ({ readonly kind: "morale-roll" } & GroupTest)
  | { readonly kind: "flee"; readonly alreadyFleeing: readonly number[] }
  | ({ readonly kind: "rally" } & GroupTest)
  | { readonly kind: "rout" };

export type TaskOf<Kind extends Task["kind"]> = Extract<Task, { kind: Kind }>;

export type Scene = draft.Scene<Battle, State>;
export type StateDraft = draft.StateDraft<Battle, State>;
export type AutomaticStep<Kind extends Task["kind"]> = procedure.AutomaticStep<Battle, State, TaskOf<Kind>>;
export type RollStep<Kind extends Task["kind"]> = procedure.RollStep<Battle, State, TaskOf<Kind>>;
export type DecisionStep<Kind extends Task["kind"], Type extends RavenfeastAction["type"]> = procedure.DecisionStep<
  Battle,
  State,
  TaskOf<Kind>,
  ActionOf<Type>
>;
