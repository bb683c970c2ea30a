import { type Breach, type Muster, type WarbandBreach, warbandCost } from "../../../rules/ruleset.ts";
import type { Scenario } from "../../../state/scenario.ts";
import type { Recruit, Warband } from "../../../state/warband.ts";
import type { EquipmentKind } from "./abilities/equipment.ts";
import { isMissile } from "./armoury.ts";
import { type FeudalData, gearIds, rankOf, type Stats } from "./data.ts";
import type { Allowance } from "./lists.ts";
import { type Skill, skillIds, skillOf } from "./skills.ts";
import { MOUNTS, ridesByRight } from "./troops.ts";
import { veteranCost } from "./veterans.ts";

export const muster: Muster<Stats, FeudalData> = { currency: "pounds", cost, breaches };

function allowanceFor({ list, troop }: Stats, gear: string, data: FeudalData): Allowance | undefined {
  const line = data.troops[troop];
  const group = line.rank === "henchman" ? "henchmen" : ridesByRight(line) ? "heroes" : troop;
  return [...data.lists[list].gear, ...data.commonGear].find(
    (allowance) => allowance.gear.includes(gear) && [troop, group, "anyone"].some((who) => allowance.for.includes(who)),
  );
}

/** What a model's list lets it carry. */
export function gearAllowed(stats: Stats, data: FeudalData): string[] {
  return gearIds(data).filter((item) => allowanceFor(stats, item, data));
}

export function skillCost(skill: Skill, data: FeudalData): number {
  return skillOf(skill, data).price ?? data.limits.skillCost;
}

function cost(stats: Stats, data: FeudalData): number {
  const price = (gear: string): number =>
    allowanceFor(stats, gear, data)?.cost ?? (data.weapons[gear] ?? data.equipment[gear as EquipmentKind]).cost;
  const gear = stats.gear.reduce((sum, item) => sum + price(item), 0);
  const skills = stats.skills.reduce((sum, skill) => sum + skillCost(skill, data), 0);
  return data.troops[stats.troop].cost + veteranCost(stats, data) + gear + skills;
}

/** An id as a player would say it. */
export function displayName(id: string): string {
  if (id === "bishops-envoy") return "bishop's envoy";
  return id
    .replace(/(?<!^two|^man|^man-at)-/g, " ")
    .replace(/^(?:welsh|french|english)\b/, (word) => word[0].toUpperCase() + word.slice(1));
}

function countOf(count: number, troop: string): string {
  const one = displayName(troop);
  return `${count} ${count === 1 ? one : /man\b/.test(one) ? one.replace(/man\b/, "men") : `${one}s`}`;
}

function theList(list: string): string {
  return `the ${displayName(list)} list`;
}

export function gearBreaches({ name, stats }: Recruit<Stats>, data: FeudalData): Breach[] {
  const found: Breach[] = [];
  const has = (gear: string): boolean => stats.gear.includes(gear);
  for (const [index, gear] of stats.gear.entries()) {
    if (stats.gear.indexOf(gear) !== index)
      found.push({ rule: "warband.gear", message: `${name} has ${displayName(gear)} twice; keep one` });
    else if (!allowanceFor(stats, gear, data)) {
      const message = `${name} has ${displayName(gear)}, which ${theList(stats.list)} does not allow any ${displayName(stats.troop)}`;
      found.push({ rule: "warband.gear", message });
    }
  }
  const mounts = MOUNTS.filter(has).length + (ridesByRight(data.troops[stats.troop]) ? 1 : 0);
  if (found.length === 0 && mounts > 1)
    found.push({ rule: "warband.gear", message: `${name} has two mounts; keep one` });
  if (found.length === 0 && has("barding") && (mounts === 0 || has("mule"))) {
    found.push({ rule: "gear.barding", message: `${name} has barding, but no horse to wear it` });
  }
  if (has("heavy-armour") && has("light-armour")) {
    found.push({ rule: "gear.heavy-armour", message: `${name} has two suits of armour; keep one` });
  }
  const missile = stats.gear.find((gear) => Object.hasOwn(data.weapons, gear) && isMissile(data.weapons[gear]));
  if (has("heavy-armour") && missile) {
    found.push({
      rule: "gear.heavy-armour",
      message: `${name} cannot use a ${displayName(missile)} in heavy armour; drop one of them`,
    });
  }
  return found;
}

