// Who is set down on the table, and where they may stand.
import type { Base } from "../../../geometry/base.ts";
import { stripForArrivals } from "../../../rules/deployment/reserves.ts";
import type { Side } from "../../../state/side.ts";
import type { Region } from "../../../table/area.ts";
import { isIndoors } from "../../../table/ground.ts";
import { foesAt } from "./engagement.ts";
import type { Model, Scene } from "./state.ts";

const ARRIVAL_DEPTH = 2;

export function arrivalZone(scene: Scene, side: Side): Region {
  return stripForArrivals(scene, side, ARRIVAL_DEPTH);
}

/** Whether the seat's rules let a model be set down on a base, its zone and other bases aside. */
export function mayStartOn(scene: Scene, model: Model, base: Base): boolean {
  const { scenario, ground } = scene.battle;
  return (
    !(scenario.seats[model.side].outdoors && isIndoors(ground, base)) &&
    foesAt(scene, model, base, [], true).length === 0
  );
}
