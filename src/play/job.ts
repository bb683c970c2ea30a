import type { AgentSpec } from "../agents/spec.ts";
import type { Point } from "../geometry/point.ts";
import type { Setup } from "../rules/ruleset.ts";
import { type Outcome, resultFor } from "../state/outcome.ts";
import type { Both, Side } from "../state/side.ts";
import { forBoth } from "../state/side.ts";

/** Once the sides have made their first two turns' moves, or once the lines have met. */
export type Horizon = "approach" | "clash";

/** One game to play. It is plain data and complete, so it plays the same on any thread or machine. */
export interface Job {
  readonly id: number;
  readonly setup: Setup;
  readonly agents: Both<AgentSpec>;
  readonly seed: number;
  /** Whether to send back the game's record. A fault's is sent back anyway. */
  readonly record: boolean;
  /** How many throws each stretch of dice is compared with. Left out, luck is not measured. */
  readonly luckThrows?: number;
  /** Stop there, and give a `chance` in place of a winner. */
  readonly adjudicatedAt?: Horizon;
  /** Give the `places` of the figures, up to the end of this turn. */
  readonly placesUntil?: number;
}

/** A figure that was killed or led away, and who did it. The first seat's figures are numbered first, from 0. */
export type FallenFigure = readonly [figure: number, by: number | null];

export const FORFEIT_CAUSES = ["threw", "illegal", "time", "memory", "exited"] as const;

/** How a user's bot lost a game without playing it out. */
export interface Forfeit {
  readonly side: Side;
  readonly cause: (typeof FORFEIT_CAUSES)[number];
  readonly message: string;
}

export interface Finished {
  readonly outcome: Outcome;
  readonly decisions: number;
  /** A hash of where every figure ended, and in what state. */
  readonly position: number;
  readonly fallen: readonly FallenFigure[];
  /** What the dice added to the first seat's result, if that was measured. */
  readonly luck?: number;
  /** The first seat's, in a game that was adjudicated. */
  readonly chance?: number;
  /** Where each figure stood after each turn, from the deployment on. Null if it was off the table. */
  readonly places?: readonly (readonly (Point | null)[])[];
}

interface Forfeited {
  readonly forfeit: Forfeit;
  readonly luck?: number;
}

interface Faulted {
  /** What went wrong in the engine. */
  readonly fault: string;
}

export type Ending = Finished | Forfeited | Faulted;

export interface JobResult {
  readonly id: number;
  readonly ending: Ending;
  /** The text of the record's file. */
  readonly record?: string;
  /** What users' bots printed. */
  readonly printed?: string;
}

/** Plays every job, and yields results in batches as they come, in any order. An abort ends it early. */
export type PlayGames = (jobs: Iterable<Job>, signal?: AbortSignal) => AsyncIterable<readonly JobResult[]>;

/** 1, 0.5 or 0 for the first seat. */
export function resultOf(ending: Finished | Forfeited): number {
  return "forfeit" in ending ? Number(ending.forfeit.side === 1) : resultFor(0, ending.outcome);
}

export function labelsOf({ agents }: Job): Both<string> {
  return forBoth((side) => agents[side].label);
}
