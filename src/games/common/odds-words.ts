import type { Forecast } from "../../agents/value/forecast.ts";
import type { CommonScene } from "../../rules/common.ts";
import { nameOf } from "../../rules/figures.ts";
import { listed } from "../../text/words.ts";

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

/** How a figure's melee should go, with the friends who are in it so far. */
export function meleeOdds(scene: CommonScene, { sides }: Forecast, id: number): string | undefined {
  const prospects = sides.flat();
  const own = prospects.find(({ figure }) => figure.id === id);
  const foes = prospects.filter(({ figure }) => own?.figure.foes.includes(figure.id));
  if (!own || foes.length === 0) return undefined;
  const harms = foes.map(({ figure, unhurt }) => `${percent(1 - unhurt)} to wound ${nameOf(scene, figure)}`);
  return `About ${listed(harms)}; ${percent(1 - own.unhurt)} to be wounded`;
}
