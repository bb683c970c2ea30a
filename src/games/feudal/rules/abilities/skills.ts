import type { Ability } from "../../../../rules/abilities.ts";
import type { Changes } from "./effects.ts";

export type SkillList = "moving" | "shooting" | "general" | "fighting";

export interface SkillEntry extends Ability<Changes> {
  /** Where a campaign rolls for it. A list has six skills, in the order of the die. One in no list can only be chosen. */
  readonly list?: SkillList;
  /** Left out, it is the rule data's `skill-cost`. */
  readonly price?: number;
}

/** A rules file writes a skill in just these terms. */
const ENTRIES = {
  "expert-rider": {
    name: "Expert rider",
    description: "He may re-roll the die to keep his seat.",
    list: "moving",
    effects: [{ changes: { rerollsSeat: true } }],
  },
  nimble: {
    name: "Nimble",
    description: "He may re-roll the die to jump, climb or mount.",
    list: "moving",
    effects: [{ changes: { rerollsAgility: true } }],
  },
  stealthy: {
    name: "Stealthy",
    description: 'He can be shot at or charged only from within 6".',
    list: "moving",
    effects: [{ changes: { seenWithin: 6 } }],
  },
  fast: {
    name: "Fast",
    description: "In place of shooting, he may run as many inches as a die shows.",
    list: "moving",
    effects: [{ changes: { dashes: true } }],
  },
  dodge: {
    name: "Dodge",
    description: "He escapes a missile's wound on a 6.",
    list: "moving",
    effects: [{ changes: { savesMissileOn: 6 } }],
  },
  ranger: {
    name: "Ranger",
    description: "He and his mount cross difficult ground at full speed.",
    list: "moving",
    effects: [{ changes: { ignoresDifficultGround: true } }],
  },
  sharpshooter: {
    name: "Sharpshooter",
    description: "His shots need 1 less to hit.",
    list: "shooting",
    effects: [{ changes: { shotBonus: 1 } }],
  },
  "fast-shooter": {
    name: "Fast shooter",
    description: "He takes a free shot at an enemy who engages him.",
    list: "shooting",
    effects: [{ changes: { shootsWhenEngaged: true } }],
  },
  "seasoned-crossbowman": {
    name: "Seasoned crossbowman",
    description: "He may re-roll a crossbow's die to hit.",
    list: "shooting",
    effects: [{ changes: { with: "crossbow", rerollsShot: true } }],
  },
  deadeye: {
    name: "Deadeye",
    description: "His shots need 1 less to wound.",
    list: "shooting",
    effects: [{ changes: { shotWoundBonus: 1 } }],
  },
  "trick-reloader": {
    name: "Trick reloader",
    description: "He can use a crossbow after moving up to half his move.",
    list: "shooting",
    effects: [{ changes: { with: "crossbow", ignores: "move-or-shoot", halfMoveToShoot: true } }],
  },
  "expert-bowman": {
    name: "Expert bowman",
    description: "With a bow he shoots twice at his target.",
    list: "shooting",
    effects: [{ changes: { with: "bow", extraShots: 1 } }],
  },
  "true-grit": {
    name: "True grit",
    description: "He rolls again the first Pluck test that he fails.",
    list: "general",
    effects: [{ changes: { rerollsPluckOnce: true } }],
  },
  "seasoned-warrior": {
    name: "Seasoned warrior",
    description: 'While unengaged, he may match an enemy heroic action within 6" for no Power.',
    list: "general",
    effects: [{ changes: { copiesHeroicActions: true } }],
  },
  faithful: {
    name: "Faithful",
    description: "Passing a Pluck test before the game gives him 1 more Faith.",
    list: "general",
    effects: [{ changes: { testsForFaith: true } }],
  },
  repartee: {
    name: "Repartee",
    description: "An enemy in a fight must pass a Pluck test to wound him.",
    list: "general",
    effects: [{ changes: { pluckToWound: true } }],
  },
  wealthy: {
    name: "Wealthy",
    description: "His warband rolls one more die of loot after the game.",
    list: "general",
    effects: [{ changes: { lootDice: 1 } }],
  },
  "fearsome-reputation": {
    name: "Fearsome reputation",
    description: "An enemy must pass a Pluck test to engage him.",
    list: "general",
    effects: [{ changes: { pluckToEngage: true } }],
  },
  "experienced-fighter": {
    name: "Experienced fighter",
    description: "He wins a drawn fight, though with no Hits.",
    list: "fighting",
    effects: [{ changes: { winsDraws: true } }],
  },
  colossus: {
    name: "Colossus",
    description: "He wields a cumbersome weapon as easily as any other.",
    list: "fighting",
    effects: [{ changes: { ignores: "cumbersome" } }],
  },
  furious: {
    name: "Furious",
    description: "He has one more Attack in the turn that he starts a fight, unless a second enemy joins it.",
    list: "fighting",
    effects: [{ changes: { attacksWhenStarting: 1 } }],
  },
  vicious: {
    name: "Vicious",
    description: "Every 6 that he rolls to attack or parry earns him another attack die.",
    list: "fighting",
    effects: [{ changes: { sixesEarnDice: true } }],
  },
  "sword-master": {
    name: "Sword master",
    description: "With a sword he re-rolls one attack die that shows 1.",
    list: "fighting",
    effects: [{ changes: { with: "sword", rerollsAttackOfOne: true } }],
  },
  powerful: {
    name: "Powerful",
    description: "His Hits in a fight never need more than 4+ to wound.",
    list: "fighting",
    effects: [{ changes: { woundsOn: 4 } }],
  },
} as const satisfies Record<string, SkillEntry>;

export const SKILL_ENTRIES: Readonly<Record<string, SkillEntry>> = ENTRIES;
