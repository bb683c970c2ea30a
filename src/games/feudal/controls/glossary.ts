import type { Glossary, Term } from "../../common/glossary.ts";
import type { FeudalData } from "../rules/data.ts";
import type { StatLine } from "../rules/troops.ts";

export function statTerms({ rolls, values }: FeudalData): Readonly<Record<keyof StatLine | "move", Term>> {
  return {
    move: { name: "Move", description: "The inches that he may go in a turn. Difficult ground costs more." },
    shooting: { name: "Shooting", description: "A shot hits on a die of this or more." },
    fighting: { name: "Fighting", description: "Each of his dice in a fight counts on this or more." },
    strength: { name: "Strength", description: "The further it is above the victim's Grit, the likelier a wound." },
    grit: { name: "Grit", description: "How hard he is to wound. Armour adds to it." },
    attacks: { name: "Attacks", description: "The dice that he rolls in a fight, beside any for a shield." },
    wounds: { name: "Wounds", description: "With none left, he is out of action." },
    pluck: {
      name: "Pluck",
      description: `His nerve. A test passes if two dice and his Pluck make ${rolls.pluck}. Within ${values.leaderReach}" of his leader he may use the leader's.`,
    },
    power: {
      name: "Power",
      description: "A hero's stock for the game. A point adds 1 to one of his dice, or pays for a heroic action.",
    },
    faith: {
      name: "Faith",
      description: `A hero's stock for the game. A point buys a roll to undo a wound, on ${rolls.faith}+.`,
    },
  };
}

/** What each hireman does, beside fighting. */
export const HIREMEN: Readonly<Record<string, string>> = {
  "bishops-envoy": "Each turn, on 4+, he curses an enemy's Pluck or blesses his friends'.",
  "weapons-master": 'Each turn, on 4+, his mockery lets friends within 4" pass a Pluck test.',
  minstrel: 'In a fight, friends within 6" save a wound on 5+. Once a game he leads them in a march.',
  "welsh-bowman": "Only he may have the long bow.",
  healer: "After a game, each injury may be rolled again.",
  "camp-follower": "Nobody may attack her until she attacks, and the warband may have one more model.",
};

const DIFFICULT = 'Each inch costs 2" on foot, and 4" on a horse.';

export function glossaryOf(data: FeudalData): Glossary {
  const { inTheWay, rolls } = data;
  const obstacle = (past: number): string =>
    `Crossing takes a die, which may halt him. A shot gets past it on ${past}+.`;
  return {
    phases: {
      drop: { name: "Drop", description: "Both sides roll. The higher has the Drop, and moves and shoots first." },
      move: { name: "Move", description: 'One side moves, and then the other. Enemies within 1" are engaged.' },
      shoot: { name: "Shoot", description: "One side shoots, and then the other. The slain fall at once." },
      fight: {
        name: "Fight",
        description: "Engaged models roll their Attacks. The side with more that count wins, and only it does harm.",
      },
    },
    conditions: {
      prone: {
        name: "Knocked down",
        description: "Getting up takes half his move. If he loses a fight, Hits count double.",
      },
      unconscious: {
        name: "Knocked out",
        description: `He rolls no dice, and comes round on ${rolls.wake}+ each turn.`,
      },
      stunned: { name: "Unhorsed", description: "He was thrown, and does nothing more this turn." },
      prisoner: { name: "Prisoner", description: "He has yielded. His captors walk him to their edge, for a ransom." },
      peaceful: { name: "Keeps out of it", description: HIREMEN["camp-follower"] },
      "holding-captive": { name: "Holds the captive", description: "He has her until he loses a fight." },
    },
    terrain: {
      rough: DIFFICULT,
      field: DIFFICULT,
      ford: DIFFICULT,
      woods: `${DIFFICULT} A shot gets past it on ${inTheWay.woods}+.`,
      water: "Nobody can enter it, but by a bridge or a ford.",
      road: "Open going, even through difficult ground.",
      bridge: "Open going, over water.",
      stairs: "The way up to a platform. One who is pushed on them may tumble down.",
      hill: "It costs nothing to climb, and blocks sight. A model above all his enemies has one more Attack.",
      platform: "High ground with sheer sides, to be jumped or climbed. A fall from it hurts.",
      fence: obstacle(inTheWay.fence),
      hedge: obstacle(inTheWay.hedge),
      wall: obstacle(inTheWay.wall),
      building: "Models on foot go in by a door. Its walls block sight.",
    },
    words: [
      ...Object.values(statTerms(data)),
      {
        name: "Hits",
        description: "The winner's dice that are left once the loser's have struck some out. Each is a roll to wound.",
      },
      {
        name: "Heroic action",
        description:
          'For 1 Power, a hero and friends within 6" move or shoot before anyone else; or he fights first, and moves on if he wins.',
      },
      {
        name: "Counter-charge",
        description: "A rider with a lance may meet a charge half way. Both lances then have 1 more Strength.",
      },
      {
        name: "Loot",
        description:
          "A raider takes a marker by ending a move in its building. He then has half his move, and brings it home over his own edge.",
      },
      {
        name: "Ransom",
        description: "A lord or knight may yield to another. In a campaign, his warband pays to free him.",
      },
    ],
    rout: {
      name: "make the enemy run",
      description:
        "Once half a warband is out of action, it tests its leader's Pluck each turn. If it fails, it heads for the hills and loses.",
    },
  };
}