function skillBreaches({ name, stats }: Recruit<Stats>, data: FeudalData): string[] {
  const { skills, veteran } = stats;
  const most = data.limits.skills;
  if (skills.length > 0 && rankOf(stats, data) === "henchman") return [`${name} has skills; only heroes may`];
  if (new Set(skills).size < skills.length) return [`${name} has the same skill twice; keep one`];
  return skills.length > most && !veteran ? [`${name} has ${skills.length} skills; a hero may have ${most}`] : [];
}

function troopBreaches(warband: Warband<Stats>, list: string, data: FeudalData): WarbandBreach[] {
  const troops = warband.figures.map(({ stats }) => stats.troop);
  return [...new Set(troops)].flatMap((troop) => {
    const count = troops.filter((other) => other === troop).length;
    const most = data.lists[list].troops[troop] ?? 0;
    if (count <= most) return [];
    const rule = data.troops[troop].rank === "hireman" ? `hire.${troop}` : "warband.limits";
    const message = `${countOf(count, troop)}; ${theList(list)} allows ${most || "none"}`;
    return [{ rule, message, figure: troops.indexOf(troop) }];
  });
}

function wholeWarbandBreaches(
  warband: Warband<Stats>,
  list: string,
  data: FeudalData,
  scenario?: Pick<Scenario, "maxFigures">,
): Breach[] {
  const all = warband.figures.map(({ stats }) => stats);
  const allowed = data.lists[list].troops;
  const leads = (troop: string): boolean => data.troops[troop].rank === "lord";
  const leaders = all.filter((stats) => rankOf(stats, data) === "lord").map(({ troop }) => troop);
  // Too many leaders of one troop are reported by `troopBreaches`.
  const rivals =
    leaders.length > 1 && leaders.some((troop) => troop !== leaders[0] || allowed[troop] >= leaders.length);
  const leader = Object.keys(allowed).find((troop) => allowed[troop] > 0 && leads(troop)) ?? "leader";
  const most =
    (scenario?.maxFigures ?? data.limits.models) + (all.some(({ troop }) => troop === "camp-follower") ? 1 : 0);
  const banners = all.filter(({ gear }) => gear.includes("banner")).length;
  const total = warbandCost(muster, warband, data);
  const over = total - (warband.points ?? total);
  const ofVeterans = all.reduce((sum, stats) => sum + veteranCost(stats, data), 0);
  const advice = ofVeterans > 0 ? `its veterans' numbers are ${ofVeterans} of that, so lower them, ` : "";
  const faults: [boolean, string, string][] = [
    [leaders.length === 0, "warband.limits", `no leader; ${theList(list)} needs its ${displayName(leader)}`],
    [rivals, "warband.limits", `${leaders.length} leaders; a warband has exactly one`],
    [all.length > most, "warband.limits", `${all.length} models; this warband may have ${most}`],
    [banners > 1, "warband.gear", `${banners} banners; a warband may have one`],
    [
      over > 0,
      "warband.limits",
      `it costs ${total} pounds, ${over} over its limit of ${warband.points}; ${advice}leave something out, or raise "points"`,
    ],
  ];
  return faults.flatMap(([found, rule, message]) => (found ? [{ rule, message }] : []));
}

function isKnown({ list, troop, gear, skills }: Stats, data: FeudalData): boolean {
  const { lists, troops, weapons, equipment } = data;
  if (!skills.every((skill) => skillIds(data).includes(skill))) return false;
  const isGear = (item: string): boolean => Object.hasOwn(weapons, item) || Object.hasOwn(equipment, item);
  return Object.hasOwn(lists, list) && Object.hasOwn(troops, troop) && gear.every(isGear);
}

function breaches(warband: Warband<Stats>, data: FeudalData, scenario?: Pick<Scenario, "maxFigures">): WarbandBreach[] {
  const list = warband.figures.at(0)?.stats.list;
  // A warband that was read with other rule data may name things that this data lacks.
  if (list === undefined || !warband.figures.every(({ stats }) => stats.list === list && isKnown(stats, data))) {
    return [{ rule: "warband.limits", message: "its models are not all from one list of these rules" }];
  }
  const ofModels = warband.figures.flatMap((recruit, figure) =>
    [
      ...gearBreaches(recruit, data),
      ...skillBreaches(recruit, data).map((message) => ({ rule: "warband.limits", message })),
    ].map((breach) => ({ ...breach, figure })),
  );
  return [...ofModels, ...troopBreaches(warband, list, data), ...wholeWarbandBreaches(warband, list, data, scenario)];
}
