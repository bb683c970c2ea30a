import { capitalised, spelledOut } from "../../../text/words.ts";
import type { Term } from "../../common/glossary.ts";
import { lineOf, type Stats } from "../rules/data.ts";
import type { StatLine } from "../rules/troops.ts";
import { MOST_PLUCK } from "./advances.ts";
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
  /** The highest roll that gives it. */
  readonly upTo: number;
  readonly id: string;
  readonly words: string;
  /** The computer's healer re-rolls it. */
  readonly isGrave?: boolean;
  readonly worsens?: keyof StatLine | "move";
}

const HENCHMEN: readonly Injury[] = [
  { upTo: 2, id: "dead", words: "is dead", isGrave: true },
  { upTo: 6, id: "recovers", words: "recovers" },
];

const HEROES: readonly Injury[] = [
  { upTo: 15, id: "dead", words: "is dead", isGrave: true },
  { upTo: 21, id: "several", words: "has several injuries, and rolls twice more", isGrave: true },
  { upTo: 22, id: "leg-wound", words: 'has a leg wound: 1" less move', worsens: "move" },
  { upTo: 23, id: "arm-wound", words: "has an arm wound: no shield or two-handed weapon", isGrave: true },
  { upTo: 24, id: "madness", words: "is touched by madness: 1 less Pluck", worsens: "pluck", isGrave: true },
  { upTo: 25, id: "bad-nerves", words: "has bad nerves: 1 less Pluck", worsens: "pluck", isGrave: true },
  { upTo: 26, id: "chest-wound", words: "has a chest wound: 1 less Grit", worsens: "grit", isGrave: true },
  { upTo: 31, id: "lost-eye", words: "loses an eye: Shooting is worse by 1", worsens: "shooting" },
  { upTo: 32, id: "old-wound", words: "has a wound that will not heal: he misses any game on a 1" },
  { upTo: 33, id: "quack", words: "is tended by a quack" },
  { upTo: 34, id: "hand-wound", words: "has a hand wound: Fighting is worse by 1", worsens: "fighting", isGrave: true },
  { upTo: 35, id: "deep-wound", words: "has a deep wound" },
  { upTo: 36, id: "robbed", words: "is robbed of his gear", isGrave: true },
  { upTo: 61, id: "recovers", words: "recovers" },
  { upTo: 62, id: "captured", words: "is captured" },
  { upTo: 64, id: "hardened", words: "is hardened: 1 more Pluck" },
  { upTo: 65, id: "captured", words: "is captured" },
  { upTo: 66, id: "wiser", words: "lives to learn from it" },
];

/** The injuries that a roster shows. */
export const LASTING: readonly string[] = [
  ...HEROES.filter(({ worsens }) => worsens).map(({ id }) => id),
  "arm-wound",
  "old-wound",
];

/** Each lasting injury, and what it does. */
export const INJURY_TERMS: readonly Term[] = HEROES.filter(({ id }) => LASTING.includes(id)).map(({ id, words }) => ({
  name: capitalised(spelledOut(id)),
  description: `He ${words}.`,
}));

export function* rollInjury(draft: AftermathDraft, casualty: Casualty, ignoresDeath = false): Procedure {
  const { company, name } = casualty;
  const member = draft.find(company, name);
  if (!member) return;
  const table = isHero(member, draft.data) ? HEROES : HENCHMEN;
  function rolled(): Injury {
    const dice = draft.roll(table === HEROES ? 2 : 1);
    const injury = table.find(({ upTo }) => Number(dice.join("")) <= upTo) ?? table[0];
    const isIgnored = ignoresDeath && injury.id === "dead";
    draft.note(company, `${name} ${isIgnored ? "would die, but that is ignored" : injury.words}.`, dice);
    return isIgnored ? HENCHMEN[1] : injury;
  }
  let injury = rolled();
  if (casualty.hasHealer && injury.id !== "recovers") {
    const question = `${name} ${injury.words}. Does the healer roll again?`;
    if (yield* draft.confirm(company, question, "Roll again", "Keep it", injury.isGrave === true)) {
      draft.note(company, `The healer tends ${name}, so that roll does not count.`);
      injury = rolled();
    }
  }
  if (injury.id === "dead") draft.remove(company, member);
  else if (injury.id !== "several") draft.update(company, withInjury(draft, casualty, member, injury));
  else for (let count = 0; count < 2; count++) yield* rollInjury(draft, casualty, true);
}

function withInjury(draft: AftermathDraft, casualty: Casualty, before: Member, { id, worsens }: Injury): Member {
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
      return lineOf(member.stats, data).pluck < MOST_PLUCK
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
