import { rulesetOf } from "../games/index.ts";
import { type Ending, resultOf } from "../play/job.ts";
import type { Plan, ScheduledGame } from "../play/schedule.ts";
import { troopOf } from "../state/warband.ts";
import type { Participants } from "./game-result.ts";
import type { Totals } from "./totals.ts";

export function participantsOf({ scenarios, entrants, data }: Plan): Participants {
  const { muster } = rulesetOf(scenarios[0].ruleset);
  return {
    entrants: entrants.map(({ name, warband, agent }) => ({
      name,
      warband: warband.name,
      agent: agent.label,
      figures: warband.figures.map((recruit) => ({ troop: troopOf(recruit), cost: muster.cost(recruit.stats, data) })),
    })),
    scenarios: scenarios.map(({ name, seats }) => ({
      name,
      firstSeat: seats[0].role,
      refits: seats.some(({ points }) => points !== undefined),
    })),
  };
}

/** Adds a scheduled game to the totals. A fault adds nothing. */
export function addGame(
  totals: Totals,
  game: number,
  { scenario, seated: [first, second] }: Pick<ScheduledGame, "scenario" | "seated">,
  ending: Ending,
): void {
  if ("fault" in ending) return;
  const rated = { first, second, scenario, result: resultOf(ending), luck: ending.luck, pair: Math.floor(game / 2) };
  if ("forfeit" in ending) totals.add({ ...rated, reason: "forfeit", forfeit: { ...ending.forfeit, game: game + 1 } });
  else totals.add({ ...rated, turns: ending.outcome.turns, reason: ending.outcome.reason, fallen: ending.fallen });
}
