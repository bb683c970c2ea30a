// How each kind of decision, roll and condition is put to a person.
import type { ConditionControl, RollControl, TopicControl } from "../../common/controls.ts";
import type { Purpose, Topic } from "../rules/kinds.ts";

export const TOPICS: Readonly<Record<Topic, TopicControl>> = {
  edge: { question: "Which edge is yours?" },
  deploy: { question: "Deploy your warband" },
  order: { question: "You won the initiative" },
  dissolve: { question: "Keep your shieldwalls?" },
  move: { question: "Move your figures", isMove: true },
  groups: { question: "Set your morale groups" },
  cast: { question: "Cast a spell?" },
  spears: { question: "Use the second rank's spears?" },
  shoot: { question: "Choose a target" },
  strike: { question: "Choose whom to strike" },
};

export const ROLLS: Readonly<Record<Purpose, RollControl>> = {
  deploy: { words: "for deployment" },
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
    moveNote: "A shieldwall can only face about, and that takes its move.",
  },
  fleeing: { begins: "fleeing", ends: "no longer fleeing" },
};
