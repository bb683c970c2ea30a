import type { CombatStats } from "../../../agents/value/combatant.ts";
import { attackDice, hitValue, saveValue } from "../rules/attack-dice.ts";
import { chanceUnder } from "../rules/chances.ts";
import type { AttackType } from "../rules/kinds.ts";
import type { Profile } from "../rules/profile.ts";
import type { Figure, Scene } from "../rules/state.ts";

/** A Wizard's spells do about as much harm as this many hits a turn. */
const SPELL_HITS = 0.6;

/** Each point off the target's save is worth about this share more hits, against usual Armour. */
const HITS_PER_SAVE_POINT = 0.35;

/** The hits that a figure makes in a round on level ground, counted for more if they are harder to save. */
function hitsOf(profile: Profile, type: AttackType): number {
  const hits = attackDice(profile, type) * chanceUnder(hitValue(profile, type), profile.modifiers[type].rerollsHits);
  return hits * Math.max(1 - HITS_PER_SAVE_POINT * profile.modifiers[type].targetSave, 0);
}

export function combatStatsOf({ battle }: Scene, { profile, wounds }: Figure): CombatStats {
  const caster = profile.spells.length > 0;
  return {
    cost: profile.cost,
    lives: Math.max(wounds, 1),
    meleeHits: hitsOf(profile, "strike"),
    missileHits: caster ? SPELL_HITS : hitsOf(profile, "shoot") * (0.25 + profile.range / 24),
    hitsPerWound: 1 / (1 - chanceUnder(saveValue(profile, "strike"), profile.modifiers.strike.rerollsSaves)),
    reach: profile.move,
    range: caster ? battle.data.magic.range : profile.range,
    leader: profile.lossShakesSide,
  };
}
