import { createHash } from "node:crypto";
import type { SetupKey } from "../play/prepared-games.ts";
import type { Setup } from "../rules/ruleset.ts";

const known = new WeakMap<object, string>();

/** A short hash of an immutable value's content. It is worked out once for each object. */
export function fingerprint(value: unknown): string {
  if (typeof value !== "object" || value === null) return hashOf(JSON.stringify(value ?? null));
  const print = known.get(value) ?? hashOf(JSON.stringify(value));
  known.set(value, print);
  return print;
}

export function keyOf({ scenario, warbands, data }: Setup): SetupKey {
  return { scenario: fingerprint(scenario), forces: [...warbands, data].map(fingerprint).join() };
}

export function hashOf(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 16);
}
