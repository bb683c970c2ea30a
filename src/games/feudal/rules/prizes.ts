// What models pick up, and drop: loot markers, a fallen banner, and the captive.
import type { Point } from "../../../geometry/point.ts";
import { changeMarker, dropLoot, touchesMarker } from "../../../rules/markers.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf, type Side, withSide } from "../../../state/side.ts";
import { shapeAt } from "../../../table/surface.ts";
import { engagesAll, inReach } from "./engagement.ts";
import { placeNear } from "./free-place.ts";
import { footBase, isOnTheTable, tellCondition } from "./models.ts";
import type { Scene, Umpire } from "./state.ts";

/** The index of the building that a point is in, or `NONE`. */
function buildingAt({ battle: { ground } }: Scene, point: Point): number {
  const building = shapeAt(ground.buildings, point);
  return building ? ground.buildings.indexOf(building) : NONE;
}

export function sideHoldingCaptive({ battle, state }: Scene): Side | undefined {
  const { captiveOf } = battle.scenario;
  return captiveOf === undefined || state.captive?.holder === NONE ? captiveOf : enemyOf(captiveOf);
}

/** What a model finds where its move has ended. */
export function pickUp(umpire: Umpire, id: number): void {
  if (!engagesAll(umpire.state.figures[id])) return;
  takeLoot(umpire, id);
  takeBanner(umpire, id);
  seekCaptive(umpire, id);
}

function takeLoot(umpire: Umpire, id: number): void {
  const { side, base, marker: carried } = umpire.state.figures[id];
  if (!umpire.battle.takesLoot[side] || carried !== NONE) return;
  const building = buildingAt(umpire, base);
  const marker = umpire.state.markers.findIndex(
    ({ at, status }) =>
      status === "lying" &&
      (touchesMarker(umpire, base, at) || (building !== NONE && buildingAt(umpire, at) === building)),
  );
  if (marker === -1) return;
  umpire.edit(id).marker = marker;
  changeMarker(umpire, id, "carried", "taken");
}

function takeBanner(umpire: Umpire, id: number): void {
  const { state } = umpire;
  const { side, base } = state.figures[id];
  const banner = state.banners[side];
  if (banner?.bearer !== NONE || !touchesMarker(umpire, base, banner.at)) return;
  state.banners = withSide(state.banners, side, { bearer: id, at: banner.at });
  tellCondition(umpire, id, "banner", true);
}

function seekCaptive(umpire: Umpire, id: number): void {
  const { battle, state } = umpire;
  const { captive } = state;
  const rescuer = state.figures[id];
  if (!captive || captive.holder !== NONE || rescuer.side === battle.scenario.captiveOf) return;
  if (isOnTheTable(state.figures[battle.captive])) {
    if (!inReach(umpire, rescuer.base, state.figures[battle.captive].base)) return;
  } else {
    const building = buildingAt(umpire, rescuer.base);
    if (building === NONE || captive.searched.includes(building)) return;
    state.captive = { ...captive, searched: [...captive.searched, building] };
    umpire.tell?.({ type: "declared", figure: id, act: "search", target: NONE });
    if (building !== captive.building) return;
    bringOut(umpire, rescuer.base, building);
  }
  state.captive = { ...(state.captive ?? captive), holder: id };
  tellCondition(umpire, id, "holding-captive", true);
}

function bringOut(umpire: Umpire, near: Point, building: number): void {
  const captive = umpire.edit(umpire.battle.captive);
  const start = footBase(near);
  const base =
    placeNear(umpire, captive, start, (place) => buildingAt(umpire, place) === building) ??
    placeNear(umpire, captive, start, () => true);
  if (!base) throw new Error("there is nowhere to put the captive");
  captive.base = base;
  captive.presence = "table";
  umpire.tell?.({ type: "placed", figure: captive.id, at: { x: base.x, y: base.y }, facing: 0 });
}

export function releaseCaptive(umpire: Umpire, id: number): void {
  const { state } = umpire;
  if (state.captive?.holder !== id) return;
  state.captive = { ...state.captive, holder: NONE };
  tellCondition(umpire, id, "holding-captive", false);
}

/** A model that falls or yields gives up all that it holds. */
export function letGo(umpire: Umpire, id: number): void {
  const { state } = umpire;
  const { side, base } = state.figures[id];
  dropLoot(umpire, id);
  releaseCaptive(umpire, id);
  if (state.banners[side]?.bearer !== id) return;
  state.banners = withSide(state.banners, side, { bearer: NONE, at: { x: base.x, y: base.y } });
  tellCondition(umpire, id, "banner", false);
}
