import { inches } from "../../../text/words.ts";
import { type FigureCard, type Glossary, type Term, termOf } from "../../common/glossary.ts";
import { attackDice, hitValue, saveValue } from "../rules/attack-dice.ts";
import { type RavenfeastData, SPELLS, traitIds, traitOf } from "../rules/data.ts";
import { OPTIONAL_RULES } from "../rules/options.ts";
import type { Profile } from "../rules/profile.ts";
import { SPELL_RULES } from "../rules/spells.ts";

export const STATS = {
  move: { name: "Move", description: "The inches that it may go in a turn. Rough ground and woods cost more." },
  shooting: {
    name: "Shooting",
    description: "A shot hits on a die of this or less. It cannot shoot after more than half a move.",
  },
  range: { name: "Range", description: "How far its missiles carry, from base to base." },
  melee: { name: "Melee", description: "Each of its blows hits on a die of this or less." },
  attacks: { name: "Attacks", description: "The dice that it rolls in melee." },
  armour: { name: "Armour", description: "A hit on it is saved on a die of this or less." },
  wounds: { name: "Wounds", description: "Each hit that is not saved costs one. With none left, it is slain." },
  morale: {
    name: "Morale",
    description: "When its side is shaken, it stands on a die of this or less, and otherwise runs.",
  },
} satisfies Record<string, Term>;

export function glossaryOf(data: RavenfeastData): Glossary {
  const { roughCost, crossingCost, wallBonus, smallestWall, cover, carrierMove } = data.values;
  const slow = `Each inch costs ${inches(roughCost)} of Move.`;
  const obstacle = `Crossing costs ${inches(crossingCost)} of Move, and it gives cover. One over 2" high stops figures and sight.`;
  return {
    phases: {
      initiative: {
        name: "Initiative",
        description: "Both sides roll, less 1 for each Leader and Hero. The lower picks who acts first all turn.",
      },
      rally: { name: "Rally", description: "Each fleeing group tests its Morale. It comes back, or is lost for good." },
      movement: {
        name: "Movement",
        description: "One side moves all that it likes, and then the other. Touching an enemy starts a melee.",
      },
      magic: { name: "Magic", description: "Each Wizard that made half a move or less may try one spell." },
      shooting: {
        name: "Shooting",
        description: "Figures that made half a move or less shoot, all at once. Nobody shoots into or out of a melee.",
      },
      melee: { name: "Melee", description: "Figures that touch an enemy strike, all at once. The slain still strike." },
    },
    conditions: {
      shieldwall: {
        name: "Shieldwall",
        description: `${smallestWall} or more infantry with shields, side by side. They have ${wallBonus} more Armour to the front, but go only straight on or back, at half speed.`,
      },
      fleeing: {
        name: "Fleeing",
        description: "It failed a Morale check. It does nothing until it rallies, next turn.",
      },
    },
    terrain: {
      rough: slow,
      field: slow,
      ford: slow,
      woods: `${slow} It gives cover, and nobody over 2" inside can be shot at.`,
      water: "Nobody can enter it, but by a bridge or a ford. A Flyer passes over.",
      road: "Open going, even through rough ground.",
      bridge: "Open going, over water.",
      stairs: "The way up to a platform.",
      hill: `It costs nothing to climb, and blocks sight. With higher ground in play: ${OPTIONAL_RULES.hills.description}`,
      platform: "High ground with sheer sides, reached only by stairs.",
      fence: obstacle,
      hedge: obstacle,
      wall: obstacle,
      building: `Infantry go in by a door, for ${inches(crossingCost)} of Move. Nobody inside can be shot at.`,
    },
    words: [
      ...Object.values(STATS),
      { name: "Cover", description: `Each wall, hedge, fence or wood in the way stops a hit on ${cover} or more.` },
      {
        name: "Loot",
        description: `A figure that may take loot picks it up by ending a move on it. It then goes ${inches(carrierMove)} a turn, and scores by leaving over its own edge.`,
      },
      ...traitIds(data).map((trait) => termOf(traitOf(trait, data))),
      ...SPELLS.map((spell) => termOf(SPELL_RULES[spell])),
    ],
    rout: { name: "wipe the enemy out", description: "A side with nobody left on the table loses at once." },
  };
}

export function cardOf(profile: Profile, data: RavenfeastData, wounds = profile.wounds): FigureCard {
  const stat = (key: keyof typeof STATS, value: string | number = profile[key]): FigureCard["stats"][number] => ({
    ...STATS[key],
    value: String(value),
  });
  return {
    stats: [
      stat("move", inches(profile.move)),
      ...(profile.shooting > 0
        ? [stat("shooting", hitValue(profile, "shoot")), stat("range", inches(profile.range))]
        : []),
      stat("melee", hitValue(profile, "strike")),
      stat("attacks", attackDice(profile, "strike")),
      stat("armour", saveValue(profile, "strike")),
      stat("wounds", wounds < profile.wounds ? `${wounds} of ${profile.wounds}` : wounds),
      stat("morale"),
    ],
    rules: [
      ...profile.traits.map((trait) => traitOf(trait, data)),
      ...profile.spells.map((spell) => SPELL_RULES[spell]),
    ].map(termOf),
  };
}
