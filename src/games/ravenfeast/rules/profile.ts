import { type Effect, standingChanges } from "../../../rules/abilities.ts";
import { type RavenfeastData, type Stats, traitOf } from "./data.ts";
import { type Changes, type CombinedEffects, combineEffects, totalOf } from "./effects.ts";

/** A stat line as the rules read it in play. They go by the effects of its traits, and not by the traits' names. */
export interface Profile extends Omit<Stats, "base" | "surcharge">, CombinedEffects {
  readonly infantry: boolean;
  readonly morale: number;
  /** The most that it moves with loot. */
  readonly ladenMove: number;
  /** The longest range of its missiles and spells; 0 if it has neither. */
  readonly missileRange: number;
  readonly cost: number;
}

export function effectsOf({ traits }: Pick<Stats, "traits">, data: RavenfeastData): Effect<Changes>[] {
  return traits.flatMap((trait) => traitOf(trait, data).effects);
}

export function castsSpells(stats: Stats, data: RavenfeastData): boolean {
  return effectsOf(stats, data).some(({ changes }) => changes.grants?.includes("castsSpells"));
}

/** `situational` is what conditions and auras add just now. */
export function makeProfile(
  stats: Stats,
  cost: number,
  data: RavenfeastData,
  situational: readonly Changes[] = [],
): Profile {
  const { base, shooting, melee, attacks, armour, wounds, traits, spells } = stats;
  const changes = [...standingChanges(effectsOf(stats, data)), ...situational];
  const range = Math.max(stats.range + totalOf(changes, "range"), 1);
  return {
    move: Math.max(stats.move + totalOf(changes, "move"), 1),
    shooting,
    range,
    melee,
    attacks,
    armour,
    wounds,
    traits,
    spells,
    infantry: base.width === 1 && base.depth === 1,
    morale: Math.max(Math.ceil((melee + armour) / 2) + totalOf(changes, "morale"), 1),
    ladenMove: data.values.carrierMove,
    missileRange: Math.max(shooting > 0 ? range : 0, spells.length > 0 ? data.magic.range : 0),
    cost,
    ...combineEffects(changes),
  };
}
