import type { FieldScene } from "../../rules/field.ts";
import { squash } from "./linear.ts";
import { type Forecast, ramp } from "./prospect.ts";

export const CONTEXT_FEATURES = 8;

/** What favours neither side, but tells how much a lead is worth: such as how much fighting is yet to come. */
export function contextOf(
  { battle, state }: FieldScene,
  { sides, open, turnsLeft }: Forecast,
  total: number,
): number[] {
  let [heads, locked, dying, volley] = [1e-9, 0, 0, 0];
  for (const side of sides) {
    for (const prospect of side) {
      heads++;
      locked += prospect.locked;
      dying += 1 - prospect.survival;
      volley += prospect.combat.missileHits;
    }
  }
  return [
    Number(open),
    ramp(state.turn / 8),
    ramp(1 - turnsLeft / 3),
    squash(heads / 20),
    heads / (battle.members[0].length + battle.members[1].length),
    locked / heads,
    (4 * dying) / heads,
    squash((4 * volley) / total),
  ];
}
