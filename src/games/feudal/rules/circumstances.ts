// What the conditions of a skill or a weapon can ask about a model.

import { CIRCUMSTANCE_TESTS, type Facts, type Test } from "../../../rules/abilities.ts";
import { lookUp } from "../../../text/words.ts";
import type { Stats } from "./data.ts";
import { isMounted } from "./models.ts";
import { isHero } from "./profile.ts";
import type { Model, Scene } from "./state.ts";

export const CIRCUMSTANCES: Readonly<Record<string, Test<Scene, Model>>> = {
  charging: (_, { onset, charge }) => onset !== "none" || charge > 0,
  charged: (_, { onset, charge, wasEngaged, foes }) =>
    foes.length > 0 && !wasEngaged && onset === "none" && charge === 0,
  moved: (_, { walked }) => walked,
  ...CIRCUMSTANCE_TESTS,
  mounted: (_, model) => isMounted(model),
  "on-foot": (_, model) => !isMounted(model),
  prone: (_, { stance }) => stance !== "standing",
  hero: (_, { profile }) => isHero(profile),
  leader: (_, { profile }) => profile.rank === "lord",
};

export function isOrHas({ troop, gear, skills }: Stats, word: string): boolean {
  return troop === word || gear.includes(word) || skills.includes(word);
}

/** A monk has no `stats`. */
export function factsOf(scene: Scene, model: Model, stats?: Stats): Facts {
  return (word) => lookUp(CIRCUMSTANCES, word)?.(scene, model) ?? (stats !== undefined && isOrHas(stats, word));
}
