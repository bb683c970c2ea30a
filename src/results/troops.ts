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
export function troopRecords({ field, services }: Totals): TroopRecord[] {
  const sums = new Map<string, { fielded: number; cost: number; kills: number; costKilled: number; falls: number }>();
  for (const [entrant, { games, falls, kills, costKilled }] of services.entries()) {
    if (games === 0) continue;
    for (const [figure, { troop, cost }] of (field.entrants[entrant].figures ?? []).entries()) {
      const sum = sums.get(troop) ?? { fielded: 0, cost: 0, kills: 0, costKilled: 0, falls: 0 };
      sum.fielded += games;
      sum.cost += games * cost;
      sum.kills += kills[figure];
      sum.costKilled += costKilled[figure];
      sum.falls += falls[figure];
      sums.set(troop, sum);
    }
  }
  return [...sums]
    .map(([troop, { fielded, cost, kills, costKilled, falls }]) => ({
      troop,
      fielded,
      cost: cost / fielded,
      kills: kills / fielded,
      costKilled: costKilled / fielded,
      survival: 1 - falls / fielded,
    }))
    .sort((one, other) => returnOf(other) - returnOf(one));
}

/** The cost that a troop kills for each point of its own. One that is free counts as costing a point. */
export function returnOf({ costKilled, cost }: TroopRecord): number {
  return costKilled / Math.max(cost, 1);
}
