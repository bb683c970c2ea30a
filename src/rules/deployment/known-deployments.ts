import { enemyOf, type Side } from "../../state/side.ts";
import { distanceOutside } from "../../table/area.ts";
import type { CommonBattle, CommonFigure, CommonScene } from "../common.ts";
import { figuresOf } from "../figures.ts";
import { zoneOf } from "../places.ts";
import type { Placement } from "./placement.ts";

const known = new WeakMap<CommonBattle, Map<string, Placement[] | undefined>>();

/** More than any game keeps between the sides as they deploy, and than a base can overhang a notch in its zone. */
const OUT_OF_THE_WAY = 4;

/** A formation comes out the same in every game of a setup, unless the enemy stands by the zone, so it is arranged once. */
export function arrangedOnce(
  scene: CommonScene,
  side: Side,
  formation: string,
  arrange: () => Placement[] | undefined,
): Placement[] | undefined {
  const zone = zoneOf(scene, side);
  const isInTheWay = ({ base }: CommonFigure): boolean => distanceOutside(zone, base) < base.outer + OUT_OF_THE_WAY;
  if (figuresOf(scene, enemyOf(side)).some(isInTheWay)) return arrange();
  const deployments = known.get(scene.battle) ?? new Map<string, Placement[] | undefined>();
  const key = `${side} ${scene.state.edges[side]} ${formation}`;
  if (!deployments.has(key)) known.set(scene.battle, deployments.set(key, arrange()));
  // Each caller gets a copy, which it is free to change.
  return deployments.get(key)?.map(({ figure, x, y, facing }) => ({ figure, x, y, facing }));
}
