// What is hidden: the value of each marker on the table, from both sides, and the captive's place, from the rescuers.
import { NONE } from "../../../state/game-state.ts";
import { pick, type Random } from "../../../state/random.ts";
import type { Side } from "../../../state/side.ts";
import { copyState } from "./copy.ts";
import type { Scene, State } from "./state.ts";

export function viewOf({ battle, state }: Scene, side: Side): State {
  const { captive } = state;
  const { captiveOf, markerValues } = battle.scenario;
  const hidesCaptive = captive !== null && side !== captiveOf && state.figures[battle.captive].presence === "reserve";
  if (!hidesCaptive && !markerValues) return state;
  const view = copyState(state);
  if (hidesCaptive) view.captive = { ...captive, building: NONE };
  if (markerValues)
    view.markers = state.markers.map(({ at, status, value }) => ({
      at,
      status,
      value: status === "gone" ? value : NONE,
    }));
  return view;
}

export function imagined({ battle, state: view }: Scene, random: Random): State {
  const state = copyState(view);
  const { captive } = view;
  if (captive?.building === NONE) {
    const unsearched = battle.hideouts.filter((index) => !captive.searched.includes(index));
    state.captive = { ...captive, building: pick(random, unsearched) };
  }
  const unseen = [...(battle.scenario.markerValues ?? [])];
  for (const { value } of view.markers) if (unseen.includes(value)) unseen.splice(unseen.indexOf(value), 1);
  state.markers = view.markers.map((marker) =>
    marker.value === NONE ? { ...marker, value: unseen.splice(random.below(unseen.length), 1)[0] } : marker,
  );
  return state;
}
