import type { Ability, Effects, WeaponEffects } from "./effects.ts";
import type { WeaponRule } from "./weapon-rules.ts";

export type SkillList = "moving" | "shooting" | "general" | "fighting";

/** A skill that is `with` a weapon rule acts only on the weapons that have it. */
export type SkillEntry = (
  | (Ability & { readonly with?: undefined })
  | (Ability<WeaponEffects> & { readonly with: WeaponRule })
) & {
  /** Where a campaign rolls for it. A list has six skills, in the order of the die. One in no list can only be chosen. */
  readonly list?: SkillList;
  /** Left out, it is the rule data's `skill-cost`. */
  readonly cost?: number;
  /** A weapon rule that does not apply to him. */
  readonly ignores?: WeaponRule;
};

const ENTRIES = {
  "expert-rider": {
    name: "Expert rider",
    description: "He may re-roll the die to keep his seat.",
    list: "moving",
    effects: { rerollsSeat: true },
  },
  nimble: {
    name: "Nimble",
    description: "He may re-roll the die to jump, climb or mount.",
    list: "moving",
    effects: { rerollsAgility: true },
  },
  stealthy: {
    name: "Stealthy",
    description: 'He can be shot at or charged only from within 6".',
    list: "moving",
    effects: { seenWithin: 6 },
  },
  fast: {
    name: "Fast",
    description: "In place of shooting, he may run as many inches as a die shows.",
    list: "moving",
    effects: { dashes: true },
  },
  dodge: {
    name: "Dodge",
    description: "He escapes a missile's wound on a 6.",
    list: "moving",
    effects: { savesMissileOn: 6 },
  },
  ranger: {
    name: "Ranger",
    description: "He and his mount cross difficult ground at full speed.",
    list: "moving",
    effects: { ignoresDifficultGround: true },
  },
  sharpshooter: {
    name: "Sharpshooter",
    description: "His shots need 1 less to hit.",
    list: "shooting",
    effects: { shotBonus: 1 },
  },
  "fast-shooter": {
    name: "Fast shooter",
    description: "He takes a free shot at an enemy who engages him.",
    list: "shooting",
    effects: { shootsWhenEngaged: true },
  },
  "seasoned-crossbowman": {
    name: "Seasoned crossbowman",
    description: "He may re-roll a crossbow's die to hit.",
    list: "shooting",
    with: "crossbow",
    effects: { rerollsShot: true },
  },
  deadeye: {
    name: "Deadeye",
    description: "His shots need 1 less to wound.",
    list: "shooting",
    effects: { shotWoundBonus: 1 },
  },
  "trick-reloader": {
    name: "Trick reloader",
    description: "He can use a crossbow after moving up to half his move.",
    list: "shooting",
    with: "crossbow",
    ignores: "move-or-shoot",
    effects: { halfMoveToShoot: true },
  },
  "expert-bowman": {
    name: "Expert bowman",
    description: "With a bow he shoots twice at his target.",
    list: "shooting",
    with: "bow",
    effects: { extraShots: 1 },
  },
  "true-grit": {
    name: "True grit",
    description: "He rolls again the first Pluck test that he fails.",
    list: "general",
    effects: { rerollsPluckOnce: true },
  },
  "seasoned-warrior": {
    name: "Seasoned warrior",
    description: 'While unengaged, he may match an enemy heroic action within 6" for no Power.',
    list: "general",
    effects: { copiesHeroicActions: true },
  },
  faithful: {
    name: "Faithful",
    description: "Passing a Pluck test before the game gives him 1 more Faith.",
    list: "general",
    effects: { testsForFaith: true },
  },
  repartee: {
    name: "Repartee",
    description: "An enemy in a fight must pass a Pluck test to wound him.",
    list: "general",
    effects: { pluckToWound: true },
  },
  wealthy: {
    name: "Wealthy",
    description: "His warband rolls one more die of loot after the game.",
    list: "general",
    effects: { lootDice: 1 },
  },
  "fearsome-reputation": {
    name: "Fearsome reputation",
    description: "An enemy must pass a Pluck test to engage him.",
    list: "general",
    effects: { pluckToEngage: true },
  },
  "experienced-fighter": {
    name: "Experienced fighter",
    description: "He wins a drawn fight, though with no Hits.",
    list: "fighting",
    effects: { winsDraws: true },
  },
  colossus: {
    name: "Colossus",
    description: "He wields a cumbersome weapon as easily as any other.",
    list: "fighting",
    ignores: "cumbersome",
    effects: {},
  },
  furious: {
    name: "Furious",
    description: "He has one more Attack in the turn that he starts a fight, unless a second enemy joins it.",
    list: "fighting",
    effects: { attacksWhenStarting: 1 },
  },
  vicious: {
    name: "Vicious",
    description: "Every 6 that he rolls to attack or parry earns him another attack die.",
    list: "fighting",
    effects: { sixesEarnDice: true },
  },
  "sword-master": {
    name: "Sword master",
    description: "With a sword he re-rolls one attack die that shows 1.",
    list: "fighting",
    with: "sword",
    effects: { rerollsAttackOfOne: true },
  },
  powerful: {
    name: "Powerful",
    description: "His Hits in a fight never need more than 4+ to wound.",
    list: "fighting",
    effects: { woundsOn: 4 },
  },
} as const satisfies Record<string, SkillEntry>;

export type Skill = keyof typeof ENTRIES;
export const SKILL_ENTRIES: Readonly<Record<Skill, SkillEntry>> = ENTRIES;

export function lootDiceOf(skills: readonly Skill[]): number {
  return skills.reduce((dice, skill) => dice + ((SKILL_ENTRIES[skill].effects as Partial<Effects>).lootDice ?? 0), 0);
}
