import type { Part } from "../../../parsing/part.ts";
import { type Section, single } from "../../../parsing/section.ts";
import { absolute, whole } from "../../../parsing/values.ts";
import type { FeudalData } from "../rules/data.ts";
import { MOUNTS, RANKS, STAT_NAMES, STOCK_MONK, STOCK_TROOPS, type StatLine, type Troop } from "../rules/troops.ts";
import { readCatalogue } from "./catalogue.ts";

/** What an allowance may say in place of a troop. */
export const GROUPS = ["heroes", "henchmen", "anyone"] as const;

export const ROLL = whole(1, 6, "use a roll from 1 to 6");
export const RATING = whole(1, 10);
// A side's share of the field goes by cost, so no model may be worth nothing.
const COST = whole(1, 1000);

export const STAT_LINE: Section<StatLine> = {
  shooting: single(absolute(ROLL)),
  fighting: single(absolute(ROLL)),
  strength: single(absolute(RATING)),
  grit: single(absolute(RATING)),
  attacks: single(absolute(RATING)),
  wounds: single(absolute(RATING)),
  pluck: single(whole(0, 10)),
  power: single(absolute(whole(0, 6))),
  faith: single(absolute(whole(0, 6))),
};

export function readTroops(part: Part): FeudalData["troops"] {
  return readCatalogue(part, {
    noun: "troop",
    example: "knight: { fighting: 3 }",
    stock: STOCK_TROOPS,
    reserved: [...GROUPS, ...MOUNTS, "monk", "captive"],
    needs: ["rank", "cost", ...STAT_NAMES.filter((name) => name !== "power" && name !== "faith")],
    read: readTroop,
  });
}

function readTroop(entry: Part, start: Troop = { rank: "henchman", cost: 1, ...STOCK_MONK }): Troop {
  const fields = entry.fields(["like", "rank", "cost", ...STAT_NAMES]);
  const troop = {
    ...start,
    rank: fields.rank.word(RANKS, "rank") ?? start.rank,
    cost: fields.cost.read(COST) ?? start.cost,
  };
  for (const name of STAT_NAMES) troop[name] = STAT_LINE[name](fields[name], start[name]);
  return troop;
}
