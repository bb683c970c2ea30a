// What a trait's conditions can ask about a figure.

import { CIRCUMSTANCE_TESTS, type Facts, type Test } from "../../../rules/abilities.ts";
import { lookUp } from "../../../text/words.ts";
import { inShieldwall } from "./figures.ts";
import type { Figure, Scene } from "./state.ts";

export const CIRCUMSTANCES: Readonly<Record<string, Test<Scene, Figure>>> = {
  charging: (_, { charging }) => charging,
  charged: (_, { charging, clashed }) => clashed && !charging,
  moved: (_, { spent }) => spent > 0,
  ...CIRCUMSTANCE_TESTS,
  "in-shieldwall": (_, figure) => inShieldwall(figure),
  infantry: (_, { profile }) => profile.infantry,
  large: (_, { profile }) => !profile.infantry,
};

export function factsOf(scene: Scene, figure: Figure): Facts {
  return (word) =>
    lookUp(CIRCUMSTANCES, word)?.(scene, figure) ??
    (figure.profile.traits.includes(word) || scene.battle.roster[figure.id].troop === word);
}
