import type { FeatureSet } from "../../agents/value/features.ts";
import { Position } from "../../agents/value/position.ts";
import type { CommonScene } from "../../rules/common.ts";
import { nameOf } from "../../rules/figures.ts";
import { listed } from "../../text/words.ts";
import type { Odds } from "./controls.ts";

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

/** How a figure's melee should go, with the friends who are in it so far. */
export function meleeOdds(scene: CommonScene, features: FeatureSet, id: number): Odds | undefined {
  const position = new Position(scene, features.newAssessor());
  position.follow(scene.state);
  const prospects = position.sides.flat();
  const own = prospects.find(({ figure }) => figure.id === id);
  const foes = prospects.filter(({ figure }) => own?.figure.foes.includes(figure.id));
  if (!own || foes.length === 0) return undefined;
  const harms = foes.map(({ figure, unhurt }) => `${percent(1 - unhurt)} to wound ${nameOf(scene, figure)}`);
  return {
    words: `About ${listed(harms)}; ${percent(1 - own.unhurt)} to be wounded`,
    chance: Math.max(...foes.map(({ unhurt }) => 1 - unhurt)),
    risk: 1 - own.unhurt,
  };
}
