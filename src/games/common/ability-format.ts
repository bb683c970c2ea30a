// How a rules file writes an ability. Each game reads its own changes.

import { withoutBlanks } from "../../parsing/blanks.ts";
import { MAX_TABLE_SIDE } from "../../parsing/limits.ts";
import type { Fields, Part } from "../../parsing/part.ts";
import { quoted } from "../../parsing/problem.ts";
import { idOf, readNewId } from "../../parsing/section.ts";
import { keyFor, matchWord, oneOf } from "../../parsing/spelling.ts";
import { DESCRIPTION, itemsOf, length, NAME } from "../../parsing/values.ts";
import { type Ability, type Condition, type Effect, isSituational } from "../../rules/abilities.ts";
import { capitalised, lookUp, spelledOut } from "../../text/words.ts";

export interface EffectFormat<Changes, Key extends string = string> {
  readonly keys: readonly Key[];
  /** Those that are settled before a game, and so cannot have a condition. */
  readonly fixed: readonly Key[];
  /** All that a condition may name. */
  readonly words: readonly string[];
  read(fields: Fields<Key>): Changes;
}

const SITUATION_KEYS = ["when", "against", "friendsWithin", "enemiesWithin"] as const;
const MAX_ABILITIES = 100;
const MAX_EFFECTS = 10;
const AURA = length(0, MAX_TABLE_SIDE);
const NEGATION = /^(?:not|no)[\s_-]+/i;

function readConditions(part: Part, words: readonly string[]): Condition[] | undefined {
  const conditions = itemsOf(part).flatMap((item) => {
    const holds = item.text === undefined || matchWord(item.text, words) !== undefined || !NEGATION.test(item.text);
    const word = (holds ? item : item.piece(item.text.replace(NEGATION, ""))).word(words, "condition");
    return word === undefined ? [] : { word, holds };
  });
  return conditions.length > 0 ? conditions : undefined;
}

function readEffect<Changes>(part: Part, format: EffectFormat<Changes>): Effect<Changes> {
  const fields = part.fields([...format.keys, ...SITUATION_KEYS]);
  const [friends, enemies] = [fields.friendsWithin.read(AURA), fields.enemiesWithin.read(AURA)];
  if (friends !== undefined && enemies !== undefined)
    part.fault("an effect is on both friends and enemies", "write one effect for each");
  const within = friends ?? enemies;
  const effect = withoutBlanks<Effect<Changes>>({
    changes: format.read(fields),
    when: readConditions(fields.when, format.words),
    against: readConditions(fields.against, format.words),
    aura: within === undefined ? undefined : { on: friends === undefined ? "enemies" : "friends", within },
  });
  if (part.tree.kind === "map" && !format.keys.some((key) => fields[key].given && key !== "in" && key !== "with"))
    part.fault("an effect changes nothing", `give it ${oneOf(format.keys.slice(0, 6).map(keyFor))}`);
  for (const key of isSituational(effect) ? format.fixed.filter((each) => fields[each].given) : [])
    fields[key].fault(`${fields[key].label} cannot have a condition or an aura`, "put it in an effect of its own");
  return effect;
}

export function readEffects<Changes>(list: Part, format: EffectFormat<Changes>): Effect<Changes>[] | undefined {
  const parts = list.text !== undefined && itemsOf(list).length === 0 ? [] : list.items();
  if (parts.length > MAX_EFFECTS) list.refuse(`there are more than ${MAX_EFFECTS} effects`, "remove some");
  return list.given ? parts.map((part) => readEffect(part, format)) : undefined;
}

export function makeEffect({ changes, when, against, aura }: Effect<object>): unknown {
  const written = (conditions?: readonly Condition[]): string[] | undefined =>
    conditions?.map(({ word, holds }) => (holds ? word : `not ${word}`));
  return withoutBlanks({
    ...Object.fromEntries(
      Object.entries(changes).map(([key, value]) => [keyFor(key), Array.isArray(value) ? value.map(keyFor) : value]),
    ),
    when: written(when),
    against: written(against),
    ...(aura && { [`${aura.on}-within`]: aura.within }),
  });
}

