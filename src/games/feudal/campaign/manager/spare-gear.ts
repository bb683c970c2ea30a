// Gear that a model should put in the stores, for another to take.

import { isMissile } from "../../rules/armoury.ts";
import type { FeudalData } from "../../rules/data.ts";
import type { Company, Deal } from "../campaign.ts";
import { dealOutcome } from "../market.ts";
import { isHealer } from "../members.ts";
import type { Outlook } from "./outlook.ts";
import type { Purchase } from "./purchases.ts";
import { byStats, worthOf } from "./worth.ts";

/** Gear changes hands only for a clear gain: this many times what its bearer loses, and a little more. */
const CLEAR_GAIN = { times: 1.1, more: 0.005 };

const withoutEach = byStats((stats) =>
  stats.gear.map((item) => ({ item, stats: { ...stats, gear: stats.gear.filter((each) => each !== item) } })),
);

/** A hand weapon that its bearer has a better one than, which a recruit could use. */
export function spareWeapon({ members }: Company, data: FeudalData): Deal | undefined {
  const isHandWeapon = (item: string): boolean => Object.hasOwn(data.weapons, item) && !isMissile(data.weapons[item]);
  for (const { name, stats } of members.filter(({ heldBy }) => !heldBy)) {
    const weapons = stats.gear.filter((item) => isHandWeapon(item) && !data.weapons[item].rules.includes("charge"));
    if (weapons.length < 2) continue;
    const spare = withoutEach(stats, data).find(
      (less) => weapons.includes(less.item) && worthOf(less.stats, data) >= worthOf(stats, data),
    );
    if (spare) return { type: "disarm", name, item: spare.item };
  }
  return undefined;
}

/** An item that a comrade would make better use of. `wanted` is the gear that each model could take. */
export function gearToHandOver(company: Company, outlook: Outlook, wanted: readonly Purchase[]): Deal | undefined {
  const { data } = outlook;
  const { members, stores } = company;
  const hasHealer = members.some(isHealer);
  for (const member of members) {
    const before = outlook.ofMember(member, hasHealer);
    for (const { item, stats } of withoutEach(member.stats, data)) {
      if (stores.includes(item)) continue;
      const loss = Math.max(before - outlook.ofMember({ ...member, stats }, hasHealer), 0);
      const takers = wanted.filter(
        ({ deal, gain }) =>
          deal.type === "arm" && deal.item === item && gain > CLEAR_GAIN.times * loss + CLEAR_GAIN.more,
      );
      if (takers.length === 0) continue;
      const disarming: Deal = { type: "disarm", name: member.name, item };
      const after = dealOutcome(company, disarming, data);
      if (typeof after === "string") continue;
      if (takers.some(({ deal }) => typeof dealOutcome(after.company, deal, data) !== "string")) return disarming;
    }
  }
  return undefined;
}
