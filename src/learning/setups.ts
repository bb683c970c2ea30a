import { checkSetup, makeSetup, parseSetup } from "../formats/setup.ts";
import { InputError } from "../parsing/problem.ts";
import type { Setup } from "../rules/ruleset.ts";
import { pick, type Random } from "../state/random.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Warband } from "../state/warband.ts";
import { withNewGoals } from "./goals.ts";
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

/** The percentages of setups that keep the scenario's terrain, have the warbands as given, and have one for both sides. */
const KEPT_TERRAIN = 30;
const KEPT_WARBANDS = 30;
const MIRRORED = 40;
/** The percentage with new goals, where the score decides the game, and where it only settles a long one. */
const NEW_GOALS = { scored: 45, shared: 10 };

/** A table, goals and two warbands, most of them new. Those have from two thirds of the scenario's points to four thirds. */
export function newSetup({ scenarios, warbands, data }: SetupSources, random: Random): Setup {
  const template = pick(random, scenarios);
  const happens = (percent: number): boolean => random.below(100) < percent;
  const isShared = template.scoring.every((term) => term.for === "share");
  for (let tries = 1; ; tries++) {
    const points = ((template.points ?? USUAL_POINTS) * (67 + random.below(67))) / 100;
    const table = happens(KEPT_TERRAIN) ? template : withNewTerrain(template, random);
    const hasNewGoals = template.markers.length === 0 && happens(isShared ? NEW_GOALS.shared : NEW_GOALS.scored);
    const areKept = happens(KEPT_WARBANDS);
    const warband = (): Warband => (areKept ? pick(random, warbands) : mixedWarband(warbands, points, data, random));
    const first = warband();
    const setup: Setup = {
      scenario: hasNewGoals ? withNewGoals(table, random) : table,
      warbands: [first, happens(MIRRORED) ? first : warband()],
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
