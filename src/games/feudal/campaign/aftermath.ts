// What follows a game, in the order of the rules: injuries, ransoms, experience, loot, retainers and buying.

import { type Both, enemyOf, SIDES, type Side } from "../../../state/side.ts";
import { counted } from "../../../text/words.ts";
import { lootDiceOf } from "../rules/skills.ts";
import { advance, promoted } from "./advances.ts";
import type { AftermathDraft, Procedure } from "./aftermath-draft.ts";
import type { Member, Report, Step } from "./campaign.ts";
import { type Casualty, rollInjury, rollOldWounds } from "./injuries.ts";
import { dealOutcome, nameFor } from "./market.ts";
import {
  commanderOf,
  fieldedOf,
  hiremanRates,
  infamyOf,
  isHealer,
  isHero,
  isHireman,
  isLeader,
  recruit,
  successorAmong,
} from "./members.ts";
import { passRansomsOn, payRansoms, takePrisoner } from "./ransoms.ts";

/** One warband's part in a game. */
interface SideResult {
  readonly company: number;
  readonly enemy: number;
  readonly hasWon: boolean;
  readonly lootDice: number;
  readonly bannerLeft: boolean;
  readonly commander?: string;
  /** As they were when they took the field. */
  readonly models: readonly (Report["sides"][Side]["models"][number] & { readonly member: Member })[];
  readonly casualties: readonly Casualty[];
}

const SEQUENCE: readonly (readonly [Step, (draft: AftermathDraft, result: SideResult) => Procedure])[] = [
  ["injuries", injuries],
  ["ransoms", ransoms],
  ["experience", experience],
  ["loot", loot],
  ["retainers", retainers],
  ["market", market],
];

/** `seated` are the two warbands, in the report's order. `buyers` are those of them that go to market. */
export function* aftermath(
  draft: AftermathDraft,
  seated: Both<number>,
  report: Report,
  buyers: readonly number[] = seated,
): Procedure {
  const sideResults = SIDES.map((side) => sideResultOf(draft, seated, report, side));
  const before = [...draft.companies];
  // Version 1 had no such questions, so there they come after all of those that it may have answers to.
  const lastRansoms: Step = draft.rulesVersion === 1 ? "market" : "loot";
  for (const [step, procedure] of SEQUENCE) {
    draft.step = step;
    for (const result of sideResults)
      if (step !== "market" || buyers.includes(result.company)) yield* procedure(draft, result);
    if (step !== lastRansoms) continue;
    draft.step = "loot";
    yield* passRansomsOn(draft);
  }
  draft.step = "muster";
  for (const company of seated) {
    rollOldWounds(draft, company);
    const { members, treasury } = draft.companies[company];
    draft.note(
      company,
      `${counted(members.length, "model")}, £${treasury} and Infamy ${infamyOf(draft.companies[company], draft.data)}.`,
    );
  }
  // In a warband that did not play, only one who has just been ransomed has yet to roll.
  for (const [company, { members }] of before.entries()) {
    const held = members.filter(({ heldBy }) => heldBy).flatMap(({ name }) => draft.find(company, name) ?? []);
    if (!seated.includes(company)) rollOldWounds(draft, company, held);
  }
}

function sideResultOf(
  { companies, data }: AftermathDraft,
  seated: Both<number>,
  { winner, sides }: Report,
  side: Side,
): SideResult {
  const company = seated[side];
  const models = fieldedOf(companies[company], data).map((member, index) => ({ member, ...sides[side].models[index] }));
  const hasHealer = models.some(({ member }) => isHealer(member));
  const casualties = models
    .filter(({ fate }) => fate === "out")
    .map(({ member: { name } }) => ({ company, name, hasHealer, isCaptured: false, bill: 0 }));
  const commander = commanderOf(companies[company], data)?.name;
  return {
    ...sides[side],
    company,
    enemy: seated[enemyOf(side)],
    hasWon: winner === side,
    commander,
    models,
    casualties,
  };
}

function* injuries(draft: AftermathDraft, { company, bannerLeft, casualties, models }: SideResult): Procedure {
  for (const member of draft.companies[company].members) {
    if (member.away > 0) draft.update(company, { ...member, away: member.away - 1 });
  }
  const bearer = models.find(({ member }) => member.stats.gear.includes("banner"));
  // A banner that fell is not robbed or buried with its bearer.
  const dropper = bearer && (bannerLeft || bearer.fate !== "unhurt") ? bearer.member.name : undefined;
  if (dropper !== undefined) rearm(draft, company, dropper, (gear) => gear.filter((item) => item !== "banner"));
  const dice = dropper !== undefined && bannerLeft ? draft.roll(1) : undefined;
  const isLost = dice !== undefined && dice[0] <= draft.data.campaign.bannerLost;
  if (dice) draft.note(company, `The banner that was left lying is ${isLost ? "lost" : "found"}.`, dice);
  for (const casualty of casualties) yield* rollInjury(draft, casualty);
  if (dropper === undefined || isLost || rearm(draft, company, dropper, (gear) => [...gear, "banner"])) return;
  draft.amend(company, { stores: [...draft.companies[company].stores, "banner"] });
}

