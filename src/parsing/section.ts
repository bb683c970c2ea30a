import type { ZodType } from "zod";
import type { Part } from "./part.ts";
import { quoted } from "./problem.ts";
import { keyFor } from "./spelling.ts";
import { NAME, YES_OR_NO } from "./values.ts";

/** Reads one setting of a rules file, given its stock value. */
export type Setting<Value> = (part: Part, stock: Value) => Value;
export type Section<Values> = { readonly [Key in keyof Values]: Setting<Values[Key]> };

export function single(schema: ZodType<number>): Setting<number> {
  return (part, stock) => part.read(schema) ?? stock;
}

export function readSection<Values>(part: Part, section: Section<Values>, stock: Values): Values {
  const keys = Object.keys(section) as (keyof Values & string)[];
  const fields = part.fields(keys);
  const values = { ...stock };
  for (const key of keys) values[key] = section[key](fields[key], stock[key]);
  return values;
}

/** Those of the known switches that are set. */
export function readSwitches(part: Part, known: readonly string[]): Record<string, boolean> {
  const switches = Object.entries(part.fields(known, "option")).map(([name, field]) => [name, field.read(YES_OR_NO)]);
  return Object.fromEntries(switches.filter(([, on]) => on !== undefined));
}

export function makeSection(values: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(values).map(([field, value]) => [keyFor(field), value]));
}

/** Only what differs from `stock`, and undefined if nothing does. */
export function makeChanges<Values extends object>(values: Values, stock: Values): Record<string, unknown> | undefined {
  const changed = Object.entries(values).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(stock[key as keyof Values]),
  );
  return changed.length > 0 ? makeSection(Object.fromEntries(changed)) : undefined;
}

export function idOf(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? []).join("-");
}

/** The id, such as `axe-thrower`, of something that a rules file adds under this entry's key. */
export function readNewId(entry: Part, noun: string): string | undefined {
  const { label } = entry;
  const [typed, id] = [label, idOf(label)].map((name) => NAME.safeParse(name));
  const error = typed.error ?? id.error;
  return error ? entry.fault(`a ${noun} cannot be called ${quoted(label)}`, error.issues[0].message) : id.data;
}