/** For an ability that its author did not describe. */
export function describeEffects(effects: readonly Effect<object>[]): string {
  const told = effects.map(({ changes, when, against, aura }) => {
    const words = (conditions: readonly Condition[]): string =>
      conditions.map(({ word, holds }) => `${holds ? "" : "not "}${spelledOut(word)}`).join(" and ");
    const changed = Object.entries(changes).map(([key, value]) => {
      const amount = value === true ? "" : ` ${typeof value === "number" && value > 0 ? "+" : ""}${value}`;
      return spelledOut(keyFor(key)) + amount;
    });
    const whom = aura ? ` for ${aura.on} within ${aura.within}"` : "";
    const conditions = `${when ? `, when ${words(when)}` : ""}${against ? `, against ${words(against)}` : ""}`;
    return `${capitalised(changed.join(", "))}${whom}${conditions}.`;
  });
  return told.join(" ") || "It does nothing by itself.";
}

/** The ids that a section of named things will have, before it has been read. */
export function idsIn(section: Part, stock: readonly string[]): string[] {
  return [...new Set([...stock, ...section.entries().map(({ label }) => matchWord(label, stock) ?? idOf(label))])];
}

export interface PricedAbility<Changes> extends Ability<Changes> {
  /** Left out of a shipped one, it is in the rule data's prices. */
  readonly price?: number;
}

interface AbilitySection<Changes> {
  readonly noun: string;
  readonly stock: Readonly<Record<string, Ability<Changes>>>;
  /** Names that mean something else. */
  readonly reserved: readonly string[];
  readonly format: EffectFormat<Changes>;
  readPrice(part: Part): number | undefined;
}

/** Only those that the file adds or changes. */
export function readAbilities<Changes extends object>(
  part: Part,
  { noun, stock, reserved, format, readPrice }: AbilitySection<Changes>,
): Record<string, PricedAbility<Changes>> {
  if (part.given && part.tree.kind !== "map")
    part.unfit(`write each ${noun} like "fleet: { price: 2, effects: [{ move: +2 }] }"`);
  if (part.entries().length > MAX_ABILITIES)
    part.refuse(`there are more than ${MAX_ABILITIES} ${noun}s`, "remove some");
  const found = new Map<string, PricedAbility<Changes>>();
  for (const entry of part.entries()) {
    const id = matchWord(entry.label, Object.keys(stock)) ?? readNewId(entry, noun);
    if (id === undefined) continue;
    const start = lookUp(stock, id);
    if (matchWord(id, [...found.keys()])) entry.fault(`the ${noun} ${id} is given twice`, "remove one");
    if (!start && matchWord(id, [...reserved, "none"]))
      entry.fault(`a ${noun} cannot be called ${quoted(entry.label)}`, "that name is taken; choose another");
    const fields = entry.fields(["name", "description", "price", "cost", "effects"]);
    if (fields.price.given && fields.cost.given) fields.cost.fault("price and cost are both given", "keep one");
    const priced = fields.cost.given ? fields.cost : fields.price;
    if (!start) priced.required(`a new ${noun} needs one, if only 0`);
    if (!start) fields.effects.required("list what it changes, like [{ move: +2 }]");
    const effects = readEffects(fields.effects, format);
    const ability = {
      name: fields.name.read(NAME) ?? start?.name ?? capitalised(spelledOut(id)),
      description:
        fields.description.read(DESCRIPTION) || (effects ? describeEffects(effects) : (start?.description ?? "")),
      price: readPrice(priced),
      effects: effects ?? start?.effects ?? [],
    };
    found.set(id, withoutBlanks(ability));
  }
  return Object.fromEntries(found);
}

/** Undefined if there are none, so that what is stored of a game without house rules has no trace of them. */
export function makeAbilities(abilities: Readonly<Record<string, PricedAbility<object>>>): unknown {
  const entries = Object.entries(abilities).map(([id, { name, description, price, effects }]) => [
    id,
    withoutBlanks({ name, description, price, effects: effects.map(makeEffect) }),
  ]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
