import type { Ruleset } from "../rules/ruleset.ts";
import type { Tactics } from "./tactics.ts";

/** All that a thread needs to play a game: its rules, and what the bots know of it. */
export interface Engine {
  readonly ruleset: Ruleset;
  readonly tactics: Tactics;
  /** For a warband that must fight again. Null in a game with no campaigns. */
  readonly campaignTactics: Tactics | null;
}
