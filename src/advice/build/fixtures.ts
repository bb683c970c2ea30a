import type { AgentSpec } from "../../agents/spec.ts";
import { requiredSeat } from "../../play/schedule.ts";
import type { BuildConstraints } from "../../refitting/constraints.ts";
import { deriveSeed, seededRandom, shuffled } from "../../state/random.ts";
import { SIDES, withSide } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";
import type { EvaluationGame } from "../fitness-table.ts";
import { throwsFor } from "../players.ts";

export interface FieldGame extends EvaluationGame {
  readonly enemy: Warband;
}

/**
 * An endless series of games that goes through every enemy, scenario and seat before it repeats one. The order is
 * shuffled, so that any stretch of it is a fair sample. An enemy that is listed twice is met twice as often.
 */
export function seriesAgainst(
  { scenarios, data }: BuildConstraints,
  enemies: readonly Warband[],
  agent: AgentSpec,
  seed: number,
): (warband: Warband, game: number) => FieldGame {
  const all = scenarios.flatMap((scenario) =>
    enemies.flatMap((enemy) => SIDES.map((seat) => ({ scenario, enemy, seat }))),
  );
  const fixtures = shuffled(all, seededRandom(seed));
  return (warband, game) => {
    const fixture = game % fixtures.length;
    const { scenario, enemy, seat } = fixtures[fixture];
    const side = requiredSeat(scenario, warband.list, enemy.list) ?? seat;
    const setup = { scenario, warbands: withSide([enemy, enemy], side, warband), data };
    return {
      setup,
      agents: [agent, agent],
      seed: deriveSeed(seed, game),
      side,
      fixture,
      enemy,
      luckThrows: throwsFor(agent),
    };
  };
}
