import type Fraction from "fraction.js";
import type { Both, Side } from "../../state/side.ts";

/** What may be true of one of the two figures. Each game plays only some. */
export const CIRCUMSTANCES = {
  higher: "stands on higher ground",
  charge: "charges: a lance gains 1 Strength, and a house rule may care",
  "full-charge": "charges with its whole move, for +2 Strength",
  mounted: "is on its mount (default: on foot, unless it charges)",
  supported: "has a friend's spear, pike or polearm in support",
  joining: "joins a fight that its enemy is already in",
  starting: "started the fight this turn, which matters to the Furious",
  blocked: "cannot retreat",
  banner: "is near its side's banner",
  power: "spends its Power",
  faith: "spends its Faith",
  shieldwall: "is in a shieldwall that faces its enemy",
  outnumbered: "is touched by two or more enemies",
  behind: "is struck from behind, and does not strike back",
} as const;
export type Circumstance = keyof typeof CIRCUMSTANCES;

export const COVER = ["fence", "hedge", "wall", "woods"] as const;

interface Duellist<Stats> {
  readonly troop?: string;
  readonly stats: Stats;
  readonly circumstances: readonly Circumstance[];
}

/** One round of melee between A and B, or A's shooting at B for one turn. */
export interface Duel<Stats = unknown, Data = unknown> {
  readonly figures: Both<Duellist<Stats>>;
  readonly data: Data;
  /** The optional rules that are on. */
  readonly options: readonly string[];
  readonly shooting: boolean;
  /** What lies between the two. */
  readonly cover: readonly (typeof COVER)[number][];
}

/** A's chances. `win`, `draw` and `loss` are for a game whose fights have a winner. */
export type Chances = Readonly<Record<"kills" | "dies", Fraction> & Partial<Record<"win" | "draw" | "loss", Fraction>>>;

export interface Odds {
  readonly chances: Chances;
  /** What each uses, in a game where that is a choice. */
  readonly weapons?: readonly string[];
}

/** Works out one game's odds. */
export interface OddsCalculator<Stats = unknown, Data = unknown> {
  /** The circumstances that count in melee; and in shooting, for the shooter and for the target. */
  readonly inMelee: readonly Circumstance[];
  readonly inShooting: Both<readonly Circumstance[]>;
  /** Why the duel cannot happen, each in a player's words. */
  faults(duel: Duel<Stats, Data>): string[];
  odds(duel: Duel<Stats, Data>): Odds;
}

export function letterOf(side: Side): string {
  return "AB"[side];
}
