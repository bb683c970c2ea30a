// How each kind of decision, roll and condition is put to a person.
import type { ConditionControl, RollControl, TopicControl } from "../../common/controls.ts";
import type { Purpose, Topic } from "../rules/kinds.ts";

export const TOPICS: Readonly<Record<Topic, TopicControl>> = {
  edge: {
    question: "Which edge is yours?",
    help: "You carry any loot off by it. The table then shows where you may set up.",
  },
  deploy: { question: "Deploy your warband", help: "Drag figures within your zone, or pick a layout." },
  arrive: { question: "Bring on your reserves", help: "They start by your own edge, and then have their move." },
  order: { question: "You won the Initiative", help: "Whoever goes first does so in every phase of this turn." },
  dissolve: {
    question: "Keep your shieldwalls?",
    help: "A shieldwall that breaks up moves freely, but cannot form again this turn.",
  },
  move: {
    question: "Move your figures",
    help: "Pick a ringed figure to see where it can go. One that uses over half its Move cannot shoot or cast.",
    isMove: true,
  },
  groups: { question: "Set your morale groups", help: "A group stands or runs together, on the best Morale in it." },
  cast: { question: "Cast a spell?", help: "A Wizard who casts cannot shoot or fight this turn." },
  spears: { question: "Use the second rank's spears?", help: "A spear that strikes cannot be struck back at." },
  shoot: { question: "Choose a target", help: "Both sides name every shot before any is rolled." },
  strike: { question: "Choose whom to strike", help: "Both sides name every blow before any is rolled." },
};

export const ROLLS: Readonly<Record<Purpose, RollControl>> = {
  deploy: { words: "for deployment" },
  "last-turn": { words: "to see whether the game ends" },
  initiative: { words: "for the initiative" },
  rally: { words: "to rally" },
  morale: { words: "for morale" },
  cast: { words: "to cast a spell[ on @]" },
  resist: { words: "to resist the spell[ of @]" },
  shoot: { words: "to hit[ @]", part: "hit" },
  strike: { words: "to hit[ @]", part: "hit" },
  "free-attack": { words: "for a free attack[ on @]", part: "hit" },
  fireball: { words: "for fireball[ against @]" },
  cover: { words: "for cover[ from @]", part: "harm" },
  save: { words: "to save[ against @]", part: "harm" },
};

export const CONDITIONS: Readonly<Record<string, ConditionControl>> = {
  shieldwall: {
    begins: "in a shieldwall",
    ends: "no longer in a shieldwall",
    moveNote: "A shieldwall marches straight ahead or back, at half speed, or faces about. It cannot wheel.",
  },
  fleeing: { begins: "fleeing", ends: "no longer fleeing" },
};
