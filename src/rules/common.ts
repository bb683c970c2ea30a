// What every game has in common, so that code about the table, scoring and loot is written once.

import type { Base } from "../geometry/base.ts";
import type { Point } from "../geometry/point.ts";
import type { Listener } from "../state/event.ts";
import type { FigureState, GameOver } from "../state/game-state.ts";
import type { Terms } from "../state/outcome.ts";
import type { Scenario, ScoringTerm } from "../state/scenario.ts";
import type { Both, Side } from "../state/side.ts";
import type { Ground } from "../table/ground.ts";
import type { Edge } from "../table/table.ts";
import type { RosterEntry } from "./ruleset.ts";
import type { AgendaState, Editable, IndexedBattle, Mutable, Scene, Task } from "./state-draft.ts";

export interface CommonFigure extends FigureState {
  /** The enemies that it is in melee with. */
  readonly foes: readonly number[];
  /** The loot marker that it carries, or `NONE`. */
  readonly marker: number;
}

export interface Marker {
  /** Where it lies, or last lay. */
  readonly at: Point;
  readonly status: "lying" | "carried" | "gone";
}

export type Exit = Extract<ScoringTerm, { for: "leaving" }>;

/** What is fixed for a game. */
export interface CommonBattle<F extends CommonFigure = CommonFigure> extends IndexedBattle {
  readonly scenario: Scenario;
  readonly ground: Ground;
  readonly roster: readonly RosterEntry[];
  /** The ids of each side's warband. */
  readonly members: Both<readonly number[]>;
  /** Whether a side may pick up markers. */
  readonly takesLoot: Both<boolean>;
  /** Whether a figure on the table counts toward holding a place. */
  holdsGround(figure: F): boolean;
  /** Whether a figure keeps its side from being wiped out. */
  isLeft(figure: F): boolean;
  /** Whether a figure has left the table with a prize. */
  gotAway(figure: F): boolean;
  isLeader?(id: number): boolean;
  /** The terms by which each side may leave the table, if there are any. */
  readonly exits?: Both<readonly Exit[]>;
  /** Only where an ability depends on a figure's situation. */
  readonly situations?: Record<"plain" | "charging", <Figure extends CommonFigure>(figure: Figure) => Figure>;
}

export interface CommonState<F extends CommonFigure = CommonFigure, T extends Task = Task> extends AgendaState<F, T> {
  /** Who goes first in each phase of this turn. */
  readonly first: Side;
  readonly edges: Both<Edge | null>;
  readonly markers: readonly Marker[];
  readonly terms: Both<Terms>;
}

export type CommonScene<F extends CommonFigure = CommonFigure> = Scene<CommonBattle, CommonState<F>>;

export interface OverTask {
  readonly kind: "over";
  readonly result: GameOver;
}

export interface EndTurnTask {
  readonly kind: "end-turn";
  /** The turn has been scored, and a die is to say whether it was the last. */
  readonly isScored?: true;
}

/** What shared rules use of any game's `StateDraft`. */
export interface CommonDraft extends CommonScene {
  readonly state: Mutable<CommonState>;
  readonly emit: Listener | undefined;
  edit(id: number): Editable<CommonFigure>;
  place(id: number, base: Base): void;
  next(tasks: readonly (OverTask | EndTurnTask | { readonly kind: "turn" })[]): void;
}
