/** What the rows of a club's table mean, as people fill them in. */
import { InputError, type Problem, quoted } from "../parsing/problem.ts";
import { DELIMITERS, type Row } from "../parsing/sheet.ts";
import { matchWord, normalised } from "../parsing/spelling.ts";
import { NAME } from "../parsing/values.ts";

export const NEEDED = ["first", "second", "result"] as const;
/** `game` is known only so that a tournament's own games.csv reads without a note. */
const COLUMNS = [...NEEDED, "scenario", "pair", "game"] as const;
type Column = (typeof COLUMNS)[number];
type Cells = readonly string[];
type Titles = readonly (Column | undefined)[];

type Game = Record<"first" | "second" | "scenario" | "pair", string> & { result: number };
type Reading = Game | "unplayed" | "bye" | Problem;

const SPELT_RESULTS: readonly (readonly [RegExp, number])[] = [
  [/^(?:1[-–—−:]0|w|win|won|100%)$/, 1],
  [/^(?:(?:1[/⁄]2|0[.,]5)(?:[-–—−:](?:1[/⁄]2|0[.,]5))?|d|draw|drawn|drew|tie|tied|=|50%)$/, 0.5],
  [/^(?:0[-–—−:]1|l|loss|lose|lost|0%)$/, 0],
];

