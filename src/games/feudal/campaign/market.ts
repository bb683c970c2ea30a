import { capitalised } from "../../../text/words.ts";
import type { FeudalData } from "../rules/data.ts";
import { displayName, gearAllowed, gearBreaches, muster } from "../rules/muster.ts";
import type { Company, Deal, Member } from "./campaign.ts";
import { isLeader, recruit, rosterOf } from "./members.ts";

/** A deal that can be made: the warband after it, and what it costs, which the warband has yet to pay. */
interface DealOutcome {
  readonly company: Company;
  readonly price: number;
  readonly words: string;
}

export function needsBothArms(item: string, { weapons }: FeudalData): boolean {
  return item === "shield" || (Object.hasOwn(weapons, item) && weapons[item].rules.includes("two-handed"));
}

/** A name that nobody in the warband has, or had. */
export function nameFor(troop: string, { members, departed = [] }: Company): string {
  const stem = capitalised(displayName(troop));
  const numbers = [...members.map(({ name }) => name), ...departed].flatMap((name) =>
    name.startsWith(stem) ? Number(name.slice(stem.length) || 1) || [] : [],
  );
  return numbers.length === 0 ? stem : `${stem} ${Math.floor(Math.max(...numbers)) + 1}`;
}

/** What a deal would come to, or why it cannot be made. */
export function dealOutcome(company: Company, deal: Deal, data: FeudalData): DealOutcome | string {
  const outcome = deal.type === "hire" ? hired(company, deal.troop, deal.gear, data) : changed(company, deal, data);
  if (typeof outcome === "string") return outcome;
  if (outcome.price > company.treasury)
    return `that costs £${outcome.price}, and the treasury has £${company.treasury}`;
  // Only a new model or a banner can break a limit of the whole warband, and to check those is slow.
  const mayBreak = deal.type === "hire" || deal.type === "dismiss" || deal.item === "banner";
  return (mayBreak ? muster.breaches(rosterOf(outcome.company), data).at(0)?.message : undefined) ?? outcome;
}

function hired(company: Company, troop: string, gear: readonly string[], data: FeudalData): DealOutcome | string {
  const { list, members } = company;
  if (!Object.hasOwn(data.lists[list].troops, troop)) return `the ${displayName(list)} list has no such troop`;
  const member = recruit(nameFor(troop, company), { list, troop, gear: [], skills: [] });
  let outcome: Omit<DealOutcome, "words"> = {
    company: { ...company, members: [...members, member] },
    price: data.troops[troop].cost,
  };
  for (const item of gear) {
    const armed = changed(outcome.company, { type: "arm", name: member.name, item }, data);
    if (typeof armed === "string") return armed;
    outcome = { company: armed.company, price: outcome.price + armed.price };
  }
  return {
    ...outcome,
    words: `${member.name} joins${gear.length > 0 ? `, with ${gear.map(displayName).join(", ")}` : ""}.`,
  };
}

function changed(company: Company, deal: Exclude<Deal, { type: "hire" }>, data: FeudalData): DealOutcome | string {
  const { members, stores } = company;
  const member = members.find(({ name }) => name === deal.name);
  if (!member) return "the warband has no such model";
  const { name, stats } = member;
  function free(changes: Partial<Company>, words: string): DealOutcome {
    return { company: { ...company, ...changes }, price: 0, words };
  }
  if (member.heldBy && deal.type !== "dismiss") return `${name} is a prisoner`;
  if (deal.type === "dismiss") {
    if (isLeader(member, data)) return `${name} is the leader`;
    const left = member.heldBy ? stores : [...stores, ...stats.gear];
    return free({ members: members.filter((each) => each !== member), stores: left }, `${name} is dismissed.`);
  }
  const { item } = deal;
  const isArming = deal.type === "arm";
  if (isArming ? !gearAllowed(stats, data).includes(item) : !stats.gear.includes(item))
    return `${name} cannot ${isArming ? "have" : "give up"} that`;
  if (isArming && member.injuries.includes("arm-wound") && needsBothArms(item, data)) return `${name} has an arm wound`;
  const gear = isArming ? [...stats.gear, item] : stats.gear.filter((each) => each !== item);
  const after: Member = { ...member, stats: { ...stats, gear } };
  const [breach] = gearBreaches(after, data);
  if (breach) return breach.message;
  const rearmed = { ...company, members: members.map((each) => (each === member ? after : each)) };
  if (!isArming)
    return free({ ...rearmed, stores: [...stores, item] }, `${name} puts his ${displayName(item)} in the stores.`);
  if (stores.includes(item)) {
    const left = stores.toSpliced(stores.indexOf(item), 1);
    return free({ ...rearmed, stores: left }, `${name} takes ${displayName(item)} from the stores.`);
  }
  const price = muster.cost(after.stats, data) - muster.cost(stats, data);
  return { company: rearmed, price, words: `${name} buys ${displayName(item)}.` };
}

/** Every deal that its list allows a warband, whether or not it can be made now. Those who are hired come unarmed. */
export function dealsOf(company: Company, data: FeudalData): Deal[] {
  return [
    ...Object.keys(data.lists[company.list].troops).map((troop): Deal => ({ type: "hire", troop, gear: [] })),
    ...company.members.flatMap(({ name, stats }): Deal[] => [
      ...gearAllowed(stats, data).map(
        (item): Deal => ({ type: stats.gear.includes(item) ? "disarm" : "arm", name, item }),
      ),
      { type: "dismiss", name },
    ]),
  ];
}

/** Every deal that a warband could make now, with its price. */
export function dealsFor(company: Company, data: FeudalData): { deal: Deal; price: number }[] {
  return dealsOf(company, data).flatMap((deal) => {
    const outcome = dealOutcome(company, deal, data);
    return typeof outcome === "string" ? [] : { deal, price: outcome.price };
  });
}
