import { feudal } from "../../engine.ts";
import { muster } from "../../rules/muster.ts";
import { mountOf } from "../../rules/profile.ts";
import type { Campaign, Company } from "../campaign.ts";
import { recruit, rosterOf } from "../members.ts";

/** Packing the zones is slow, and goes only by the numbers of riders and of men on foot. */
const known = new WeakMap<Campaign["scenarios"], Map<string, boolean>>();

function zonesHold(riders: number, models: number, company: Company, { scenarios, data }: Campaign): boolean {
  const answers = known.get(scenarios) ?? new Map<string, boolean>();
  const key = `${riders} of ${models}`;
  const members = Array.from({ length: models }, (_, index) =>
    recruit("", { list: company.list, troop: "serf", gear: index < riders ? ["horse"] : [], skills: [] }),
  );
  const warband = rosterOf({ ...company, members });
  const holds =
    answers.get(key) ??
    scenarios.every((scenario) => {
      const setup = { scenario, warbands: [warband, warband], data } as const;
      return feudal.breaches(setup).length === 0 && feudal.risks(setup).length === 0;
    });
  known.set(scenarios, answers.set(key, holds));
  return holds;
}

/** Whether every scenario of a campaign could take a warband, against another as large. */
export function hasRoomFor(company: Company, campaign: Campaign): boolean {
  const { scenarios, data } = campaign;
  const { length } = company.members;
  const riders = company.members.filter(({ stats }) => mountOf(stats, data)).length;
  const limited = scenarios.filter(({ maxFigures }) => maxFigures !== undefined);
  if (limited.some((scenario) => muster.breaches(rosterOf(company), data, scenario).length > 0)) return false;
  // Most zones hold a full warband, which settles it for all that are smaller.
  return [Math.max(data.limits.models, length), length].some((models) => zonesHold(riders, models, company, campaign));
}
