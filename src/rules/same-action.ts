import type { Action } from "./ruleset.ts";

/** Whether two actions say the same. Search asks this of every candidate, and writing them as JSON costs far more. */
export function isSameAction(one: Action, other: Action): boolean {
  return one.type === other.type && areEqual(one, other);
}

function areEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || one === null || other === null) return false;
  const [these, those] = [one as Record<string, unknown>, other as Record<string, unknown>];
  if (Array.isArray(one))
    return one.length === those.length && one.every((item, index) => areEqual(item, those[index]));
  for (const key in these) if (!areEqual(these[key], those[key])) return false;
  for (const key in those) if (those[key] !== undefined && these[key] === undefined) return false;
  return true;
}
