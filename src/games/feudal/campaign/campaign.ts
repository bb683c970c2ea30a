import type { Scenario } from "../../../state/scenario.ts";
import type { Both, Side } from "../../../state/side.ts";
import type { FeudalData, Stats } from "../rules/data.ts";

/** Linked feudal games. It is plain data. Warbands are given by their places in `companies`. */
export interface Campaign {
  readonly name: string;
  readonly seed: number;
  /** The level at which the computer plays a person. */
  readonly level: string;
  readonly end?: CampaignEnd;
  readonly data: FeudalData;
  /** They are played in turn, one to a round. */
  readonly scenarios: readonly Scenario[];
  /** As they were when the last game was settled. */
  readonly companies: readonly Company[];
  readonly history: readonly SettledGame[];
  /** The next game as the board saved it, if it has been begun there. It reads as a record. */
  readonly battle?: string;
  /** A game that has been fought and not yet settled, with the choices made so far. Nothing of it is in `companies`. */
  readonly pending?: {
    readonly report: Report;
    readonly answers: readonly Answer[];
    /** The version of the aftermath's rules that asked the questions. Left out, 1. */
    readonly rulesVersion?: number;
  };
}

/** Whichever comes first. */
export interface CampaignEnd {
  readonly rounds?: number;
  readonly infamy?: number;
}

/** A warband, with all that it carries from game to game. */
export interface Company {
  readonly name: string;
  readonly list: string;
  readonly player: "person" | "computer";
  readonly treasury: number;
  /** Gear that nobody is carrying. */
  readonly stores: readonly string[];
  readonly members: readonly Member[];
  /** The names of those who have died or left, which no recruit is given. */
  readonly departed?: readonly string[];
}

export interface Member {
  /** Unique in its warband. */
  readonly name: string;
  readonly stats: Stats;
  readonly experience: number;
  /** How many of its rank's advances it has had. */
  readonly advances: number;
  /** Those that last, such as `old-wound`. */
  readonly injuries: readonly string[];
  /** The games that it has yet to miss. */
  readonly away: number;
  readonly heldBy?: { readonly company: number; readonly ransom: number };
}

export const FATES = ["unhurt", "out", "prisoner"] as const;

/** How a game went, whether it was played on the board, by bots or on a real table. */
export interface Report {
  readonly winner: Side | null;
  /** In seat order. */
  readonly sides: Both<{
    /** The scenario's loot alone. */
    readonly lootDice: number;
    readonly bannerLeft: boolean;
    /** For each model that took the field, in order. */
    readonly models: readonly { readonly fate: (typeof FATES)[number]; readonly kills: number }[];
  }>;
}

/** Something done at market. */
export type Deal =
  | { readonly type: "hire"; readonly troop: string; readonly gear: readonly string[] }
  | { readonly type: "arm"; readonly name: string; readonly item: string }
  | { readonly type: "disarm"; readonly name: string; readonly item: string }
  | { readonly type: "dismiss"; readonly name: string };

/** The place of an option among a question's, or a deal. */
export type Answer = number | Deal;

/** One thing that happened to a warband after a game. */
export interface LedgerEntry {
  readonly company: number;
  readonly step: Step;
  readonly text: string;
  readonly dice?: readonly number[];
  /** What it added to the treasury. */
  readonly pounds?: number;
}

export const STEPS = ["injuries", "ransoms", "experience", "loot", "retainers", "market", "muster"] as const;
export type Step = (typeof STEPS)[number];

/** A game that has been settled. */
export interface SettledGame {
  readonly scenario: string;
  /** In seat order. */
  readonly companies: Both<number>;
  readonly winner: Side | null;
  readonly entries: readonly LedgerEntry[];
}

export const LEVELS = ["easy", "normal", "hard"] as const;
export const MOST_COMPANIES = 16;
export const MOST_ROUNDS = 200;
export const MOST_INFAMY = 10_000;
export const STAT_TITLES = ["Move", "Shoot", "Fight", "Str", "Grit", "Att", "Wounds", "Pluck", "Power", "Faith"];
