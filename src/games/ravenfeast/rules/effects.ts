// What a trait can do. Effects are plain data, and are added up into each figure's profile before the battle.

import type { AttackType } from "./kinds.ts";

/** What a figure may do or cause that others do not. */
export interface Abilities {
  /** It takes 1 off its side's Initiative roll. */
  readonly commands: boolean;
  /** It can be shot at only as the closest target. */
  readonly shotOnlyIfClosest: boolean;
  /** Its loss calls for a morale check by its whole side. */
  readonly lossShakesSide: boolean;
  /** Its loss calls for a morale check by friends within its Morale in inches. */
  readonly lossShakesNearby: boolean;
  readonly castsSpells: boolean;
  readonly flies: boolean;
  /** It can stand in a shieldwall, if it is infantry and does not fly. */
  readonly locksShields: boolean;
  readonly strikesFromSecondRank: boolean;
}

/**
 * The moments of an attack at which a number can be changed: the attacker's `dice` and the value that he needs
 * to `hit`, then the save, which both the attacker (`targetSave`) and the target (`ownSave`) can change.
 */
export type Moment = "dice" | "hit" | "targetSave" | "ownSave";

/** It is added last, after every other bonus and penalty. Low dice pass, so more is better for the one who rolls. */
export interface Modifier {
  readonly moment: Moment;
  readonly by: number;
  readonly attacks: readonly AttackType[];
}

export interface Effects {
  readonly grants?: readonly (keyof Abilities)[];
  readonly modifiers?: readonly Modifier[];
}

export interface CombinedEffects extends Abilities {
  readonly modifiers: Readonly<Record<AttackType, Readonly<Record<Moment, number>>>>;
}

export function combineEffects(effects: readonly Effects[]): CombinedEffects {
  const has = (ability: keyof Abilities): boolean => effects.some(({ grants }) => grants?.includes(ability));
  const modifiers = effects.flatMap((effect) => effect.modifiers ?? []);
  const totalsFor = (type: AttackType): Record<Moment, number> => {
    const totals = { dice: 0, hit: 0, targetSave: 0, ownSave: 0 };
    for (const { moment, by, attacks } of modifiers) if (attacks.includes(type)) totals[moment] += by;
    return totals;
  };
  return {
    commands: has("commands"),
    shotOnlyIfClosest: has("shotOnlyIfClosest"),
    lossShakesSide: has("lossShakesSide"),
    lossShakesNearby: has("lossShakesNearby"),
    castsSpells: has("castsSpells"),
    flies: has("flies"),
    locksShields: has("locksShields"),
    strikesFromSecondRank: has("strikesFromSecondRank"),
    modifiers: {
      shoot: totalsFor("shoot"),
      strike: totalsFor("strike"),
      "free-attack": totalsFor("free-attack"),
      fireball: totalsFor("fireball"),
      paranoia: totalsFor("paranoia"),
    },
  };
}
