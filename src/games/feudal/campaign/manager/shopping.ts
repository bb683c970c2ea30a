// The computer at market: it buys whatever adds most for each pound, and saves if that is out of its reach.

import { greatest, sort, sum } from "d3-array";
import { isMissile } from "../../rules/armoury.ts";
import type { FeudalData, Stats } from "../../rules/data.ts";
import { gearAllowed, gearBreaches, muster } from "../../rules/muster.ts";
import type { Company, Deal } from "../campaign.ts";
import { dealOutcome } from "../market.ts";
import { hiremanRates, isHealer, recruit } from "../members.ts";
import type { Outlook } from "./outlook.ts";
import { byStats, worthOf } from "./worth.ts";

interface Purchase {
  readonly deal: Deal;
  readonly price: number;
  readonly gain: number;
}

/** One more piece of gear for a model. */
interface Upgrade {
  readonly item: string;
  readonly stats: Stats;
  readonly price: number;
  readonly worth: number;
}

/** A scenario's loot, on average, whether the game is won or lost. */
const USUAL_LOOT = 4;

/** The next game's loot nearly always pays the rest of a retainer. */
const RETAINER_KEPT = 0.3;

/** So that of two free things, the better comes first. */
const LEAST_PRICE = 0.01;

const upgradesOf = byStats((stats, data): Upgrade[] =>
  gearAllowed(stats, data).flatMap((item) => {
    const armed = { ...stats, gear: [...stats.gear, item] };
    if (gearBreaches({ name: "", troop: stats.troop, stats: armed }, data).length > 0) return [];
    const worth = worthOf(armed, data) - worthOf(stats, data);
    return worth > 0 ? { item, stats: armed, worth, price: muster.cost(armed, data) - muster.cost(stats, data) } : [];
  }),
);

/** A recruit as he comes, with any one piece of gear, and then with each next best for its price. */
const outfitsOf = byStats((bare, data): Stats[] => {
  const further = (stats: Stats): Stats[] => {
    const best = greatest(upgradesOf(stats, data), ({ worth, price }) => worth / Math.max(price, LEAST_PRICE));
    return best ? [best.stats, ...further(best.stats)] : [];
  };
  return [bare, ...upgradesOf(bare, data).map(({ stats }) => stats), ...further(bare).slice(1)];
});

function gearFor({ members, stores }: Company, outlook: Outlook): Purchase[] {
  const hasHealer = members.some(isHealer);
  return members.flatMap((member) => {
    const before = outlook.ofMember(member, hasHealer);
    return upgradesOf(member.stats, outlook.data).map(({ item, stats, price }) => ({
      deal: { type: "arm", name: member.name, item },
      price: stores.includes(item) ? 0 : price,
      gain: outlook.ofMember({ ...member, stats }, hasHealer) - before,
    }));
  });
}

function recruitsFor({ list, members, stores }: Company, outlook: Outlook): Purchase[] {
  const { data } = outlook;
  const hasHealer = members.some(isHealer);
  const open = Object.entries(data.lists[list].troops).filter(
    ([troop, most]) => members.filter(({ stats }) => stats.troop === troop).length < most,
  );
  return open.flatMap(([troop]) =>
    outfitsOf({ list, troop, gear: [], skills: [] }, data).map((stats) => {
      const member = recruit("", stats);
      return {
        deal: { type: "hire", troop, gear: stats.gear },
        price: muster.cost({ ...stats, gear: stats.gear.filter((item) => !stores.includes(item)) }, data),
        gain: isHealer(member)
          ? outlook.ofWarband([...members, member]) - outlook.ofWarband(members)
          : outlook.ofMember(member, hasHealer),
      };
    }),
  );
}

/** A hand weapon that its bearer has a better one than, which a recruit could use. */
function spareWeapon({ members }: Company, data: FeudalData): Deal | undefined {
  const isHandWeapon = (item: string): boolean => Object.hasOwn(data.weapons, item) && !isMissile(data.weapons[item]);
  for (const { name, stats } of members.filter(({ heldBy }) => !heldBy)) {
    const weapons = stats.gear.filter((item) => isHandWeapon(item) && !data.weapons[item].rules.includes("charge"));
    const without = (item: string): Stats => ({ ...stats, gear: stats.gear.filter((each) => each !== item) });
    const item = weapons.find((each) => weapons.length > 1 && worthOf(without(each), data) >= worthOf(stats, data));
    if (item !== undefined) return { type: "disarm", name, item };
  }
  return undefined;
}

/** Its next deal, or nothing once it is done. `hasRoom` says whether every scenario could take a warband. */
export function nextDeal(company: Company, outlook: Outlook, hasRoom: (company: Company) => boolean): Deal | undefined {
  const { data, games } = outlook;
  const { members, treasury } = company;
  const spare = games > 0 ? spareWeapon(company, data) : undefined;
  if (spare) return spare;
  const owed = sum(
    members,
    (member) => (member.heldBy?.ransom ?? 0) + RETAINER_KEPT * hiremanRates(member, data).retainer,
  );
  const purse = Math.max(treasury - (games > 1 ? owed : 0), 0);
  const income = Math.max(USUAL_LOOT + sum(members, (member) => outlook.incomeOf(member)), 1);
  function gainPerPound({ gain, price }: Purchase): number {
    const wait = Math.ceil((price - purse) / income);
    return (gain * (wait > 0 ? Math.max(1 - wait / games, 0) : 1)) / Math.max(price, LEAST_PRICE);
  }
  const rated = [...gearFor(company, outlook), ...recruitsFor(company, outlook)]
    .map((purchase) => ({ ...purchase, rate: gainPerPound(purchase) }))
    .filter(({ rate }) => rate > 0);
  const refused = new Set<string>();
  const best = sort(rated, ({ rate }) => -rate).find(({ deal }) => {
    if (deal.type === "hire" && refused.has(deal.troop)) return false;
    const outcome = dealOutcome({ ...company, treasury: Infinity }, deal, data);
    if (typeof outcome !== "string" && (deal.type !== "hire" || hasRoom(outcome.company))) return true;
    if (deal.type === "hire" && !deal.gear.includes("banner")) refused.add(deal.troop);
    return false;
  });
  return best && best.price <= purse ? best.deal : undefined;
}