/** False if he is no longer in the warband. */
function rearm(
  draft: AftermathDraft,
  company: number,
  name: string,
  change: (gear: readonly string[]) => string[],
): boolean {
  const member = draft.find(company, name);
  if (member) draft.update(company, { ...member, stats: { ...member.stats, gear: change(member.stats.gear) } });
  return member !== undefined;
}

function* ransoms(draft: AftermathDraft, { company, enemy, models, casualties }: SideResult): Procedure {
  const yielded = models.filter(({ fate }) => fate === "prisoner").map(({ member }) => member);
  for (const { name } of [...yielded, ...casualties.filter(({ isCaptured }) => isCaptured)])
    takePrisoner(draft, company, name, enemy);
  yield* payRansoms(draft, company);
}

function* experience(draft: AftermathDraft, { company, models, hasWon, commander }: SideResult): Procedure {
  const survivors = models.flatMap(({ member: { name }, kills }) => {
    const member = draft.find(company, name);
    return member && !isHireman(member, draft.data)
      ? { member, gain: 1 + kills + Number(hasWon && name === commander) }
      : [];
  });
  const learners = survivors.map(({ member, gain }) =>
    draft.update(company, { ...member, experience: member.experience + gain }),
  );
  const gains = survivors.map(({ member, gain }) => `${member.name} +${gain}`);
  if (gains.length > 0) draft.note(company, `Experience: ${gains.join(", ")}.`);
  for (const member of learners) yield* advance(draft, company, member);
}

function* loot(draft: AftermathDraft, { company, lootDice, models, casualties }: SideResult): Procedure {
  const heroes = models.filter(({ member, fate }) => fate === "unhurt" && isHero(member, draft.data)).length;
  draft.earn(company, lootDice, "The scenario's loot.");
  draft.earn(company, heroes, `Loot for ${heroes === 1 ? "the hero" : `the ${heroes} heroes`} left standing.`);
  for (const { member } of models) {
    const dice = lootDiceOf(member.stats.skills, draft.data);
    if (dice > 0 && draft.find(company, member.name)) draft.earn(company, dice, `${member.name} is wealthy.`);
  }
  for (const { name, bill } of casualties.filter(({ bill }) => bill > 0)) {
    const paid = Math.min(bill, draft.companies[company].treasury);
    draft.transact(company, 0 - paid, `The quack is paid for ${name}${paid < bill ? ", with all that there is" : ""}.`);
  }
  // What could not be afforded before the loot may be now.
  yield* payRansoms(draft, company);
}

function* retainers(draft: AftermathDraft, { company }: SideResult): Procedure {
  const { data } = draft;
  for (const member of draft.companies[company].members.filter((each) => isHireman(each, data))) {
    const { name } = member;
    const [{ retainer }, { treasury }] = [hiremanRates(member, data), draft.companies[company]];
    const question = `Do you pay ${name}'s retainer, £${retainer} of your £${treasury}?`;
    const choice = { kind: "retainer", member, price: retainer } as const;
    if (retainer <= treasury && (yield* draft.confirm(company, choice, question, "Pay", "Let him go"))) {
      draft.transact(company, -retainer, `${name}'s retainer is paid.`);
    } else {
      draft.note(company, `${name} is not paid, and leaves.`);
      draft.remove(company, member);
    }
  }
  const { members, list } = draft.companies[company];
  if (members.some((member) => isLeader(member, data))) return;
  const successor = successorAmong(members, data);
  const { troops } = data.lists[list];
  const troop = Object.keys(troops).find((each) => troops[each] > 0 && data.troops[each].rank === "lord") ?? "lord";
  const leader = successor
    ? promoted(successor, "lord", data)
    : recruit(nameFor(troop, draft.companies[company]), { list, troop, gear: [], skills: [] });
  draft.amend(company, { members: [leader, ...members.filter((member) => member !== successor)] });
  draft.note(
    company,
    successor
      ? `${leader.name} now leads the warband.`
      : "Nobody is left to lead, so an heir raises the warband again.",
  );
}

function* market(draft: AftermathDraft, { company }: SideResult): Procedure {
  for (;;) {
    const now = draft.companies[company];
    const text = `You have £${now.treasury} to hire and buy with.`;
    const deal = yield { company, step: "market", choice: { kind: "market" }, text, options: ["Done"] };
    if (typeof deal === "number") return;
    const outcome = dealOutcome(now, deal, draft.data);
    if (typeof outcome === "string") throw new Error(`a deal was not checked: ${outcome}`);
    draft.amend(company, outcome.company);
    if (outcome.price > 0) draft.transact(company, -outcome.price, outcome.words);
    else draft.note(company, outcome.words);
  }
}
