// The computer at market: it shares out its gear, buys whatever adds most for each pound, and saves if that is out of its reach.

import { sort, sum } from "d3-array";
import type { Company, Deal } from "../campaign.ts";
import { dealOutcome } from "../market.ts";
import type { Outlook } from "./outlook.ts";
import { gearFor, LEAST_PRICE, type Purchase, recruitsFor } from "./purchases.ts";
import { gearToHandOver, spareWeapon } from "./spare-gear.ts";

/** A scenario's loot, on average, whether the game is won or lost. */
const USUAL_LOOT = 4;

/** Its next deal, or nothing once it is done. `hasRoom` says whether every scenario could take a warband. */
export function nextDeal(company: Company, outlook: Outlook, hasRoom: (company: Company) => boolean): Deal | undefined {
  const { data, games } = outlook;
  const { members, treasury } = company;
  // Nothing is kept back for retainers, which the next game's loot nearly always pays.
  const purse = Math.max(treasury - (games > 1 ? sum(members, ({ heldBy }) => heldBy?.ransom) : 0), 0);
  const income = Math.max(USUAL_LOOT + sum(members, (member) => outlook.incomeOf(member)), 1);
  function gainPerPound({ gain, price }: Purchase): number {
    const wait = Math.ceil((price - purse) / income);
    return (gain * (wait > 0 ? outlook.weightOf(wait) : 1)) / Math.max(price, LEAST_PRICE);
  }
  function bestOf(purchases: readonly Purchase[]): Purchase | undefined {
    const useful = purchases
      .map((purchase) => ({ ...purchase, rate: gainPerPound(purchase) }))
      .filter(({ rate }) => rate > 0);
    const refused = new Set<string>();
    return sort(useful, ({ rate }) => -rate).find(({ deal }) => {
      if (deal.type === "hire" && refused.has(deal.troop)) return false;
      const outcome = dealOutcome({ ...company, treasury: Infinity }, deal, data);
      if (typeof outcome !== "string" && (deal.type !== "hire" || hasRoom(outcome.company))) return true;
      if (deal.type === "hire" && !deal.gear.includes("banner")) refused.add(deal.troop);
      return false;
    });
  }
  const gear = gearFor(company, outlook);
  // The stores are handed out before more is put in, so each round of this gains, and it cannot go in circles.
  const free =
    bestOf(gear.filter(({ price }) => price === 0))?.deal ??
    (games > 0 ? (spareWeapon(company, data) ?? gearToHandOver(company, outlook, gear)) : undefined);
  if (free) return free;
  const best = bestOf([...gear, ...recruitsFor(company, outlook)]);
  return best && best.price <= purse ? best.deal : undefined;
}
