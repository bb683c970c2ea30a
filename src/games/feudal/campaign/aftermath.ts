// What follows a game, in the order of the rules: injuries, ransoms, experience, loot, retainers and buying.

import { type Both, enemyOf, SIDES, type Side } from "../../../state/side.ts";
import { counted } from "../../../text/words.ts";
import { advance, promoted } from "./advances.ts";
import type { Books, Procedure } from "./books.ts";
import type { Member, Report, Step } from "./campaign.ts";
import { type Patient, rollInjury, rollOldWounds } from "./injuries.ts";
import { bargainFor, nameFor } from "./market.ts";
import {
  commanderOf,
  fieldedOf,
  infamyOf,
  isHero,
  isHireman,
  isLeader,
  recruit,
  successorAmong,
  termsOf,
} from "./members.ts";
import { passRansomsOn, payRansoms, takePrisoner } from "./ransoms.ts";
import { nextDeal } from "./steward.ts";

/** One warband's part in a game. */
interface Part {
  readonly company: number;
  readonly enemy: number;
  readonly hasWon: boolean;
  readonly lootDice: number;
  readonly bannerLeft: boolean;
  readonly commander?: string;
  /** As they were when they took the field. */
  readonly models: readonly (Report["sides"][Side]["models"][number] & { readonly member: Member })[];
  readonly patients: readonly Patient[];
}

const BANNER_LOST = 3;

const SEQUENCE: readonly (readonly [Step, (books: Books, part: Part) => Procedure])[] = [
  ["injuries", injuries],
  ["ransoms", ransoms],
  ["experience", experience],
  ["loot", loot],
  ["retainers", retainers],
  ["market", market],
];

/** `seated` are the two warbands, in the report's order. */
export function* aftermath(books: Books, seated: Both<number>, report: Report): Procedure {
  const parts = SIDES.map((side) => partOf(books, seated, report, side));
  const before = [...books.companies];
  // Version 1 had no such questions, so there they come after all of those that it may have answers to.
  const lastRansoms: Step = books.rulesVersion === 1 ? "market" : "loot";
  for (const [step, procedure] of SEQUENCE) {
    books.step = step;
    for (const part of parts) yield* procedure(books, part);
    if (step !== lastRansoms) continue;
    books.step = "loot";
    yield* passRansomsOn(books);
  }
  books.step = "muster";
  for (const company of seated) {
    rollOldWounds(books, company);
    const { members, treasury } = books.companies[company];
    books.note(
      company,
      `${counted(members.length, "model")}, £${treasury} and Infamy ${infamyOf(books.companies[company], books.data)}.`,
    );
  }
  // In a warband that did not play, only one who has just been ransomed has yet to roll.
  for (const [company, { members }] of before.entries()) {
    const held = members.filter(({ heldBy }) => heldBy).flatMap(({ name }) => books.find(company, name) ?? []);
    if (!seated.includes(company)) rollOldWounds(books, company, held);
  }
}

function partOf({ companies, data }: Books, seated: Both<number>, { winner, sides }: Report, side: Side): Part {
  const company = seated[side];
  const models = fieldedOf(companies[company], data).map((member, index) => ({ member, ...sides[side].models[index] }));
  const hasHealer = models.some(({ member }) => member.stats.troop === "healer");
  const patients = models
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
    patients,
  };
}

function* injuries(books: Books, { company, bannerLeft, patients, models }: Part): Procedure {
  for (const member of books.companies[company].members) {
    if (member.away > 0) books.update(company, { ...member, away: member.away - 1 });
  }
  const bearer = models.find(({ member }) => member.stats.gear.includes("banner"));
  // A banner that fell is not robbed or buried with its bearer.
  const dropper = bearer && (bannerLeft || bearer.fate !== "unhurt") ? bearer.member.name : undefined;
  if (dropper !== undefined) rearm(books, company, dropper, (gear) => gear.filter((item) => item !== "banner"));
  const dice = dropper !== undefined && bannerLeft ? books.roll(1) : undefined;
  const isLost = dice !== undefined && dice[0] <= BANNER_LOST;
  if (dice) books.note(company, `The banner that was left lying is ${isLost ? "lost" : "found"}.`, dice);
  for (const patient of patients) yield* rollInjury(books, patient);
  if (dropper === undefined || isLost || rearm(books, company, dropper, (gear) => [...gear, "banner"])) return;
  books.amend(company, { stores: [...books.companies[company].stores, "banner"] });
}

