import { checkSetup, makeSetup, parseSetup } from "../formats/setup.ts";
import { InputError } from "../parsing/problem.ts";
import type { Setup } from "../rules/ruleset.ts";
import { pick, type Random } from "../state/random.ts";
import type { Scenario } from "../state/scenario.ts";
import { forBoth } from "../state/side.ts";
import type { Warband } from "../state/warband.ts";
import { withNewTerrain } from "./terrain.ts";
import { mixedWarband } from "./warbands.ts";

/** What training's setups are generated from. */
export interface SetupSources {
  readonly scenarios: readonly Scenario[];
  readonly warbands: readonly Warband[];
  readonly data: unknown;
}

const USUAL_POINTS = 300;
const TRIES = 200;

/** A new table and two new warbands, from two thirds of the scenario's points to four thirds. */
export function newSetup({ scenarios, warbands, data }: SetupSources, random: Random): Setup {
  const template = pick(random, scenarios);
  for (let tries = 1; ; tries++) {
    const points = ((template.points ?? USUAL_POINTS) * (67 + random.below(67))) / 100;
    const setup = {
      scenario: withNewTerrain(template, random),
      warbands: forBoth(() => mixedWarband(warbands, points, data, random)),
      data,
    };
    try {
      // Written out and read back, so that it passes every check that a user's files would.
      const parsed = parseSetup(makeSetup(setup), template.name);
      checkSetup(parsed);
      return parsed;
    } catch (error) {
      if (!(error instanceof InputError) || tries === TRIES) throw error;
    }
  }
}
