import Table from "cli-table3";
import { plainText } from "../parsing/problem.ts";
import { wrapped } from "../text/words.ts";
import type { GlobalFlags } from "./options.ts";

export const FAILURE = 1;
export const BAD_INPUT = 2;

/** Text with its line breaks but no other control characters, so that a user's words cannot drive the terminal. */
export function plainLines(text: string): string {
  return text.split("\n").map(plainText).join("\n");
}

/** A command's answer, on standard output. */
export function print({ json }: GlobalFlags, report: object, lines: () => readonly string[]): void {
  // JSON escapes only the first block of control characters by itself.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = json ? JSON.stringify(report, null, 2).replace(/[\x7f-\x9f]/g, escaped) : plainLines(lines().join("\n"));
  process.stdout.write(`${text}\n`);
}

/** Anything that is not the answer, on standard error. */
export function tell(text: string): void {
  process.stderr.write(`${plainLines(text)}\n`);
}

export function warn(warning: string): void {
  tell(`Note: ${warning}.`);
}

/** Prose, wrapped for a terminal. */
export function paragraph(words: string): string[] {
  return wrapped(words, 100, (line) => line.length);
}

interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row, index: number) => string | number;
  readonly right?: boolean;
  readonly wrapAt?: number;
}

const BORDERS = ["top", "bottom"].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
const NO_BORDERS = [...BORDERS, "left", "left-mid", "mid", "mid-mid", "right", "right-mid"].map((part) => [part, ""]);

/** Aligned columns under a ruled heading. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] {
  const grid = new Table({
    chars: { ...Object.fromEntries(NO_BORDERS), middle: "  " },
    style: { "padding-left": 0, "padding-right": 0, border: [], compact: true },
    colAligns: columns.map(({ right }) => (right ? "right" : "left")),
    colWidths: columns.map(({ wrapAt }) => wrapAt ?? null),
    wordWrap: true,
  });
  grid.push(columns.map(({ title }) => title));
  for (const [index, row] of rows.entries()) grid.push(columns.map(({ cell }) => plainText(String(cell(row, index)))));
  const [heading, ...body] = grid.toString().split("\n");
  return [heading, "─".repeat(heading.length), ...body].map((line) => line.trimEnd());
}
