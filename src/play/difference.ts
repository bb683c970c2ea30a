export interface Difference {
  /** The keys that lead to it. */
  readonly path: readonly string[];
  readonly first: unknown;
  readonly second: unknown;
}

/** Where two values first differ as JSON would hold them: key order, `undefined` fields and -0 do not count. */
export function differenceBetween(first: unknown, second: unknown): Difference | undefined {
  if (!isComposite(first) || !isComposite(second)) return first === second ? undefined : { path: [], first, second };
  for (const key of new Set([...Object.keys(second), ...Object.keys(first)])) {
    const inner = differenceBetween(first[key], second[key]);
    if (inner) return { ...inner, path: [key, ...inner.path] };
  }
  return undefined;
}

function isComposite(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}
