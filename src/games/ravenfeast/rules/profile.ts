import { type RavenfeastData, type Stats, TRAITS } from "./data.ts";
import { type CombinedEffects, combineEffects } from "./effects.ts";
import { TRAIT_RULES, type Trait } from "./traits.ts";

/** A stat line as the rules read it in play. They go by the effects of its traits, and not by the traits' names. */
export interface Profile extends Omit<Stats, "base" | "traits">, CombinedEffects, Readonly<Record<Trait, boolean>> {
  readonly infantry: boolean;
  readonly morale: number;
  /** The longest range of its missiles and spells; 0 if it has neither. */
  readonly missileRange: number;
  readonly cost: number;
}

export function effectsOf({ traits }: Stats): CombinedEffects {
  return combineEffects(TRAITS.filter((trait) => traits.includes(trait)).map((trait) => TRAIT_RULES[trait]));
}

export function makeProfile(stats: Stats, cost: number, { magic }: RavenfeastData): Profile {
  const { base, move, shooting, range, melee, attacks, armour, wounds, traits, spells } = stats;
  return {
    move,
    shooting,
    range,
    melee,
    attacks,
    armour,
    wounds,
    spells,
    infantry: base.width === 1 && base.depth === 1,
    morale: Math.ceil((melee + armour) / 2),
    missileRange: Math.max(shooting > 0 ? range : 0, spells.length > 0 ? magic.range : 0),
    cost,
    ...effectsOf(stats),
    ...(Object.fromEntries(TRAITS.map((trait) => [trait, traits.includes(trait)])) as Record<Trait, boolean>),
  };
}
