import type { FigureFacts } from "../../common/controls.ts";
import { attackDice, hitValue, saveValue } from "../rules/attack-dice.ts";
import { inShieldwall } from "../rules/figures.ts";
import type { Figure } from "../rules/state.ts";

export function factsOf(figure: Figure): FigureFacts {
  const { profile, moved, fleeing } = figure;
  const { move, wounds, morale, traits, spells } = profile;
  return {
    stats: {
      move,
      shooting: hitValue(profile, "shoot"),
      range: profile.missileRange,
      melee: hitValue(profile, "strike"),
      attacks: attackDice(profile, "strike"),
      armour: saveValue(profile, "strike"),
      wounds,
      morale,
    },
    kit: [...traits, ...spells],
    conditions: [...(inShieldwall(figure) ? ["shieldwall"] : []), ...(fleeing ? ["fleeing"] : [])],
    hasMoved: moved,
  };
}
