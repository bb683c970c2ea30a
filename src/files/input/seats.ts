import { checkDeployment } from "../../advice/deploy/checking.ts";
import { parseDeployment, type TypedDeployment } from "../../formats/deployment.ts";
import { checkSetup } from "../../formats/setup.ts";
import { InputError } from "../../parsing/problem.ts";
import { requiredSeat } from "../../play/schedule.ts";
import { fittedToSeats } from "../../refitting/seat-points.ts";
import type { Game } from "../../rules/ruleset.ts";
import type { Deployment } from "../../state/deployment.ts";
import type { Scenario } from "../../state/scenario.ts";
import { type Both, enemyOf, forBoth, SIDES, type Side } from "../../state/side.ts";
import type { Warband } from "../../state/warband.ts";
import { readSource } from "../read.ts";
import type { Inputs } from "./inputs.ts";

export interface SeatOptions {
  /** The role that the first side keeps in every game. By default seats swap. */
  readonly seat?: string;
  /** The paths of deployment files, for the first side and for the second. Either one fixes the seats. */
  readonly deployment?: string;
  readonly enemyDeployment?: string;
}

/** Two warbands in one scenario. All is from the first warband's side. */
export interface Seating {
  /** Left out if nothing fixes it. */
  readonly seat?: Side;
  readonly typed: Both<TypedDeployment | undefined>;
  readonly deployments: Both<Deployment | undefined>;
  readonly warnings: readonly string[];
}

export function pairOf({ warbands }: Inputs): Both<Warband> {
  return forBoth((index) => warbands[index] ?? warbands[0]);
}

/** The game with the first warband in a seat. Throws `InputError` if it cannot be played. */
export function gameWith(inputs: Inputs, seat: Side): Game {
  const [scenario] = inputs.scenarios;
  const pair = pairOf(inputs);
  const setup = fittedToSeats({ scenario, warbands: seat === 0 ? pair : [pair[1], pair[0]], data: inputs.data });
  checkSetup(setup);
  return inputs.ruleset.prepare(setup);
}

/** A seat is fixed by the options, by a deployment that names one, or by the warbands' lists. */
export function seatingOf(inputs: Inputs, options: SeatOptions): Seating {
  const [scenario] = inputs.scenarios;
  const pair = pairOf(inputs);
  const typed = forBoth((index) => {
    const path = index === 0 ? options.deployment : options.enemyDeployment;
    return path === undefined ? undefined : parseDeployment(readSource(path), { scenario, warband: pair[index] });
  });
  const [own, theirs] = typed;
  const kept = requiredSeat(scenario, pair[0].list, pair[1].list);
  const implied = own?.seat ?? (theirs?.seat === undefined ? undefined : enemyOf(theirs.seat));
  const asked = options.seat === undefined ? implied : seatOf(scenario, options.seat);
  if (kept !== undefined && asked !== undefined && asked !== kept) throw wrongSeat(scenario, pair[0], kept);
  const given = typed.filter((each) => each !== undefined);
  const seat = asked ?? kept ?? (given.length > 0 ? 0 : undefined);
  const game = seat === undefined || given.length === 0 ? undefined : gameWith(inputs, seat);
  return {
    seat,
    typed,
    deployments: forBoth((index) => {
      const file = typed[index];
      return file && game && checkDeployment(file, game, index === seat ? 0 : 1);
    }),
    warnings: given
      .filter((file) => (file.scenario ?? scenario.name) !== scenario.name)
      .map((file) => `${file.file} was made for ${file.scenario}, and this is ${scenario.name}`),
  };
}

function wrongSeat({ name, seats }: Scenario, warband: Warband, fixed: Side): InputError {
  const kept = seats.flatMap(({ role, list }) => (list === undefined ? [] : `"${role}" for the ${list} list`));
  const message = `${name} keeps the seat ${kept.join(" and ")}, so ${warband.name} must take "${seats[fixed].role}"`;
  return new InputError([{ message, fix: "leave out --seat" }]);
}

function seatOf({ name, seats }: Scenario, role: string): Side {
  const seat = SIDES.find((side) => seats[side].role.toLowerCase() === role.toLowerCase());
  if (seat !== undefined) return seat;
  throw new InputError([{ message: `${name} has no seat "${role}"`, fix: `use ${seats[0].role} or ${seats[1].role}` }]);
}
