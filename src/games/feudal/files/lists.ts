import type { Part } from "../../../parsing/part.ts";
import { matchWord } from "../../../parsing/spelling.ts";
import { whole, YES_OR_NO } from "../../../parsing/values.ts";
import type { FeudalData } from "../rules/data.ts";
import { gearIds } from "../rules/data.ts";
import { type Allowance, NO_LIMIT, STOCK_LISTS, type WarbandList } from "../rules/lists.ts";
import { SKILL_LISTS, type SkillList } from "../rules/skills.ts";
import { PRICE } from "./armoury.ts";
import { readCatalogue } from "./catalogue.ts";
import { readId, readIds } from "./names.ts";
import { GROUPS } from "./troops.ts";

const MAX_ALLOWANCES = 100;
const MOST = whole(0, NO_LIMIT, `use a whole number from 0 to ${NO_LIMIT}, or "any"`);
const SKILL_LIST_NAMES = Object.keys(SKILL_LISTS) as SkillList[];
const EMPTY: WarbandList = { troops: {}, gear: [], lifeIsCheap: false, preferredSkills: SKILL_LIST_NAMES };

/** What a list refers to. */
type Known = Pick<FeudalData, "troops" | "weapons">;

export function readLists(part: Part, known: Known): FeudalData["lists"] {
  const lists = readCatalogue(part, {
    noun: "list",
    example: "french: { troops: { knight: 2 } }",
    stock: STOCK_LISTS,
    reserved: [],
    needs: ["troops", "gear"],
    read: (entry, start = EMPTY) => readList(entry, start, known),
  });
  for (const [id, { troops }] of Object.entries(lists)) {
    if (Object.keys(troops).some((troop) => troops[troop] > 0 && known.troops[troop].rank === "lord")) continue;
    part.peek(id).fault(`the ${id} list has no leader`, "let it have a troop whose rank is lord");
  }
  return lists;
}

function readList(entry: Part, start: WarbandList, known: Known): WarbandList {
  const fields = entry.fields(["like", "troops", "gear", "moreGear", "lifeIsCheap", "preferredSkills"]);
  const preferred = new Set(readIds(fields.preferredSkills, SKILL_LIST_NAMES, "list of skills"));
  if (fields.preferredSkills.given && preferred.size === 0) fields.preferredSkills.unfit("name at least one");
  return {
    troops: { ...start.troops, ...readMost(fields.troops, known) },
    gear: readAllowances(fields.gear, fields.moreGear, start.gear, known),
    lifeIsCheap: fields.lifeIsCheap.read(YES_OR_NO) ?? start.lifeIsCheap,
    preferredSkills: preferred.size > 0 ? [...preferred] : start.preferredSkills,
  };
}

function readMost(part: Part, { troops }: Known): Record<string, number> {
  if (part.given && part.tree.kind !== "map") part.unfit("write the most of each troop, like { knight: 2, serf: any }");
  const most: Record<string, number> = {};
  for (const entry of part.entries()) {
    const troop = readId(entry.piece(entry.label), Object.keys(troops), "troop");
    const count = matchWord(entry.text ?? "", ["any"]) ? NO_LIMIT : entry.read(MOST);
    if (troop === undefined || count === undefined) continue;
    if (Object.hasOwn(most, troop)) entry.fault(`${troop} is given twice`, "remove one");
    most[troop] = count;
  }
  return most;
}

/** `all` replaces the allowances, and `more` goes before them, so that its prices win. */
export function readAllowances(all: Part, more: Part, start: readonly Allowance[], known: Known): Allowance[] {
  const read = (list: Part): Allowance[] => {
    const parts = matchWord(list.text ?? "", ["none"]) ? [] : list.items().filter(({ given }) => given);
    return parts.slice(0, MAX_ALLOWANCES + 1).flatMap((part) => readAllowance(part, known) ?? []);
  };
  const allowances = [...read(more), ...(all.given ? read(all) : start)];
  if (allowances.length > MAX_ALLOWANCES) {
    (more.given ? more : all).fault(`there are more than ${MAX_ALLOWANCES} lines of gear`, "join some");
  }
  return allowances;
}

function readAllowance(part: Part, { troops, weapons }: Known): Allowance | undefined {
  const fix = 'write each like "- { for: [heroes], gear: [lance], cost: 7 }"';
  if (part.tree.kind !== "map") return part.unfit(fix);
  const fields = part.fields(["for", "gear", "cost"]);
  const cost = fields.cost.read(PRICE);
  return {
    for: readIds(fields.for.required(fix), [...GROUPS, ...Object.keys(troops)], "troop"),
    gear: readIds(fields.gear.required(fix), gearIds({ weapons }), "gear"),
    ...(cost !== undefined && { cost }),
  };
}

export function makeAllowances(allowances: readonly Allowance[]): unknown {
  return allowances.map((allowance) => ({ ...allowance, for: [...allowance.for], gear: [...allowance.gear] }));
}

export function makeList({ troops, gear, lifeIsCheap, preferredSkills }: WarbandList): unknown {
  return {
    troops: { ...troops },
    gear: makeAllowances(gear),
    "life-is-cheap": lifeIsCheap,
    "preferred-skills": [...preferredSkills],
  };
}
