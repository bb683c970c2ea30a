import { rulesetOf } from "../games/index.ts";
import { type Ending, resultOf } from "../play/job.ts";
import type { Plan, Slot } from "../play/schedule.ts";
import { troopOf } from "../state/warband.ts";
import type { GameResult, Participants } from "./game-result.ts";

export function participantsOf({ scenarios, entrants, data }: Plan): Participants {
  const { muster } = rulesetOf(scenarios[0].ruleset);
  return {
    entrants: entrants.map(({ name, warband, agent }) => ({
      name,
      warband: warband.name,
      agent: agent.label,
      figures: warband.figures.map((recruit) => ({ troop: troopOf(recruit), cost: muster.cost(recruit.stats, data) })),
    })),
    scenarios: scenarios.map(({ name, seats }) => ({ name, firstSeat: seats[0].role })),
  };
}

/** What a game adds to the totals. A fault adds nothing. */
export function gameResultOf(
  game: number,
  { scenario, seated: [first, second] }: Pick<Slot, "scenario" | "seated">,
  ending: Ending,
): GameResult | undefined {
  if ("fault" in ending) return undefined;
  const rated = { first, second, scenario, result: resultOf(ending), pair: Math.floor(game / 2) };
  if ("forfeit" in ending) return { ...rated, forfeit: { ...ending.forfeit, game: game + 1 } };
  return { ...rated, turns: ending.outcome.turns, fallen: ending.fallen };
}
