import { FULL_RANGE, type Options, type RavenfeastData, type Spell, type Stats, type Trait } from "./data.ts";
import { muster } from "./muster.ts";

/** A stat line as the rules read it in play. */
export interface Profile extends Omit<Stats, "base" | "traits">, Readonly<Record<Trait, boolean>> {
  readonly spells: readonly Spell[];
  readonly infantry: boolean;
  readonly morale: number;
  readonly cost: number;
}

export function makeProfile(written: Stats, data: RavenfeastData, options: Options): Profile {
  const stats = options.ranges ? written : { ...written, range: FULL_RANGE };
  const has = (trait: Trait): boolean => stats.traits.includes(trait);
  return {
    move: stats.move,
    shooting: stats.shooting,
    range: stats.range,
    melee: stats.melee,
    attacks: stats.attacks,
    armour: stats.armour,
    wounds: stats.wounds,
    spells: stats.spells,
    leader: has("leader"),
    hero: has("hero"),
    wizard: has("wizard"),
    mighty: has("mighty"),
    flyer: has("flyer"),
    shield: has("shield"),
    spear: has("spear"),
    infantry: stats.base.width === 1 && stats.base.depth === 1,
    morale: Math.ceil((stats.melee + stats.armour) / 2),
    cost: muster.cost(stats, data),
  };
}
