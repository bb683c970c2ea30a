// Those who do not deploy, but come on later by their own edge.

import type { Side } from "../../state/side.ts";
import { type Region, regionOf } from "../../table/area.ts";
import type { CommonFigure, CommonScene } from "../common.ts";

export function waiting<F extends CommonFigure>({ battle, state }: CommonScene<F>, side: Side): F[] {
  return battle.members[side].map((id) => state.figures[id]).filter(({ presence }) => presence === "reserve");
}

/** How many of a side's figures deploy at the start. */
export function deployCount({ battle }: CommonScene, side: Side): number {
  const { length } = battle.members[side];
  return battle.scenario.seats[side].restArrive === undefined ? length : Math.ceil(length / 2);
}

export function areReservesDue(scene: CommonScene, side: Side): boolean {
  return (
    scene.state.turn >= (scene.battle.scenario.seats[side].restArrive ?? Infinity) && waiting(scene, side).length > 0
  );
}

/** They are set down within `depth` of their edge, and then move as usual. */
export function stripForArrivals({ battle, state }: CommonScene, side: Side, depth: number): Region {
  return regionOf({ edge: "own", within: depth }, battle.ground.table, state.edges[side] ?? "south");
}
