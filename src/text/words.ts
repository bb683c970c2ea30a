import { COMPASS_POINTS, roundFacing } from "../geometry/angle.ts";

const QUARTERS = ["", "¼", "½", "¾"];

/** A length as a tape measure gives it: to the nearest quarter of an inch, and never as nothing. */
export function inches(length: number): string {
  const quarters = length > 0 ? Math.max(Math.round(length * 4), 1) : 0;
  const whole = Math.floor(quarters / 4);
  return `${whole > 0 || quarters === 0 ? whole : ""}${QUARTERS[quarters % 4]}"`;
}

/** The nearest of the eight compass points to a facing. */
export function compass(facing: number): string {
  return COMPASS_POINTS[Math.round(roundFacing(facing) / 45) % COMPASS_POINTS.length];
}

/** A score or a cost, to two decimal places at most. */
export function amount(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US", { maximumFractionDigits: 2 })} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** An id such as `free-attack` as words. */
export function spelledOut(id: string): string {
  return id.replace(/[-_]+/g, " ");
}

/** The entry for a word from a record, which may be any word at all, "constructor" included. */
export function lookUp<T>(table: Readonly<Record<string, T>>, word: string): T | undefined {
  return Object.hasOwn(table, word) ? table[word] : undefined;
}

/** Breaks text between words into lines no wider than `limit`, as `widthOf` measures them. */
export function wrapped(text: string, limit: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/ +/).filter((word) => word !== "")) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= limit) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
