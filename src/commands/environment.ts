import { Environment, type Seating } from "../bots/environment.ts";
import { collect, type InputOptions, readInputs } from "../files/input/inputs.ts";
import { seedFor } from "../files/input/numbers.ts";
import { usualIds } from "../files/shipped.ts";
import { checkSetup } from "../formats/setup.ts";
import { InputError } from "../parsing/problem.ts";
import { requiredSeat } from "../play/schedule.ts";
import { fittedToSeats } from "../refitting/seat-points.ts";
import { forBoth, SIDES } from "../state/side.ts";

export interface EnvironmentOptions extends Pick<InputOptions, "ruleset" | "rules" | "scenarios" | "warbands"> {
  /** A built-in agent. */
  readonly opponent?: string;
  /** Of the first game that is begun without one. */
  readonly seed?: number;
}

/** Each game is in one of the scenarios, and in either seat. The learner has the first warband, and his opponent the second. */
export function createEnvironment(options: EnvironmentOptions = {}): Environment {
  const { ruleset, data, scenarios, warbands, agents } = readInputs(
    { ...options, agents: [options.opponent ?? "scripted"] },
    usualIds,
  );
  const [opponent] = agents;
  if (opponent.module || !opponent.repeatable)
    throw new InputError([
      { message: `${opponent.label} cannot be the opponent here`, fix: "name a built-in agent that is not on a clock" },
    ]);
  if (warbands.length > 2)
    throw new InputError([{ message: "a game has two warbands", fix: "name one for each side, or one for both" }]);
  const [own, other = own] = warbands;
  const seatings = collect(scenarios, (scenario) =>
    SIDES.filter((side) => side === (requiredSeat(scenario, own.list, other.list) ?? side)).map((side): Seating => {
      const setup = fittedToSeats({ scenario, warbands: forBoth((each) => (each === side ? own : other)), data });
      checkSetup(setup);
      return { game: ruleset.prepare(setup), side };
    }),
  );
  return new Environment(seatings.flat(), opponent, seedFor(options));
}
