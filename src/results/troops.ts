import { groups, sum } from "d3-array";
import type { Totals } from "./totals.ts";

/** How a kind of troop fared in all the warbands that have it. Each figure is an average for one figure in one game. */
export interface TroopRecord {
  readonly troop: string;
  /** How many times a figure of it took the field. */
  readonly fielded: number;
  readonly cost: number;
  readonly kills: number;
  /** The cost of the enemies that it killed. */
  readonly costKilled: number;
  /** The share that were neither killed nor taken. */
  readonly survival: number;
}

/** Those that kill most for their cost come first. */
export function troopRecords({ participants, figureTotals }: Totals): TroopRecord[] {
  const figures = figureTotals.flatMap(({ games, falls, kills, costKilled }, entrant) =>
    (games === 0 ? [] : (participants.entrants[entrant].figures ?? [])).map(({ troop, cost }, figure) => ({
      troop,
      games,
      cost: games * cost,
      kills: kills[figure],
      costKilled: costKilled[figure],
      falls: falls[figure],
    })),
  );
  return groups(figures, ({ troop }) => troop)
    .map(([troop, members]) => {
      const fielded = sum(members, ({ games }) => games);
      const mean = (key: "cost" | "kills" | "costKilled" | "falls"): number =>
        sum(members, (member) => member[key]) / fielded;
      return {
        troop,
        fielded,
        cost: mean("cost"),
        kills: mean("kills"),
        costKilled: mean("costKilled"),
        survival: 1 - mean("falls"),
      };
    })
    .sort((one, other) => returnOf(other) - returnOf(one));
}

/** The cost that a troop kills for each point of its own. One that is free counts as costing a point. */
export function returnOf({ costKilled, cost }: TroopRecord): number {
  return costKilled / Math.max(cost, 1);
}
