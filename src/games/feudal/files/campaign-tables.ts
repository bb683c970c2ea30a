import { sum } from "d3-array";
import type { Part } from "../../../parsing/part.ts";
import { readSection, type Section, type Setting, single } from "../../../parsing/section.ts";
import { matchWord } from "../../../parsing/spelling.ts";
import { itemsOf, whole } from "../../../parsing/values.ts";
import {
  type CampaignTables,
  INJURY_IDS,
  type InjuryId,
  type RollTable,
  resultOn,
  STOCK_TABLES,
  type Upgrade,
  usualRates,
} from "../rules/campaign-tables.ts";
import type { FeudalData } from "../rules/data.ts";
import { skillIds } from "../rules/skills.ts";
import { STAT_NAMES } from "../rules/troops.ts";
import { PRICE } from "./armoury.ts";
import { readId, readIds } from "./names.ts";
import { ROLL } from "./troops.ts";

const D6 = [1, 2, 3, 4, 5, 6];
const D66 = D6.flatMap((tens) => D6.map((units) => 10 * tens + units));
const TWO_D6 = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/** Each "several" rolls twice more, so it must be rare for the rolling to end. */
const MOST_SEVERAL = 1 / 6;

/** A table that is given replaces the whole of the stock one. `faultIn` says what is wrong with its results. */
function rollTable<Result>(
  rolls: readonly number[],
  readResult: (part: Part) => Result | undefined,
  faultIn: (results: readonly Result[]) => string | undefined,
): Setting<RollTable<Result>> {
  return (part, stock) => {
    if (!part.given) return stock;
    const rows = Object.entries(part.fields(rolls.map(String), "roll")).filter(([, row]) => row.given);
    const table: RollTable<Result> = Object.fromEntries(
      rows.map(([roll, row]) => [roll, readResult(row) ?? resultOn(stock, 6)]),
    );
    const last = rolls[rolls.length - 1];
    const fault = last in table ? faultIn(rolls.map((roll) => resultOn(table, roll))) : `has no result for ${last}`;
    if (fault) part.fault(`${part.label} ${fault}`, "put each result at the highest roll that gives it");
    return fault ? stock : table;
  };
}

function injuries(rolls: readonly number[]): Setting<RollTable<InjuryId>> {
  return rollTable(
    rolls,
    (part) => part.word(INJURY_IDS, "injury"),
    (results) =>
      sum(results, (id) => Number(id === "several")) > MOST_SEVERAL * rolls.length
        ? "gives several on over one roll in six"
        : undefined,
  );
}

/** One who can improve in no other way rolls until he gets the first of `others`, so the table must have it. */
function upgrades(rolls: readonly number[], others: readonly Extract<Upgrade, string>[]): Setting<RollTable<Upgrade>> {
  return rollTable<Upgrade>(
    rolls,
    (part) => matchWord(part.text ?? "", others) ?? readIds(part, STAT_NAMES, "advance"),
    (results) => (results.includes(others[0]) ? undefined : `needs a roll that gives ${others[0]}`),
  );
}

const marks: Setting<readonly number[]> = (part, stock) => {
  const typed = itemsOf(part).flatMap((item) => item.read(whole(1, 1000)) ?? []);
  if (typed.some((mark, index) => mark <= (typed[index - 1] ?? 0)))
    part.fault(`${part.label} must rise`, "write it like [2, 5, 9, 14]");
  return part.given ? typed : stock;
};

export function readCampaignTables(part: Part, data: Pick<FeudalData, "skills" | "troops">): CampaignTables {
  const skills: Setting<readonly string[]> = (list, stock) => {
    const typed = readIds(list, skillIds(data), "skill");
    if (list.given && typed.length !== D6.length)
      list.fault(`${list.label} needs 6 skills`, "list one for each face of the die");
    return list.given ? typed : stock;
  };
  const hiremen: Setting<CampaignTables["hiremen"]> = (section, stock) => {
    if (section.given && section.tree.kind !== "map") section.unfit('write each like "healer: { retainer: 4 }"');
    const known = Object.keys(data.troops).filter((troop) => data.troops[troop].rank === "hireman");
    const rates = { ...stock };
    for (const entry of section.entries()) {
      const troop = readId(entry.piece(entry.label), known, "hireman");
      if (troop === undefined) continue;
      rates[troop] = readSection(
        entry,
        { retainer: single(PRICE), infamy: single(PRICE) },
        rates[troop] ?? usualRates(data.troops[troop].cost),
      );
    }
    return rates;
  };
  const section: Section<CampaignTables> = {
    heroInjuries: injuries(D66),
    henchmanInjuries: injuries(D6),
    heroAdvances: marks,
    henchmanAdvances: marks,
    heroUpgrades: upgrades(TWO_D6, ["any-skill", "preferred-skill"]),
    henchmanUpgrades: upgrades(D6, ["promotion"]),
    skillLists: (lists, stock) =>
      readSection(lists, { moving: skills, shooting: skills, general: skills, fighting: skills }, stock),
    mostPluck: single(whole(1, 12)),
    bestRoll: single(ROLL),
    mostGrowth: single(whole(0, 6)),
    ransom: single(PRICE),
    bannerLost: single(whole(0, 6)),
    infamyPerModel: single(PRICE),
    hiremen,
  };
  return readSection(part, section, STOCK_TABLES);
}
