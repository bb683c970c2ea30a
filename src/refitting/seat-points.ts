// A seat with points of its own takes any warband at that size.

import { rulesetOf } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import { type Setup, warbandCost } from "../rules/ruleset.ts";
import type { Seat } from "../state/scenario.ts";
import { forBoth, SIDES, type Side } from "../state/side.ts";
import type { Warband } from "../state/warband.ts";
import { refitted } from "./refit.ts";

/** A run asks for every game. A warband is read under one set of rules, so they are no part of the key. */
const known = new WeakMap<Warband, WeakMap<Seat, Warband>>();

function fittedTo({ scenario, warbands, data }: Setup, side: Side): Warband {
  const [warband, seat] = [warbands[side], scenario.seats[side]];
  if (seat.points === undefined) return warband;
  const ruleset = rulesetOf(scenario.ruleset);
  const bySeat = known.get(warband) ?? new WeakMap<Seat, Warband>();
  const fitted =
    bySeat.get(seat) ?? refitted(warband, { ruleset, data, points: seat.points, maxFigures: scenario.maxFigures });
  if (!fitted) {
    const message = `no legal part of "${warband.name}" costs ${seat.points} ${ruleset.muster.currency}, as the seat "${seat.role}" must`;
    throw new InputError([{ message, fix: "give the seat more points, or the warband a cheaper leader" }]);
  }
  known.set(warband, bySeat.set(seat, fitted));
  return fitted;
}

export function fittedToSeats(setup: Setup): Setup {
  if (setup.scenario.seats.every(({ points }) => points === undefined)) return setup;
  return { ...setup, warbands: forBoth((side) => fittedTo(setup, side)) };
}

/** What a player should be told of the warbands that a setup's seats change. */
export function seatRefits(setup: Setup): string[] {
  const { scenario, warbands, data } = setup;
  const { muster } = rulesetOf(scenario.ruleset);
  return SIDES.flatMap((side) => {
    const [was, now] = [warbands[side], fittedTo(setup, side)];
    const where = `as "${scenario.seats[side].role}" in ${scenario.name}`;
    return was.figures === now.figures
      ? []
      : `${where}, ${was.name} is refitted to ${now.figures.length} figures, costing ${warbandCost(muster, now, data)}`;
  });
}