/** False if he is no longer in the warband. */
function rearm(books: Books, company: number, name: string, change: (gear: readonly string[]) => string[]): boolean {
  const member = books.find(company, name);
  if (member) books.update(company, { ...member, stats: { ...member.stats, gear: change(member.stats.gear) } });
  return member !== undefined;
}

function* ransoms(books: Books, { company, enemy, models, patients }: Part): Procedure {
  const yielded = models.filter(({ fate }) => fate === "prisoner").map(({ member }) => member);
  for (const { name } of [...yielded, ...patients.filter(({ isCaptured }) => isCaptured)])
    takePrisoner(books, company, name, enemy);
  yield* payRansoms(books, company);
}

function* experience(books: Books, { company, models, hasWon, commander }: Part): Procedure {
  const survivors = models.flatMap(({ member: { name }, kills }) => {
    const member = books.find(company, name);
    return member && !isHireman(member, books.data)
      ? { member, gain: 1 + kills + Number(hasWon && name === commander) }
      : [];
  });
  const learners = survivors.map(({ member, gain }) =>
    books.update(company, { ...member, experience: member.experience + gain }),
  );
  const gains = survivors.map(({ member, gain }) => `${member.name} +${gain}`);
  if (gains.length > 0) books.note(company, `Experience: ${gains.join(", ")}.`);
  for (const member of learners) yield* advance(books, company, member);
}

function* loot(books: Books, { company, lootDice, models, patients }: Part): Procedure {
  const heroes = models.filter(({ member, fate }) => fate === "unhurt" && isHero(member, books.data)).length;
  books.earn(company, lootDice, "The scenario's loot.");
  books.earn(company, heroes, `Loot for ${heroes === 1 ? "the hero" : `the ${heroes} heroes`} left standing.`);
  for (const { member } of models) {
    if (member.stats.skills.includes("wealthy") && books.find(company, member.name))
      books.earn(company, 1, `${member.name} is wealthy.`);
  }
  for (const { name, bill } of patients.filter(({ bill }) => bill > 0)) {
    const paid = Math.min(bill, books.companies[company].treasury);
    books.book(company, 0 - paid, `The quack is paid for ${name}${paid < bill ? ", with all that there is" : ""}.`);
  }
  // What could not be afforded before the loot may be now.
  yield* payRansoms(books, company);
}

function* retainers(books: Books, { company }: Part): Procedure {
  const { data } = books;
  for (const member of books.companies[company].members.filter((each) => isHireman(each, data))) {
    const { name } = member;
    const [{ retainer }, { treasury }] = [termsOf(member, data), books.companies[company]];
    const question = `Do you pay ${name}'s retainer, £${retainer} of your £${treasury}?`;
    if (retainer <= treasury && (yield* books.confirm(company, question, "Pay", "Let him go", !member.heldBy))) {
      books.book(company, -retainer, `${name}'s retainer is paid.`);
    } else {
      books.note(company, `${name} is not paid, and leaves.`);
      books.remove(company, member);
    }
  }
  const { members, list } = books.companies[company];
  if (members.some((member) => isLeader(member, data))) return;
  const successor = successorAmong(members, data);
  const troop =
    Object.keys(data.lists[list].troops).find(
      (each) => data.lists[list].troops[each] > 0 && data.troops[each].rank === "lord",
    ) ?? "lord";
  const leader = successor
    ? promoted(successor, "lord", data)
    : recruit(nameFor(troop, books.companies[company]), { list, troop, gear: [], skills: [] });
  books.amend(company, { members: [leader, ...members.filter((member) => member !== successor)] });
  books.note(
    company,
    successor
      ? `${leader.name} now leads the warband.`
      : "Nobody is left to lead, so an heir raises the warband again.",
  );
}

function* market(books: Books, { company }: Part): Procedure {
  for (;;) {
    const now = books.companies[company];
    const text = `You have £${now.treasury} to hire and buy with.`;
    const deal = yield {
      company,
      step: "market",
      text,
      options: ["Done"],
      advise: () => nextDeal(now, books.data) ?? 0,
    };
    if (typeof deal === "number") return;
    const bargain = bargainFor(now, deal, books.data);
    if (typeof bargain === "string") throw new Error(`a deal was not checked: ${bargain}`);
    books.amend(company, bargain.company);
    if (bargain.price > 0) books.book(company, -bargain.price, bargain.words);
    else books.note(company, bargain.words);
  }
}
