import type { CommonScene } from "../../rules/common.ts";
import type { Forecast } from "./forecast.ts";
import { clamp01, squash } from "./scaling.ts";

export const CONTEXT_FEATURES = 8;

/** Features that favour neither side but tell how much a lead is worth, such as how much fighting is yet to come. */
export function contextFeatures(
  { battle, state }: CommonScene,
  { sides, diceToCome, turnsLeft }: Forecast,
  total: number,
): number[] {
  let [figures, locked, dying, missileHits] = [1e-9, 0, 0, 0];
  for (const side of sides) {
    for (const forecast of side) {
      figures++;
      locked += forecast.locked;
      dying += 1 - forecast.survival;
      missileHits += forecast.combat.missileHits;
    }
  }
  return [
    Number(diceToCome),
    clamp01(state.turn / 8),
    clamp01(1 - turnsLeft / 3),
    squash(figures / 20),
    figures / (battle.members[0].length + battle.members[1].length),
    locked / figures,
    (4 * dying) / figures,
    squash((4 * missileHits) / total),
  ];
}
