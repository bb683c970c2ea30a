// What loot and the captive count for. Neither wins a game, so search would otherwise pass them by.

import { lootProgress, lootRunsOf } from "../../../agents/value/loot.ts";
import type { Position } from "../../../agents/value/position.ts";
import { clamp01 } from "../../../agents/value/scaling.ts";
import { bestBy } from "../../../arrays/ranking.ts";
import { distance } from "../../../geometry/point.ts";
import { inMelee } from "../../../rules/figures.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import type { Model, Scene } from "../rules/state.ts";
import { placesToSearch } from "./menu/manoeuvres.ts";

/** What it counts for to have searched every building but hers, and the inches at which a search counts for nothing. */
const ALL_BUT_FOUND = 0.7;
const LONGEST_SEARCH = 40;

function rescueInSight(position: Position<Model>, side: Side): number {
  const scene = position.scene as Scene;
  const { battle, state } = scene;
  const own = position.sides[side];
  const holder = own.find(({ id }) => id === state.captive?.holder);
  if (holder) return inMelee(holder.figure) ? (ALL_BUT_FOUND + holder.survival) / 2 : holder.survival;
  const seekers = own.filter(({ figure }) => position.assessor.carrying.fetches(figure) && !inMelee(figure));
  const places = own.length === 0 ? [] : placesToSearch(scene, own[0].figure);
  const hideouts = state.figures[battle.captive].presence === "table" ? 1 : battle.hideouts.length;
  let searched = hideouts - places.length;
  for (const place of places) {
    const seeker = bestBy(seekers, ({ figure }) => -distance(figure.base, place));
    if (seeker) searched += 0.9 * clamp01(1 - position.walk(seeker, place) / LONGEST_SEARCH);
  }
  return (ALL_BUT_FOUND * searched) / hideouts;
}

export function prizesInSight(position: Position<Model>, side: Side): number {
  const { battle, state } = position.scene as Scene;
  const { captive, terms } = state;
  const loot = terms[side].loot + lootProgress(lootRunsOf(position, side), position.turnsLeft);
  if (!captive) return loot;
  if (side === battle.scenario.captiveOf) return loot + Number(captive.holder === NONE);
  return loot + rescueInSight(position, side);
}
