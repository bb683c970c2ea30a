// Settings, and the last screen. A person's work is in `store/`.
const PREFIX = "holmgang-";

/** A browser may forbid storage, or have none left. Then nothing is found, and nothing is kept. */
function ifAllowed<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readLocal(key: string): string | undefined {
  return ifAllowed((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

export function writeLocal(key: string, text: string): void {
  ifAllowed((storage) => storage.setItem(PREFIX + key, text));
}

export function removeLocal(key: string): void {
  ifAllowed((storage) => storage.removeItem(PREFIX + key));
}

export function allLocal(): [key: string, text: string][] {
  const all = ifAllowed((storage) => Object.entries<string>(storage)) ?? [];
  return all.flatMap(([key, text]) => (key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), text]] : []));
}
