import { withoutBlanks } from "../../../parsing/blanks.ts";
import { MAX_FIGURES } from "../../../parsing/limits.ts";
import type { Fields, Part } from "../../../parsing/part.ts";
import { makeChanges, makeSection, readSection, type Section, type Setting, single } from "../../../parsing/section.ts";
import { length, whole } from "../../../parsing/values.ts";
import { makeAbilities, readAbilities } from "../../common/ability-format.ts";
import { SKILL_ENTRIES } from "../rules/abilities/skills.ts";
import { CIRCUMSTANCES } from "../rules/circumstances.ts";
import { type FeudalData, gearIds, STOCK_DATA } from "../rules/data.ts";
import { skillIds } from "../rules/skills.ts";
import type { Mount } from "../rules/troops.ts";
import { makeEquipment, makeWeapon, PRICE, readEquipment, readWeapons } from "./armoury.ts";
import { readCampaignTables } from "./campaign-tables.ts";
import { effectFormat } from "./effects.ts";
import { makeAllowances, makeList, readAllowances, readLists } from "./lists.ts";
import { RATING, ROLL, readTroops, STAT_LINE } from "./troops.ts";

export const DATA_KEYS = [
  "troops",
  "monk",
  "mounts",
  "weapons",
  "equipment",
  "lists",
  "commonGear",
  "moreGear",
  "limits",
  "veteranPrices",
  "rolls",
  "inTheWay",
  "woundChart",
  "footMove",
  "values",
  "skills",
  "campaign",
] as const;

const MAX_CHART_ROWS = 20;
const MOVE = length(1, 24);
const roll = single(ROLL);
const mount: Setting<Mount> = (part, stock) =>
  readSection(part, { move: single(MOVE), grit: single(RATING), wounds: single(RATING) }, stock);

const LIMITS: Section<FeudalData["limits"]> = {
  models: single(whole(1, MAX_FIGURES)),
  skills: single(whole(0, 24)),
  skillCost: single(PRICE),
};
const ROLLS: Section<FeudalData["rolls"]> = { pluck: single(whole(2, 20)), faith: roll, wake: roll, escape: roll };

const reach = single(length(0, 48));
const VALUES: Section<FeudalData["values"]> = {
  ...{
    leaderReach: reach,
    heroicReach: reach,
    bannerReach: reach,
    heartenReach: reach,
    curseReach: reach,
    musicReach: reach,
  },
  captiveMove: single(MOVE),
  monksMoved: single(whole(0, 20)),
  fallStrength: single(RATING),
  inspire: roll,
  stairs: roll,
};

/** A section whose keys are all read in the same way. */
function readAlike<Key extends string>(
  part: Part,
  setting: Setting<number>,
  stock: Record<Key, number>,
): Record<Key, number> {
  const section = Object.fromEntries(Object.keys(stock).map((key) => [key, setting]));
  return readSection(part, section as Section<Record<Key, number>>, stock);
}

export function readData(fields: Fields<(typeof DATA_KEYS)[number]>): FeudalData {
  const format = effectFormat(fields);
  const skills = readAbilities(fields.skills, {
    noun: "skill",
    stock: SKILL_ENTRIES,
    reserved: [...Object.keys(CIRCUMSTANCES), ...gearIds(STOCK_DATA)],
    format,
    readPrice: (price) => price.read(PRICE),
  });
  const weapons = readWeapons(fields.weapons, format, skillIds({ skills }));
  const known = { troops: readTroops(fields.troops), weapons };
  return {
    ...known,
    monk: readSection(fields.monk, STAT_LINE, STOCK_DATA.monk),
    mounts: readSection(fields.mounts, { horse: mount, mule: mount }, STOCK_DATA.mounts),
    equipment: readEquipment(fields.equipment),
    lists: readLists(fields.lists, known),
    commonGear: readAllowances(fields.commonGear, fields.moreGear, STOCK_DATA.commonGear, known),
    limits: readSection(fields.limits, LIMITS, STOCK_DATA.limits),
    veteranPrices: readAlike(fields.veteranPrices, single(PRICE), STOCK_DATA.veteranPrices),
    rolls: readSection(fields.rolls, ROLLS, STOCK_DATA.rolls),
    inTheWay: readAlike(fields.inTheWay, roll, STOCK_DATA.inTheWay),
    woundChart: readWoundChart(fields.woundChart),
    footMove: fields.footMove.read(MOVE) ?? STOCK_DATA.footMove,
    values: readSection(fields.values, VALUES, STOCK_DATA.values),
    campaign: readCampaignTables(fields.campaign, { ...known, skills }),
    skills,
  };
}

/** A stored game has all the data that it was played with. If that has no prices for veterans, they were free. */
export function asPlayed(data: FeudalData, stored: Part): FeudalData {
  if (stored.peek("veteranPrices").given) return data;
  const free = Object.fromEntries(Object.keys(data.veteranPrices).map((stat) => [stat, 0]));
  return { ...data, veteranPrices: { ...data.veteranPrices, ...free } };
}

function readWoundChart(part: Part): FeudalData["woundChart"] {
  if (!part.given) return STOCK_DATA.woundChart;
  const fix = "write it like [3, 4, 4, 5, 5, 6, 6, [6, 4]]";
  const rows = part.items();
  if (rows.length === 0 || rows.length > MAX_CHART_ROWS) part.fault(`the chart needs 1 to ${MAX_CHART_ROWS} rows`, fix);
  return rows.slice(0, MAX_CHART_ROWS).map((row) => {
    const needs = row.items();
    if (needs.length === 0 || needs.length > 2) row.fault("a row of the chart is one roll, or two", fix);
    return needs.slice(0, 2).map((need) => need.required(fix).read(ROLL) ?? 6);
  });
}

function eachOf<Value>(values: Readonly<Record<string, Value>>, make: (value: Value) => unknown): unknown {
  return Object.fromEntries(Object.entries(values).map(([id, value]) => [id, make(value)]));
}

export function makeData(data: FeudalData): Record<string, unknown> {
  return {
    troops: eachOf(data.troops, makeSection),
    monk: makeSection(data.monk),
    mounts: eachOf(data.mounts, makeSection),
    weapons: eachOf(data.weapons, makeWeapon),
    equipment: makeEquipment(data.equipment),
    lists: eachOf(data.lists, makeList),
    "common-gear": makeAllowances(data.commonGear),
    limits: makeSection(data.limits),
    "veteran-prices": makeSection(data.veteranPrices),
    rolls: makeSection(data.rolls),
    "in-the-way": makeSection(data.inTheWay),
    "wound-chart": data.woundChart.map((row) => [...row]),
    "foot-move": data.footMove,
    ...withoutBlanks({
      values: makeChanges(data.values, STOCK_DATA.values),
      skills: makeAbilities(data.skills),
      campaign: makeChanges(data.campaign, STOCK_DATA.campaign),
    }),
  };
}