const DITTO = /^(?:-? ?(?:["“”„″〃]|['’]{2}) ?-?|ditto|do\.|same|(?:same )?as above)$/i;
const BYE = /^[([*<-]* ?(?:bye(?:[ -]?(?:\d+|round|week))?|no opponent|spielfrei|freilos) ?[)\]*>.-]*$/i;
const NOBODY = /^(?:[-–—/?]*|#?n\/a)$/i;
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|average):?$/i;
/** What a spreadsheet makes of 1-0 and 1/2. */
const DATE = /^(?:\d+[-/. ]+(?:jan|feb)\S*|(?:jan|feb)\S*[-/. ]\d+|\d+[-/.]\d+[-/.]\d+)$/i;
/** What is left of a letter when rows of two encodings share a file. */
const GARBLED = /\ufffd|[ÃÂ][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/;

export function isHeading(cells: Cells): boolean {
  // Most lines fail this cheap test, and are spared the slower one.
  const hasResult = cells.some((cell) => normalised(cell).startsWith("result"));
  return hasResult && NEEDED.every((title) => cells.some((cell) => matchWord(cell, [title])));
}

export function titlesOf(heading: Row, file: string): Titles {
  const titles = heading.cells.map((cell) => matchWord(cell, COLUMNS));
  const twice = COLUMNS.find((title) => titles.indexOf(title) !== titles.lastIndexOf(title));
  if (!twice) return titles;
  throw new InputError([{ file, line: heading.line, message: `two columns are called ${twice}`, fix: "rename one" }]);
}

/** A name for comparing: without case, curly quotes or a last full stop. */
export function keyOf(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/[‘’]/g, "'").replace(/[“”„]/g, '"').replace(/\.$/, "");
}

/** Whether text that is not being read as a row has two names and a result in their places. */
export function isGame(cells: Cells, titles: Titles): boolean {
  const [first, second, result] = NEEDED.map((title) => cells[titles.indexOf(title)]?.replaceAll('"', "").trim());
  return Boolean(first && second && result) && resultOf(result) !== undefined;
}

/** The rows under one heading. Blank ones and totals are skipped. */
export function* readTable(
  rows: readonly Row[],
  titles: Titles,
  delimiter: string,
): Generator<{ line: number; row: Reading }> {
  const mend = delimiter === "," ? decimalCommaMender(rows, titles) : (cells: Cells): Cells => cells;
  let above: Cells = [];
  for (const { cells: typed, line } of rows) {
    const mended = badSplit(typed, titles, delimiter) ?? mend(typed);
    if ("message" in mended) {
      yield { line, row: mended };
      continue;
    }
    const cells = mended.map((cell, index) => (DITTO.test(cell.trim()) && above[index] ? above[index] : cell.trim()));
    if (NEEDED.every((title) => !cells[titles.indexOf(title)])) continue;
    if (isTotal(cells, titles)) continue;
    above = cells;
    yield { line, row: readRow(cells, titles) };
  }
}

function isTotal(cells: Cells, titles: Titles): boolean {
  const names = [cells[titles.indexOf("first")], cells[titles.indexOf("second")]];
  return cells.some((cell) => TOTAL.test(cell)) && names.every((name) => !name || TOTAL.test(name));
}

/** Finds games that have ended up inside a cell. */
function badSplit(cells: Cells, titles: Titles, delimiter: string): Problem | undefined {
  const runOn = cells.some((cell) => cell.includes("\n")) ? cells.join(delimiter).split("\n") : [];
  if (runOn.filter((line) => isGame(line.split(delimiter), titles)).length > Number(isGame(cells, titles))) {
    return { message: "a quote here is not closed until a later game's line", fix: "close it or remove it" };
  }
  if (cells[titles.indexOf("result")]) return undefined;
  const other = DELIMITERS.find((each) => isGame(cells.join(delimiter).split(each), titles));
  if (other === undefined) return undefined;
  return other === delimiter
    ? { message: "this row's cells are inside one pair of quotes", fix: "remove the quotes" }
    : {
        message: `this row is parted by ${delimiterName(other)}, and the heading by ${delimiterName(delimiter)}`,
        fix: "use one",
      };
}

function delimiterName(delimiter: string): string {
  return delimiter === "\t" ? "tabs" : quoted(delimiter);
}

/** Between commas, `0,5` is either a draw or a loss with a 5 in the next column. The other rows may tell which. */
function decimalCommaMender(rows: readonly Row[], titles: Titles): (cells: Cells) => Cells | Problem {
  const at = titles.indexOf("result");
  const decimal = /^(?:0,50*|[01],0+)$/;
  const isLastRead = !titles.slice(at + 1).some(Boolean);
  const joined = (cells: Cells): string => `${cells[at]},${cells[at + 1] ?? ""}`;
  const plain = rows.map(({ cells }) => cells).filter((cells) => cells[at] && !decimal.test(joined(cells)));
  const width = plain.reduce((most, cells) => Math.max(most, cells.length), 0);
  const nextHoldsNumbers = plain.some((cells) => /^\d+$/.test(cells[at + 1] ?? ""));
  const nextIsAlwaysThere = plain.every((cells) => cells.length > at + 1);
  return (cells) => {
    if (!decimal.test(joined(cells))) return cells;
    if (nextHoldsNumbers && nextIsAlwaysThere && cells.length <= width) return cells;
    if (!nextHoldsNumbers && cells.length > Math.max(width, titles.length))
      return cells.toSpliced(at, 2, joined(cells));
    const [whole, fraction] = cells.slice(at);
    // Half of `1,0` is still the right result, and harms only the columns after it.
    if (isLastRead && Number(fraction) === 0) return cells;
    return {
      message: `${joined(cells)} may be one result, or a ${whole} and then a ${fraction} in the next column`,
      fix: "write the result as win, draw or loss",
    };
  };
}

function readRow(cells: Cells, titles: Titles): Reading {
  const cell = (title: Column): string => cells[titles.indexOf(title)] ?? "";
  if (cells.slice(titles.length).some((extra) => extra !== "")) {
    return { message: "this row has more cells than there are columns", fix: "put anything with a comma in quotes" };
  }
  if (NEEDED.some((title) => BYE.test(cell(title)))) return "bye";
  if (NOBODY.test(cell("result"))) return "unplayed";
  const winner = [cell("second"), cell("first")].map(keyOf).indexOf(keyOf(cell("result")));
  const result = resultOf(cell("result")) ?? (winner >= 0 ? winner : undefined);
  // Only a win over nobody is surely a bye. Otherwise a name may have been forgotten.
  if (result !== undefined && result !== 0.5 && NOBODY.test(cell(result === 1 ? "second" : "first"))) return "bye";
  const row = { first: cell("first"), second: cell("second"), scenario: cell("scenario"), pair: cell("pair") };
  if (NOBODY.test(row.scenario)) row.scenario = "Any";
  if (NOBODY.test(row.pair)) row.pair = "";
  for (const title of ["first", "second", "scenario"] as const) {
    const name = readName(row[title], title);
    if (typeof name !== "string") return name;
    row[title] = name;
  }
  if (result !== undefined) return { ...row, result };
  const isDate = DATE.test(cell("result"));
  const fix = `${isDate ? "a spreadsheet has made a date of it, so " : ""}use 1, 0.5 or 0 for first`;
  return { message: `the result cannot be ${quoted(cell("result"))}`, fix };
}

function readName(text: string, title: Column): string | Problem {
  if (NOBODY.test(text)) return { message: `${title} is not a name`, fix: 'write the name, or "bye"' };
  if (DITTO.test(text)) return { message: `${title} is a ditto mark with nothing above it`, fix: "write the name" };
  if (GARBLED.test(text)) {
    return { message: `${quoted(text)} has a garbled letter`, fix: "type it again, and save the file as UTF-8" };
  }
  // An apostrophe in front is how a spreadsheet is told that something is no formula.
  const name = NAME.safeParse(text.replace(/^'(?=[=+@-])/, ""));
  return name.success ? name.data : { message: `${title} is not a name`, fix: name.error.issues[0].message };
}

function resultOf(typed: string): number | undefined {
  const text = typed.normalize("NFKC").toLowerCase().replace(/\s|^'/g, "");
  const number = text === "" ? Number.NaN : Number(text.replace(",", "."));
  return [0, 0.5, 1].find((result) => result === number) ?? SPELT_RESULTS.find(([pattern]) => pattern.test(text))?.[1];
}
