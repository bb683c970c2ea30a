import { sort } from "d3-array";
import { isPlayable } from "../../../../formats/setup.ts";
import { mountOf } from "../../rules/profile.ts";
import type { Campaign, Company, Member } from "../campaign.ts";
import { rosterOf } from "../members.ts";

/** Packing the zones is slow, and goes only by the bases, and by the one more model that a camp follower allows. */
const known = new WeakMap<Campaign["scenarios"], Map<string, boolean>>();

/** Whether every scenario of a campaign could take a warband, against another as large. */
export function hasRoomFor(company: Company, { scenarios, data }: Campaign): boolean {
  const baseOf = ({ stats }: Member): string =>
    mountOf(stats, data) ? "m" : stats.troop === "camp-follower" ? "f" : "w";
  const members = sort(company.members, baseOf);
  const [key, warband] = [members.map(baseOf).join(""), rosterOf({ ...company, members })];
  const answers = known.get(scenarios) ?? new Map<string, boolean>();
  const fits =
    answers.get(key) ?? scenarios.every((scenario) => isPlayable({ scenario, warbands: [warband, warband], data }));
  known.set(scenarios, answers.set(key, fits));
  return fits;
}
