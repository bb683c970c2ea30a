// The market as a player reads it: every deal with what it does and costs, and why he cannot have it if so.

import { sort } from "d3-array";
import { capitalised } from "../../../text/words.ts";
import type { FigureCard } from "../../common/glossary.ts";
import { gearTerm, recruitCard } from "../controls/cards.ts";
import type { FeudalData } from "../rules/data.ts";
import { displayName } from "../rules/muster.ts";
import type { Company, Deal } from "./campaign.ts";
import { dealOutcome, dealsOf } from "./market.ts";
import { hiremanRates, recruit } from "./members.ts";

export interface Offer {
  readonly deal: Deal;
  /** The troop or the piece of gear, in words. */
  readonly what: string;
  readonly description: string;
  /** Left out for what could not be had at any price. */
  readonly price?: number;
  readonly refusal?: string;
  /** Of a recruit. */
  readonly card?: FigureCard;
}

export interface MarketView {
  readonly treasury: number;
  readonly offers: readonly Offer[];
  readonly members: readonly { readonly name: string; readonly card: FigureCard }[];
}

function wordsFor(deal: Deal, company: Company, data: FeudalData): Pick<Offer, "what" | "description" | "card"> {
  if (deal.type === "dismiss") return { what: deal.name, description: "His gear goes to the stores." };
  if (deal.type === "hire") {
    const stats = { list: company.list, troop: deal.troop, gear: [], skills: [] };
    const { retainer } = hiremanRates(recruit("", stats), data);
    const description = retainer > 0 ? `His retainer is £${retainer} after each game, or he leaves.` : "";
    return { what: capitalised(displayName(deal.troop)), description, card: recruitCard(stats, data) };
  }
  const { stats } = company.members.find(({ name }) => name === deal.name) ?? company.members[0];
  const { name, description } = gearTerm(deal.item, stats, data);
  const isStored = deal.type === "arm" && company.stores.includes(deal.item);
  return { what: name, description: isStored ? `${description} There is one in the stores.` : description };
}

/** What can be had comes first, and then what can be saved for. Dismissal is kept well apart from shopping. */
function standing({ deal, price, refusal }: Offer): number {
  if (deal.type === "dismiss") return Infinity;
  return Number(refusal !== undefined) + Number(price === undefined);
}

export function marketOf(company: Company, data: FeudalData): MarketView {
  const { treasury, members } = company;
  const offers = dealsOf(company, data).map((deal): Offer => {
    const outcome = dealOutcome({ ...company, treasury: Infinity }, deal, data);
    const offer = { deal, ...wordsFor(deal, company, data) };
    if (typeof outcome === "string") return { ...offer, refusal: `${capitalised(outcome)}.` };
    const { price } = outcome;
    return { ...offer, price, refusal: price > treasury ? `You are £${price - treasury} short.` : undefined };
  });
  return {
    treasury,
    offers: sort(offers, standing),
    members: sort(members, ({ heldBy }) => Number(heldBy !== undefined)).map(({ name, stats }) => ({
      name,
      card: recruitCard(stats, data),
    })),
  };
}
