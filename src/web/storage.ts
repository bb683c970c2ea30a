const PREFIX = "holmgang-";

/** A browser may forbid storage, or have none left. Then nothing is found, and `keep` says false. */
export function kept(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** All that is kept under keys with one beginning, each by the rest of its key. */
export function keptUnder(beginning: string): [string, string][] {
  const start = PREFIX + beginning;
  try {
    return Object.entries<string>(localStorage).flatMap(([key, text]) =>
      key.startsWith(start) ? [[key.slice(start.length), text]] : [],
    );
  } catch {
    return [];
  }
}
