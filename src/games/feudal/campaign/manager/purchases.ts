// What the computer could buy, and what each would add.

import { greatest } from "d3-array";
import type { Stats } from "../../rules/data.ts";
import { gearAllowed, gearBreaches, muster } from "../../rules/muster.ts";
import type { Company, Deal } from "../campaign.ts";
import { isHealer, recruit } from "../members.ts";
import type { Outlook } from "./outlook.ts";
import { byStats, worthOf } from "./worth.ts";

export interface Purchase {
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

/** So that of two free things, the better comes first. */
export const LEAST_PRICE = 0.01;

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

export function gearFor({ members, stores }: Company, outlook: Outlook): Purchase[] {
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

export function recruitsFor({ list, members, stores }: Company, outlook: Outlook): Purchase[] {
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
