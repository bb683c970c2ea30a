// What loot and the captive count for. Neither wins a game, so search would otherwise pass them by.

import type { Forecast } from "../../../agents/value/forecast.ts";
import { type LootCarrying, lootProgress, lootRunsOf } from "../../../agents/value/loot.ts";
import { clamp01 } from "../../../agents/value/scaling.ts";
import { inMelee, nearestTo } from "../../../rules/figures.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import { isMounted } from "../rules/models.ts";
import type { Model, Scene } from "../rules/state.ts";
import { placesToSearch } from "./menu/manoeuvres.ts";

const raider: LootCarrying<Model> = {
  fetches: (model) => !isMounted(model) && !model.peaceful,
  pace: ({ profile }) => profile.move,
  ladenPace: ({ profile }) => profile.move / 2,
};

/** What it counts for to have searched every building but hers, and the inches at which a search counts for nothing. */
const ALL_BUT_FOUND = 0.7;
const LONGEST_SEARCH = 40;

function rescueInSight(scene: Scene, { sides, walk }: Forecast<Model>, side: Side): number {
  const { battle, state } = scene;
  const holder = sides[side].find(({ figure }) => figure.id === state.captive?.holder);
  if (holder) return inMelee(holder.figure) ? (ALL_BUT_FOUND + holder.survival) / 2 : holder.survival;
  const seekers = sides[side].map(({ figure }) => figure).filter((model) => raider.fetches(model) && !inMelee(model));
  const places = sides[side].length === 0 ? [] : placesToSearch(scene, sides[side][0].figure);
  const hideouts = state.figures[battle.captive].presence === "table" ? 1 : battle.hideouts.length;
  let searched = hideouts - places.length;
  for (const place of places) {
    const seeker = nearestTo(place, seekers);
    if (seeker) searched += 0.9 * clamp01(1 - walk(seeker, place) / LONGEST_SEARCH);
  }
  return (ALL_BUT_FOUND * searched) / hideouts;
}

export function prizesInSight(scene: Scene, forecast: Forecast<Model>, side: Side): number {
  const { captive, terms } = scene.state;
  const loot = terms[side].loot + lootProgress(lootRunsOf(scene, forecast, side, raider), forecast.turnsLeft);
  if (!captive) return loot;
  if (side === scene.battle.scenario.captiveOf) return loot + Number(captive.holder === NONE);
  return loot + rescueInSight(scene, forecast, side);
}
