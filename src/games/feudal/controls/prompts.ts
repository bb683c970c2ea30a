// How each kind of decision, roll and condition is put to a person.

import { NONE } from "../../../state/game-state.ts";
import { inches } from "../../../text/words.ts";
import type { ConditionControl, RollControl, TopicControl } from "../../common/controls.ts";
import type { Purpose, Topic } from "../rules/kinds.ts";
import type { Scene } from "../rules/state.ts";

export const TOPICS: Readonly<Record<Topic, TopicControl>> = {
  edge: {
    question: "Which edge is yours?",
    help: "You leave by it with any loot or prisoner. The table then shows where you may set up.",
  },
  deploy: { question: "Deploy your warband", help: "Drag models within your zone, or pick a layout." },
  hide: { question: "Where do you hide the captive?", help: "The enemy finds her only by going inside." },
  arrive: { question: "Bring on the late arrivals", help: "They start by your own edge, and then have their move." },
  heroic: { question: "Call a heroic action?", help: "It costs a hero 1 Power, to act ahead of everyone else." },
  move: {
    question: "Move your models",
    help: "Pick a ringed model to see where he can go. A move may cost him his shot.",
    isMove: true,
  },
  "counter-charge": {
    question: "Meet the charge?",
    help: "A counter-charge uses his move, and lets his lance strike.",
  },
  preach: { question: "Bless or curse?", help: "A blessing passes a Pluck test, and a curse takes 1 Pluck for good." },
  shoot: { question: "Choose a target", help: "Each shot is rolled at once." },
  dash: { question: "Run on", help: "He runs in place of shooting, but not into a fight.", isMove: true },
  fights: { question: "Split the melee", help: "You have the Drop, so you say who fights whom." },
  weapon: { question: "Choose a weapon", help: "It serves for this fight only." },
  blows: { question: "Share out the Hits", help: "You won the fight. Each Hit is a roll to wound.", isInAttack: true },
  push: { question: "Push the losers back?", help: "A push ends the engagement. One who cannot go takes double Hits." },
  fall: { question: "Drop off the edge?", help: "A fall hurts, but staying doubles the Hits.", isInAttack: true },
  reroll: { question: "Re-roll a die?", help: "The new roll stands.", isInAttack: true },
  power: { question: "Spend Power?", help: "Each point adds 1 to a die, and is gone for the game.", isInAttack: true },
  faith: { question: "Spend Faith?", help: "Each point is a roll to undo the wound.", isInAttack: true },
  flee: {
    question: "Head for the hills?",
    help: "Half your warband is out of action. If you stay, a failed Pluck test loses the game anyway.",
    mattersInCampaign: true,
  },
  yield: { question: "Offer to yield?", help: "A prisoner is out of the game, but unhurt.", mattersInCampaign: true },
  ransom: { question: "Take him for ransom?", help: "He must be walked to your edge.", mattersInCampaign: true },
  escape: { question: "Try to escape?", help: "If he gets away, he cannot yield again.", mattersInCampaign: true },
};

/** A move that is not a side's ordinary one. */
export function questionOf({ battle, state }: Scene): Pick<TopicControl, "question" | "help"> | undefined {
  const task = state.agenda?.task;
  if (task?.kind !== "move") return undefined;
  if (task.order.every((id) => battle.monks.includes(id)))
    return {
      question: "Move the monks",
      help: `Whoever has the Drop moves the monks, whichever side they belong to. You may move ${task.most} more, or none.`,
    };
  if (task.caller === NONE) return undefined;
  const { name } = battle.roster[task.caller];
  return {
    question: `${name} leads a move`,
    help: `He goes first. Any who follow must end within ${inches(battle.data.values.heroicReach)} of him, and the rest keep their ordinary move.`,
  };
}

export const ROLLS: Readonly<Record<Purpose, RollControl>> = {
  deploy: { words: "for deployment" },
  "last-turn": { words: "to see whether the game ends" },
  deal: { words: "to deal the markers", isSecret: true },
  drop: { words: "for the Drop" },
  faithful: { words: "to gain Faith" },
  "rival-calls": { words: "for its heroic actions to go first" },
  wake: { words: "to come round" },
  mount: { words: "to mount" },
  jump: { words: "to jump" },
  climb: { words: "to climb" },
  fear: { words: "to master his fear" },
  hills: { words: "to keep the warband in the field" },
  dash: { words: "to run on" },
  shoot: { words: "to hit[ @]", part: "hit" },
  "in-the-way": { words: "to get past what is in the way[ (@)]", part: "harm" },
  "into-fight": { words: "to hit the right figure in the fight", part: "harm" },
  rider: { words: "to hit the rider and not the mount", part: "harm" },
  attack: { words: "to attack[ @]", part: "fight" },
  parry: { words: "to parry", part: "fight" },
  vicious: { words: "for a vicious blow", part: "fight" },
  confirm: { words: "to confirm a 6", part: "fight" },
  reroll: { words: "as a re-roll", part: "reroll" },
  wound: { words: "to wound[ @]", part: "harm" },
  fall: { words: "for harm from the fall", part: "harm" },
  concussion: { words: "to concuss[ @]", part: "harm" },
  faith: { words: "for Faith", part: "harm" },
  thrown: { words: "as a thrown rider", part: "harm" },
  stairs: { words: "not to tumble down the stairs" },
  repartee: { words: "for repartee[ against @]", part: "harm" },
  mockery: { words: "for mockery[ against @]" },
  blessing: { words: "to bless his friends" },
  curse: { words: "to curse[ @]" },
  shield: { words: "to get past the shield[ of @]", part: "harm" },
  dodge: { words: "to dodge", part: "harm" },
  minstrel: { words: "to be saved by the minstrel", part: "harm" },
  escape: { words: "to escape" },
};

export const CONDITIONS: Readonly<Record<string, ConditionControl>> = {
  prone: { begins: "knocked down", ends: "stands up", supersededBy: "unconscious" },
  unconscious: { begins: "knocked out", ends: "comes round" },
  stunned: { begins: "stunned", ends: "no longer stunned" },
  prisoner: { begins: "a prisoner", ends: "no longer a prisoner" },
  "holding-captive": { begins: "holds the captive", ends: "no longer holds the captive" },
};
