// What models pick up, and drop: loot markers, a fallen banner, and the captive.

import type { Point } from "../../../geometry/point.ts";
import { changeMarker, dropLoot, touchesMarker } from "../../../rules/markers.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf, type Side, withSide } from "../../../state/side.ts";
import { engagesAll, inReach } from "./engagement.ts";
import { placeNear } from "./free-place.ts";
import { footBase, isOnTheTable, tellCondition, tellPlaced } from "./models.ts";
import type { Scene, StateDraft } from "./state.ts";

/** The index of the building that a point is in, or `NONE`. */
function buildingAt({ battle: { ground } }: Scene, point: Point): number {
  const building = ground.buildings.at(point);
  return building ? ground.buildings.all.indexOf(building) : NONE;
}

export function sideHoldingCaptive({ battle, state }: Scene): Side | undefined {
  const { captiveOf } = battle.scenario;
  return captiveOf === undefined || state.captive?.holder === NONE ? captiveOf : enemyOf(captiveOf);
}

/** What a model finds where its move has ended. */
export function pickUp(draft: StateDraft, id: number): void {
  if (!engagesAll(draft.state.figures[id])) return;
  takeLoot(draft, id);
  takeBanner(draft, id);
  seekCaptive(draft, id);
}

function takeLoot(draft: StateDraft, id: number): void {
  const { side, base, marker: carried } = draft.state.figures[id];
  if (!draft.battle.takesLoot[side] || carried !== NONE) return;
  const building = buildingAt(draft, base);
  const marker = draft.state.markers.findIndex(
    ({ at, status }) =>
      status === "lying" &&
      (touchesMarker(draft, base, at) || (building !== NONE && buildingAt(draft, at) === building)),
  );
  if (marker === -1) return;
  draft.edit(id).marker = marker;
  changeMarker(draft, id, "carried", "taken");
}

function takeBanner(draft: StateDraft, id: number): void {
  const { state } = draft;
  const { side, base } = state.figures[id];
  const banner = state.banners[side];
  if (banner?.bearer !== NONE || !touchesMarker(draft, base, banner.at)) return;
  state.banners = withSide(state.banners, side, { bearer: id, at: banner.at });
  tellCondition(draft, id, "banner", true);
}

function seekCaptive(draft: StateDraft, id: number): void {
  const { battle, state } = draft;
  const { captive } = state;
  const rescuer = state.figures[id];
  if (!captive || captive.holder !== NONE || rescuer.side === battle.scenario.captiveOf) return;
  if (isOnTheTable(state.figures[battle.captive])) {
    if (!inReach(draft, rescuer.base, state.figures[battle.captive].base)) return;
  } else {
    const building = buildingAt(draft, rescuer.base);
    if (building === NONE || captive.searched.includes(building)) return;
    state.captive = { ...captive, searched: [...captive.searched, building] };
    draft.emit?.({ type: "declared", figure: id, act: "search", target: NONE });
    if (building !== captive.building) return;
    bringOut(draft, rescuer.base, building);
  }
  state.captive = { ...(state.captive ?? captive), holder: id };
  tellCondition(draft, id, "holding-captive", true);
}

function bringOut(draft: StateDraft, near: Point, building: number): void {
  const captive = draft.state.figures[draft.battle.captive];
  const start = footBase(near);
  const base =
    placeNear(draft, captive, start, (place) => buildingAt(draft, place) === building) ??
    placeNear(draft, captive, start, () => true);
  if (!base) throw new Error("there is nowhere to put the captive");
  draft.place(captive.id, base);
  draft.setPresence(captive.id, "table");
  tellPlaced(draft, captive.id, base);
}

export function releaseCaptive(draft: StateDraft, id: number): void {
  const { state } = draft;
  if (state.captive?.holder !== id) return;
  state.captive = { ...state.captive, holder: NONE };
  tellCondition(draft, id, "holding-captive", false);
}

/** A model that falls or yields gives up all that it holds. */
export function letGo(draft: StateDraft, id: number): void {
  const { state } = draft;
  const { side, base } = state.figures[id];
  dropLoot(draft, id);
  releaseCaptive(draft, id);
  if (state.banners[side]?.bearer !== id) return;
  state.banners = withSide(state.banners, side, { bearer: NONE, at: { x: base.x, y: base.y } });
  tellCondition(draft, id, "banner", false);
}
