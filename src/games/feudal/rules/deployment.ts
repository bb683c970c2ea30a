// Who is set down on the table, and where they may stand.
import type { Base } from "../../../geometry/base.ts";
import type { Side } from "../../../state/side.ts";
import { type Region, regionOf } from "../../../table/area.ts";
import { isIndoors } from "../../../table/ground.ts";
import { foesAt } from "./engagement.ts";
import { modelsOf } from "./models.ts";
import type { Model, Scene } from "./state.ts";

/** Late arrivals are set down this near their edge, and then move as usual. */
const ARRIVAL_DEPTH = 2;

export function waiting(scene: Scene, side: Side): Model[] {
  return modelsOf(scene, scene.battle.members[side]).filter(({ presence }) => presence === "reserve");
}

/** How many of a side's models deploy at the start. */
export function deployCount({ battle }: Scene, side: Side): number {
  const { length } = battle.members[side];
  return battle.scenario.seats[side].restArrive === undefined ? length : Math.ceil(length / 2);
}

export function arrivalZone({ battle, state }: Scene, side: Side): Region {
  return regionOf({ edge: "own", within: ARRIVAL_DEPTH }, battle.ground.table, state.edges[side] ?? "south");
}

/** Whether the seat's rules let a model be set down on a base, its zone and other bases aside. */
export function mayStartOn(scene: Scene, model: Model, base: Base): boolean {
  const { scenario, ground } = scene.battle;
  return (
    !(scenario.seats[model.side].outdoors && isIndoors(ground, base)) &&
    foesAt(scene, model, base, [], true).length === 0
  );
}
