import { type Barrier, isObstacle } from "../../../table/barrier.ts";
import type { Ground } from "../../../table/ground.ts";
import { HIGH } from "../../../table/table.ts";
import { type Walker, walkerOf } from "../../../table/walker.ts";
import { FOOT_BASE, MOUNTED_BASE, type Profile } from "./profile.ts";

export interface Mobility {
  /** By the rules, under which a barrier costs a roll and no distance. */
  readonly walker: Walker;
  /** For choosing routes: a barrier counts for the distance that its roll is likely to waste. */
  readonly planner: Walker;
}

const LOWEST_HURDLE = 0.5;

/** The roll that it takes to cross a barrier, if it can be crossed and is not too low to count. */
export function hurdleOf(barrier: Barrier): "jump" | "climb" | undefined {
  if (!(isObstacle(barrier) || barrier.kind === "drop") || barrier.height < LOWEST_HURDLE) return undefined;
  return barrier.height > HIGH + 1e-9 ? "climb" : "jump";
}

/** What slow ground costs a man, a horse and a mule, and what a planner allows for a jump and a climb. */
const COSTS = {
  foot: { slowCost: 2, jump: 3.5, climb: 12, door: 0 },
  horse: { slowCost: 4, jump: 2, climb: Infinity, door: Infinity },
  mule: { slowCost: 2, jump: Infinity, climb: Infinity, door: Infinity },
};

export function mobilityOf(ground: Ground, { kind, troop }: Profile, sureFooted: boolean): Mobility {
  const name = kind !== "mount" ? "foot" : troop === "mule" ? "mule" : "horse";
  const costs = COSTS[name];
  const slowCost = sureFooted ? 1 : costs.slowCost;
  const allowance = (barrier: Barrier): number => {
    if (barrier.kind === "building" || barrier.kind === "shore") return Infinity;
    const hurdle = barrier.kind === "door" ? "door" : hurdleOf(barrier);
    return hurdle ? costs[hurdle] : 0;
  };
  const toll = (barrier: Barrier): number => (allowance(barrier) === Infinity ? Infinity : 0);
  const radius = (kind === "mount" ? MOUNTED_BASE : FOOT_BASE).diameter / 2;
  return {
    walker: walkerOf(ground, { name: `feudal ${name} ${slowCost}`, slowCost, toll }, radius),
    planner: walkerOf(ground, { name: `feudal ${name} ${slowCost} planning`, slowCost, toll: allowance }, radius),
  };
}
