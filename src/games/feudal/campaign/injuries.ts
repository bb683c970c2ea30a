import { capitalised, spelledOut } from "../../../text/words.ts";
import type { Term } from "../../common/glossary.ts";
import { INJURY_IDS, type InjuryId, resultOn } from "../rules/campaign-tables.ts";
import { lineOf, type Stats } from "../rules/data.ts";
import type { StatLine } from "../rules/troops.ts";
import type { AftermathDraft, Procedure } from "./aftermath-draft.ts";
import type { Member } from "./campaign.ts";
import { needsBothArms } from "./market.ts";
import { isHero, isHireman, withStatImproved } from "./members.ts";

/** One who was put out of action, and what is done about him only later in the aftermath. */
export interface Casualty {
  readonly company: number;
  readonly name: string;
  readonly hasHealer: boolean;
  isCaptured: boolean;
  bill: number;
}

interface Injury {
  readonly words: string;
  /** The computer's healer re-rolls it. */
  readonly isGrave?: boolean;
  readonly worsens?: keyof StatLine | "move";
}

const INJURIES: Readonly<Record<InjuryId, Injury>> = {
  dead: { words: "is dead", isGrave: true },
  several: { words: "has several injuries, and rolls twice more", isGrave: true },
  "leg-wound": { words: 'has a leg wound: 1" less move', worsens: "move" },
  "arm-wound": { words: "has an arm wound: no shield or two-handed weapon", isGrave: true },
  madness: { words: "is touched by madness: 1 less Pluck", worsens: "pluck", isGrave: true },
  "bad-nerves": { words: "has bad nerves: 1 less Pluck", worsens: "pluck", isGrave: true },
  "chest-wound": { words: "has a chest wound: 1 less Grit", worsens: "grit", isGrave: true },
  "lost-eye": { words: "loses an eye: Shooting is worse by 1", worsens: "shooting" },
  "old-wound": { words: "has a wound that will not heal: he misses any game on a 1" },
  quack: { words: "is tended by a quack" },
  "hand-wound": { words: "has a hand wound: Fighting is worse by 1", worsens: "fighting", isGrave: true },
  "deep-wound": { words: "has a deep wound" },
  robbed: { words: "is robbed of his gear", isGrave: true },
  recovers: { words: "recovers" },
  captured: { words: "is captured" },
  hardened: { words: "is hardened: 1 more Pluck" },
  wiser: { words: "lives to learn from it" },
};

/** The injuries that a roster shows. */
export const LASTING: readonly InjuryId[] = [
  ...INJURY_IDS.filter((id) => INJURIES[id].worsens),
  "arm-wound",
  "old-wound",
];

/** Each lasting injury, and what it does. */
export const INJURY_TERMS: readonly Term[] = LASTING.map((id) => ({
  name: capitalised(spelledOut(id)),
  description: `He ${INJURIES[id].words}.`,
}));

export function* rollInjury(draft: AftermathDraft, casualty: Casualty, ignoresDeath = false): Procedure {
  const { company, name } = casualty;
  const member = draft.find(company, name);
  if (!member) return;
  const hero = isHero(member, draft.data);
  const { heroInjuries, henchmanInjuries } = draft.data.campaign;
  function rolled(): InjuryId {
    const dice = draft.roll(hero ? 2 : 1);
    const id = resultOn(hero ? heroInjuries : henchmanInjuries, Number(dice.join("")));
    const isIgnored = ignoresDeath && id === "dead";
    draft.note(company, `${name} ${isIgnored ? "would die, but that is ignored" : INJURIES[id].words}.`, dice);
    return isIgnored ? "recovers" : id;
  }
  let injury = rolled();
  if (casualty.hasHealer && injury !== "recovers") {
    const { words, isGrave = false } = INJURIES[injury];
    const question = `${name} ${words}. Does the healer roll again?`;
    if (yield* draft.confirm(company, { kind: "healer", isGrave }, question, "Roll again", "Keep it")) {
      draft.note(company, `The healer tends ${name}, so that roll does not count.`);
      injury = rolled();
    }
  }
  if (injury === "dead") draft.remove(company, member);
  else if (injury !== "several") draft.update(company, withInjury(draft, casualty, member, injury));
  else for (let count = 0; count < 2; count++) yield* rollInjury(draft, casualty, true);
}

function withInjury(draft: AftermathDraft, casualty: Casualty, before: Member, id: InjuryId): Member {
  const { worsens } = INJURIES[id];
  const { data } = draft;
  const { company, name } = casualty;
  const member = LASTING.includes(id) ? { ...before, injuries: [...before.injuries, id] } : before;
  const withGear = (gear: Stats["gear"]): Member => ({ ...member, stats: { ...member.stats, gear } });
  if (worsens) return { ...member, stats: withStatImproved(member.stats, worsens, -1, data) };
  switch (id) {
    case "arm-wound": {
      const useless = member.stats.gear.filter((item) => needsBothArms(item, data));
      draft.amend(company, { stores: [...draft.companies[company].stores, ...useless] });
      return withGear(member.stats.gear.filter((item) => !useless.includes(item)));
    }
    case "quack": {
      const dice = draft.roll(1);
      draft.note(company, `The quack will want £${dice[0]} for ${name}.`, dice);
      casualty.bill += dice[0];
      return member;
    }
    case "deep-wound": {
      const dice = draft.roll(1);
      const games = Math.ceil(dice[0] / 2);
      draft.note(company, `${name} misses ${games === 1 ? "the next game" : `the next ${games} games`}.`, dice);
      return { ...member, away: member.away + games };
    }
    case "robbed":
      return withGear([]);
    case "captured":
      casualty.isCaptured = true;
      return member;
    case "hardened":
      return lineOf(member.stats, data).pluck < data.campaign.mostPluck
        ? { ...member, stats: withStatImproved(member.stats, "pluck", 1, data) }
        : member;
    case "wiser":
      return isHireman(member, data) ? member : { ...member, experience: member.experience + 1 };
    default:
      return member;
  }
}

/** Before each game, an old wound may keep a hero at home. */
export function rollOldWounds(
  draft: AftermathDraft,
  company: number,
  members = draft.companies[company].members,
): void {
  for (const member of members) {
    if (!member.injuries.includes("old-wound") || member.away > 0 || member.heldBy) continue;
    const dice = draft.roll(1);
    draft.note(
      company,
      `${member.name}'s old wound ${dice[0] === 1 ? "keeps him from the next game" : "is quiet"}.`,
      dice,
    );
    if (dice[0] === 1) draft.update(company, { ...member, away: 1 });
  }
}
