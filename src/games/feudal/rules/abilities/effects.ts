// What a skill, weapon rule or piece of gear can change. Each field is a moment that the rules, the exact odds and the
// bots' forecasts all read, so an entry that sets one needs no other code.
//
// Where several entries set a field, modifiers (0 by default) add up, of limits (null) the lowest counts, and a flag
// (false) needs only one.

/** These can differ from one of a model's weapons to the next. */
export interface WeaponEffects {
  // Moving
  /** It can charge, which adds Strength and throws riders. */
  readonly charges: boolean;

  // Shooting
  readonly cannotMoveAndShoot: boolean;
  readonly halfMoveToShoot: boolean;
  readonly extraShots: number;
  /** Taken from what a shot needs to hit. */
  readonly shotBonus: number;
  readonly rerollsShot: boolean;
  /** Taken from each roll that a shot needs to wound. */
  readonly shotWoundBonus: number;

  // Fighting
  readonly supports: boolean;
  /** More Attacks in the turn that it starts a fight, unless a second enemy joins in. */
  readonly attacksWhenStarting: number;
  /** Taken from what its attack dice need. */
  readonly attackBonus: number;
  readonly parries: boolean;
  readonly cannotParry: boolean;
  /** It re-rolls one attack die that shows 1. */
  readonly rerollsAttackOfOne: boolean;
  /** Each 6 among its attack and parry dice earns one more attack die. */
  readonly sixesEarnDice: boolean;
  /** The most that its Hits in a fight need to wound, on a single die. */
  readonly woundsOn: number | null;
  readonly throwsRiders: boolean;

  // Any hit
  /** An extra die knocks the victim out on this. */
  readonly concussesOn: number | null;
}

export interface Effects extends WeaponEffects {
  // Before and after the game
  readonly testsForFaith: boolean;
  readonly lootDice: number;

  // Any phase
  readonly copiesHeroicActions: boolean;
  readonly rerollsPluckOnce: boolean;

  // Moving
  readonly ignoresDifficultGround: boolean;
  /** For jumping, climbing and mounting. */
  readonly rerollsAgility: boolean;
  readonly dashes: boolean;

  // When it is attacked
  /** The inches from which it can be charged or shot at. */
  readonly seenWithin: number | null;
  /** An enemy must pass a Pluck test to engage it. */
  readonly pluckToEngage: boolean;
  readonly shootsWhenEngaged: boolean;
  readonly shieldsFromMissiles: boolean;
  readonly savesMissileOn: number | null;
  /** An enemy in a fight must pass a Pluck test to wound it. */
  readonly pluckToWound: boolean;
  readonly rerollsSeat: boolean;

  // Fighting
  readonly winsDraws: boolean;
  /** It starts the game with its side's banner. */
  readonly bearsBanner: boolean;
}

export const NO_WEAPON_EFFECTS: WeaponEffects = {
  charges: false,
  cannotMoveAndShoot: false,
  halfMoveToShoot: false,
  extraShots: 0,
  shotBonus: 0,
  rerollsShot: false,
  shotWoundBonus: 0,
  supports: false,
  attacksWhenStarting: 0,
  attackBonus: 0,
  parries: false,
  cannotParry: false,
  rerollsAttackOfOne: false,
  sixesEarnDice: false,
  woundsOn: null,
  throwsRiders: false,
  concussesOn: null,
};

export const NO_EFFECTS: Effects = {
  ...NO_WEAPON_EFFECTS,
  testsForFaith: false,
  lootDice: 0,
  copiesHeroicActions: false,
  rerollsPluckOnce: false,
  ignoresDifficultGround: false,
  rerollsAgility: false,
  dashes: false,
  seenWithin: null,
  pluckToEngage: false,
  shootsWhenEngaged: false,
  shieldsFromMissiles: false,
  savesMissileOn: null,
  pluckToWound: false,
  rerollsSeat: false,
  winsDraws: false,
  bearsBanner: false,
};

export const STAT_CHANGES = ["fighting", "shooting", "strength", "attacks", "grit", "pluck"] as const;

/** More is better, though Fighting and Shooting are rolls to beat. */
export interface Changes
  extends Partial<Effects>,
    Partial<Readonly<Record<(typeof STAT_CHANGES)[number] | "move", number>>> {
  /** A weapon or a weapon rule. Fighting, Shooting, Strength and a weapon's effects then change for those weapons alone. */
  readonly with?: string;
  /** A weapon rule that does not apply to him. */
  readonly ignores?: string;
}

export function totalOf(all: readonly Changes[], stat: (typeof STAT_CHANGES)[number] | "move"): number {
  return all.reduce((total, changes) => total + (changes[stat] ?? 0), 0);
}

type Value = Effects[keyof Effects];

/** Some changes together, in the fields that `none` has. */
export function combined<Total extends WeaponEffects>(none: Total, all: readonly Partial<Effects>[]): Total {
  const defaults: Partial<Record<string, Value>> = none as Partial<Effects>;
  const total: Record<string, Value> = {};
  for (const [field, value] of all.flatMap((changes) => Object.entries(changes))) {
    const usual = defaults[field];
    const sofar = total[field] ?? usual;
    if (usual === undefined) continue;
    if (typeof sofar !== "number" || typeof value !== "number") total[field] = sofar || value;
    else total[field] = usual === null ? Math.min(sofar, value) : sofar + value;
  }
  return { ...none, ...total };
}
