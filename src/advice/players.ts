// Who plays the games that advice rests on.

import type { AgentSpec } from "../agents/spec.ts";
import { parseAgent } from "../formats/agent-spec.ts";
import { tacticsOf } from "../games/index.ts";
import { THROWS } from "../play/luck.ts";
import { luckPaysBetween } from "../play/schedule.ts";
import type { Warband } from "../state/warband.ts";

/** The strongest agent that is quick enough to play hundreds of games while a person waits. */
export const ADVISING_AGENT = "policy";

/** The value's time grows with the cube of a side's figures. With more than this, one of its games can outlast a budget. */
const MOST_FIGURES = 40;

function areLarge(warbands: readonly Warband[]): boolean {
  return warbands.some(({ figures }) => figures.length > MOST_FIGURES);
}

/** For a search among these warbands, if the user names no agent. */
export function defaultAgentFor(warbands: readonly Warband[]): string {
  return areLarge(warbands) ? "scripted" : ADVISING_AGENT;
}

/** The searching agent gets its usual budget divided by this. */
const BUDGET_DIVISOR = 8;

/** The agent that plays a search's last games, for a second opinion. */
export function searcherFor(ruleset: string): AgentSpec {
  return parseAgent(`mcts:turn-sims=${Math.ceil(tacticsOf(ruleset).turnSims / BUDGET_DIVISOR)}`, ruleset);
}

/** The agent that plays a search's first games, in which it needs many games more than good ones. */
export function scoutFor(agent: AgentSpec, ruleset: string): AgentSpec {
  return agent.name === "scripted" ? agent : parseAgent("scripted", ruleset);
}

/** For a game that is scored, as `match` would have it. */
export function throwsFor({ name }: AgentSpec): number | undefined {
  return luckPaysBetween([name]) ? THROWS.careful : undefined;
}

/** The share of the budget that the searching agent gets. Its games are slow, so it gets few of a budget of games. */
export function searchersShare(
  { countsGames }: { readonly countsGames: boolean },
  warbands: readonly Warband[],
): number {
  if (areLarge(warbands)) return 0;
  return countsGames ? 0.02 : 0.1;
}
