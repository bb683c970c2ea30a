import { InputError, type Problem, quoted } from "./problem.ts";
import { type Row, rowsOf } from "./sheet.ts";
import { decode, type Source } from "./source.ts";
import { NAME } from "./values.ts";
import { bare, matchWord } from "./words.ts";

/** A game from a club's spreadsheet. Players and scenarios are given by their places in the lists. */
export interface ClubGame {
  readonly first: number;
  readonly second: number;
  readonly result: number;
  readonly scenario: number;
  readonly pair?: number;
}

export interface ClubResults {
  readonly players: readonly string[];
  readonly scenarios: readonly string[];
  readonly games: readonly ClubGame[];
  readonly warnings: readonly string[];
}

export const MAX_CLUB_BYTES = 16 * 2 ** 20;

const NEEDED = ["first", "second", "result"] as const;
/** `game` is known only so that a tournament's own games.csv reads without a note. */
const COLUMNS = [...NEEDED, "scenario", "pair", "game"] as const;
type Column = (typeof COLUMNS)[number];

const MAX_NAMES = 500;
const MAX_PROBLEMS = 20;

const SPELT_RESULTS: readonly (readonly [RegExp, number])[] = [
  [/^(?:1[-–:]0|w|win|won|100%)$/, 1],
  [/^(?:(?:1[/⁄]2|0[.,]5)(?:[-–:](?:1[/⁄]2|0[.,]5))?|d|draw|drawn|tie|=|50%)$/, 0.5],
  [/^(?:0[-–:]1|l|loss|lost|0%)$/, 0],
];

/** Reads a table with the columns `first`, `second` and `result`, as a spreadsheet of any country saves it. */
export function parseClubResults(source: Source): ClubResults {
  const file = source.name;
  const [heading, ...rows] = rowsOf(decode(source, MAX_CLUB_BYTES), file, isHeading);
  const titles = titlesOf(heading, file);
  const [players, scenarios, pairs] = [new Register(), new Register(), new Register()];
  const [unplayed, mirrored]: number[][] = [[], []];
  const games: ClubGame[] = [];
  const problems: Problem[] = [];
  // Tables that were pasted one under another repeat their heading.
  for (const { cells, line } of rows.filter((row) => !isHeading(row.cells))) {
    const row = readRow(cells, titles);
    if (row === undefined) continue;
    if ("message" in row) problems.push({ file, line, ...row });
    else if (row.result === undefined) unplayed.push(line);
    else if (keyOf(row.first) === keyOf(row.second)) mirrored.push(line);
    else {
      const [first, second] = [players.indexOf(row.first), players.indexOf(row.second)];
      const scenario = scenarios.indexOf(row.scenario);
      const meeting = [row.pair, scenario, Math.min(first, second), Math.max(first, second)].join();
      games.push({ first, second, scenario, result: row.result, pair: row.pair ? pairs.indexOf(meeting) : undefined });
    }
    if (problems.length >= MAX_PROBLEMS) break;
  }
  if (players.names.length + scenarios.names.length > MAX_NAMES) {
    problems.push({ file, message: `it has over ${MAX_NAMES} players and scenarios`, fix: "rate a part of them" });
  }
  if (problems.length + games.length === 0) problems.push({ file, message: "it has no games", fix: "add a row" });
  if (problems.length > 0) throw new InputError(problems);

  const unused = heading.cells.filter((cell, index) => titles[index] === undefined && cell.trim() !== "");
  const warnings = [
    ...leftOut(unplayed, "have no result"),
    ...leftOut(mirrored, "have the same name on both sides"),
    ...(unused.length > 0 ? [`these columns are not used: ${unused.map(quoted).join(", ")}`] : []),
  ];
  return { players: players.names, scenarios: scenarios.names, games, warnings };
}

function isHeading(cells: readonly string[]): boolean {
  // The first test is the quick one.
  const hasResult = cells.some((cell) => bare(cell).startsWith("result"));
  return hasResult && NEEDED.every((title) => cells.some((cell) => matchWord(cell, [title])));
}

function titlesOf(heading: Row | undefined, file: string): (Column | undefined)[] {
  if (!heading) {
    const fix = `start it with the line "${NEEDED.join()}", and save it as CSV`;
    throw new InputError([{ file, line: 1, message: "it has no columns called first, second and result", fix }]);
  }
  const titles = heading.cells.map((cell) => matchWord(cell, COLUMNS));
  const twice = COLUMNS.find((title) => titles.indexOf(title) !== titles.lastIndexOf(title));
  if (!twice) return titles;
  throw new InputError([{ file, line: heading.line, message: `two columns are called ${twice}`, fix: "rename one" }]);
}

type Typed = Record<"first" | "second" | "scenario" | "pair", string> & { result?: number };

function readRow(cells: readonly string[], titles: readonly (Column | undefined)[]): Typed | Problem | undefined {
  const cell = (title: Column): string => cells[titles.indexOf(title)]?.trim() ?? "";
  if (NEEDED.every((title) => cell(title) === "")) return undefined;
  if (cells.slice(titles.length).some((extra) => extra.trim() !== "")) {
    return { message: "this row has more cells than there are columns", fix: "put anything with a comma in quotes" };
  }
  const row = { first: cell("first"), second: cell("second"), scenario: cell("scenario") || "Any", pair: cell("pair") };
  if (cell("result") === "") return row;
  for (const title of ["first", "second", "scenario"] as const) {
    // An apostrophe in front is how a spreadsheet is told that something is no formula.
    const name = NAME.safeParse(row[title].replace(/^'(?=[=+@-])/, ""));
    if (!name.success) return { message: `${title} is not a name`, fix: name.error.issues[0].message };
    row[title] = name.data;
  }
  const result = resultOf(cell("result").normalize("NFKC").toLowerCase().replace(/\s/g, ""));
  if (result !== undefined) return { ...row, result };
  return { message: `the result cannot be ${quoted(cell("result"))}`, fix: "use 1, 0.5 or 0 for first" };
}

function resultOf(text: string): number | undefined {
  const number = Number(text.replace(",", "."));
  return [0, 0.5, 1].find((result) => result === number) ?? SPELT_RESULTS.find(([pattern]) => pattern.test(text))?.[1];
}

function leftOut(lines: readonly number[], why: string): string[] {
  return lines.length === 0 ? [] : [`rows that ${why} are left out: ${lines.length}, from line ${lines[0]}`];
}

/** A name without what two typings of it may differ in. */
function keyOf(name: string): string {
  return name.normalize("NFKC").toLowerCase().replaceAll("’", "'").replace(/\.$/, "");
}

/** Numbers names as they come. */
class Register {
  readonly names: string[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(name: string): number {
    const index = this.indexes.get(keyOf(name)) ?? this.names.push(name) - 1;
    this.indexes.set(keyOf(name), index);
    return index;
  }
}
