import { spelledOut } from "../text/words.ts";

/** What each roll is for, to follow "rolls 1D6". `@` is the other figure, and its brackets go if there is none. */
const PURPOSES: Readonly<Record<string, string>> = {
  deploy: "for deployment",
  initiative: "for the initiative",
  drop: "for the Drop",
  shoot: "to hit[ @]",
  strike: "to hit[ @]",
  "free-attack": "for a free attack[ on @]",
  cover: "for cover[ from @]",
  save: "to save[ against @]",
  cast: "to cast a spell[ on @]",
  resist: "to resist the spell[ of @]",
  morale: "for morale",
  rally: "to rally",
  attack: "to attack[ @]",
  parry: "to parry",
  vicious: "for a vicious blow",
  confirm: "to confirm a 6",
  reroll: "as a re-roll",
  wound: "to wound[ @]",
  concussion: "to concuss[ @]",
  faith: "for Faith",
  faithful: "to gain Faith",
  dodge: "to dodge",
  minstrel: "to be saved by the minstrel",
  shield: "to get past the shield[ of @]",
  "in-the-way": "to get past what is in the way[ (@)]",
  "into-fight": "to hit the right figure in the fight",
  rider: "to hit the rider and not the mount",
  thrown: "as a thrown rider",
  fall: "for harm from the fall",
  stairs: "not to tumble down the stairs",
  jump: "to jump",
  climb: "to climb",
  mount: "to mount",
  dash: "to run on",
  wake: "to come round",
  escape: "to escape",
  fear: "to master his fear",
  hills: "to keep the warband in the field",
  "rival-calls": "for its heroic actions to go first",
  blessing: "to bless his friends",
  curse: "to curse[ @]",
};

export function purposeOfRoll(purpose: string, other?: string): string {
  const words = PURPOSES[purpose] ?? `for ${spelledOut(purpose)}[ against @]`;
  return words.replace(/\[(.*)@(.*)\]/, (_, before, after) => (other === undefined ? "" : before + other + after));
}
