import type { BaseSize, Pose } from "../geometry/base.ts";
import type { Listener } from "../state/event.ts";
import type { GameState } from "../state/game-state.ts";
import type { Outcome } from "../state/outcome.ts";
import type { Random } from "../state/random.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Both, Side } from "../state/side.ts";
import type { Warband } from "../state/warband.ts";

/** All that is fixed before a game. The warbands are in seat order; `data` is the profiles, prices and other numbers. */
export interface Setup<Stats = unknown, Data = unknown> {
  readonly scenario: Scenario;
  readonly warbands: Both<Warband<Stats>>;
  readonly data: Data;
}

/** A player's choice, as plain data. Each game has its own kinds. */
export interface Action {
  readonly type: string;
}

/** The answer to any decision by which a side gives the game up. It is on no menu. */
export const CONCEDE = { type: "concede" } as const;

/** An action on a bot's menu, with the idea behind it, such as `charge` or `take-cover`. */
export interface Candidate<A extends Action = Action> {
  readonly action: A;
  readonly intent: string;
}

/** Why something is not allowed: the id of the rule, and the cause in a player's words. */
export interface Breach {
  readonly rule: string;
  readonly message: string;
}

/** An umpire's correction of where a figure stands. */
export interface Nudge extends Pose {
  readonly figure: number;
}

/** A fault of a warband; `figure` is the index of the figure at fault, if it is one figure's. */
export interface WarbandBreach extends Breach {
  readonly figure?: number;
}

/** Who a figure is, for logs and pictures. Its index in the roster is its id. */
export interface RosterEntry {
  readonly side: Side;
  readonly name: string;
  readonly troop: string;
  readonly cost: number;
  readonly wounds: number;
  readonly base: BaseSize;
  /** What it is, if it is not one of the warband's own: such as a `mount`. */
  readonly extra?: string;
}

/** The ids of a side's own figures, without mounts and the like. */
export function warriorIds(roster: readonly RosterEntry[], side: Side): number[] {
  return [...roster.keys()].filter((id) => roster[id].side === side && roster[id].extra === undefined);
}

/** The rules of one game, bound to a setup. It holds no state, so it can serve any number of games at once. */
export interface Game<S extends GameState = GameState, A extends Action = Action> {
  readonly setup: Setup;
  readonly roster: readonly RosterEntry[];
  start(listener?: Listener): S;
  /** A menu of legal actions for the pending decision, the likeliest to be good first. Never empty. */
  candidates(state: S): Candidate<A>[];
  /** The legal action that does least: it holds still, keeps what there is, and takes the usual choice. */
  defaultAction(state: S): A;
  /** The rule that an action would break, if any. It need not come from the menu. */
  check(state: S, action: A): Breach | undefined;
  /** Plays a legal action, and runs on to the next decision or roll. */
  apply(state: S, action: A, listener?: Listener): S;
  /** Supplies the pending roll, and runs on to the next decision or roll. */
  roll(state: S, dice: readonly number[], listener?: Listener): S;
  checkNudge(state: S, nudge: Nudge): Breach | undefined;
  /** Makes a legal nudge. A decision that no longer has anything to choose is passed over. */
  nudge(state: S, nudge: Nudge, listener?: Listener): S;
  /** The state with everything that a side may not know taken out. Agents are given only this. */
  view(state: S, side: Side): S;
  /** A full state that could lie behind a view, with what is hidden drawn at random. */
  imagine(view: S, random: Random): S;
  /** How a finished game came out. */
  outcome(state: S): Outcome;
}

/** Pricing and checking warbands. */
export interface Muster<Stats = unknown, Data = unknown> {
  /** What a cost is counted in, such as "points". */
  readonly currency: string;
  cost(stats: Stats, data: Data): number;
  /** Every limit that a warband breaks, in a scenario if one is given. */
  breaches(warband: Warband<Stats>, data: Data, scenario?: Pick<Scenario, "maxFigures">): WarbandBreach[];
}

export interface Ruleset<Stats = unknown, Data = unknown, G extends Game = Game> {
  readonly id: string;
  readonly title: string;
  /** Raised whenever the same actions and dice could play out differently. */
  readonly version: number;
  /** Each optional rule, and whether it is on by default. */
  readonly options: Readonly<Record<string, boolean>>;
  /** The numbers as shipped, before any of a user's overrides. */
  readonly data: Data;
  readonly muster: Muster<Stats, Data>;
  /** Why a setup of legal warbands cannot be played, such as a zone too small for its warband. */
  breaches(setup: Setup<Stats, Data>): Breach[];
  /** Why some games of a setup might not be playable, though others are: the first side could leave the second no room. */
  risks(setup: Setup<Stats, Data>): Breach[];
  prepare(setup: Setup<Stats, Data>): G;
}

export function warbandCost<Stats, Data>(muster: Muster<Stats, Data>, warband: Warband<Stats>, data: Data): number {
  return warband.figures.reduce((total, { stats }) => total + muster.cost(stats, data), 0);
}
