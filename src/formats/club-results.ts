import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { InputError, type Problem, quoted } from "./problem.ts";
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

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

export const MAX_CLUB_BYTES = 16 * 2 ** 20;

const NEEDED = ["first", "second", "result"] as const;
const COLUMNS = [...NEEDED, "scenario", "pair", "game"] as const;
const MAX_NAMES = 500;
const MAX_PROBLEMS = 20;
/** A title or a note may stand above the columns' names. */
const HEADING_WITHIN = 20;

const RESULTS: readonly (readonly [RegExp, number])[] = [
  [/^(?:1(?:[.,]0*)?|1[-–:]0|w|win|won|100%)$/, 1],
  [/^(?:0?[.,]50*|(?:½|1\/2)(?:[-–:](?:½|1\/2))?|0[.,]5[-–:]0[.,]5|d|draw|drawn|tie|=|50%)$/, 0.5],
  [/^(?:0(?:[.,]0*)?|0[-–:]1|l|loss|lost|0%)$/, 0],
];

/** Reads a table with the columns `first`, `second` and `result`, as a spreadsheet of any country saves it. */
export function parseClubResults(source: Source): ClubResults {
  const file = source.name;
  const [heading, ...rows] = rowsOf(decode(source, MAX_CLUB_BYTES), file);
  const titles = heading.cells.map((cell) => matchWord(cell, COLUMNS));
  const problems: Problem[] = COLUMNS.filter((title) => titles.indexOf(title) !== titles.lastIndexOf(title)).map(
    (title) => ({ file, line: heading.line, message: `two columns are called ${title}`, fix: "rename one" }),
  );
  const [players, scenarios, pairs] = [new Register(), new Register(), new Register()];
  const skipped = { "have no result": [] as number[], "have the same name on both sides": [] as number[] };
  const games: ClubGame[] = [];
  for (const { cells, line } of rows) {
    const fault = (message: string, fix: string): void => void problems.push({ file, line, message, fix });
    const [first, second, typed, scenario, pair] = COLUMNS.map((title) => cells[titles.indexOf(title)]?.trim() ?? "");
    // Tables that were pasted one under another repeat their heading.
    if (isHeading(cells) || first + second + typed === "") continue;
    const names = [first, second, scenario || "Any"].map((name) => NAME.safeParse(name.replace(/^'(?=[=+@-])/, "")));
    const result = RESULTS.find(([pattern]) => pattern.test(typed.toLowerCase().replace(/\s/g, "")))?.[1];
    const [one, other, place] = names.map(({ data }) => data);
    if (cells.slice(titles.length).some((cell) => cell.trim() !== "")) {
      fault("this row has more cells than there are columns", "put any name or number with a comma in quotes");
    } else if (one === undefined || other === undefined || place === undefined) {
      const index = names.findIndex(({ error }) => error);
      fault(`${["first", "second", "scenario"][index]} is not a name`, String(names[index].error?.issues[0].message));
    } else if (typed === "") skipped["have no result"].push(line);
    else if (result === undefined) fault(`the result cannot be ${quoted(typed)}`, "use 1, 0.5 or 0 for first");
    else if (Register.keyOf(one) === Register.keyOf(other)) skipped["have the same name on both sides"].push(line);
    else {
      const sides = { first: players.indexOf(one), second: players.indexOf(other), scenario: scenarios.indexOf(place) };
      const meeting = [pair, sides.scenario, ...[sides.first, sides.second].sort()].join();
      games.push({ ...sides, result, pair: pair === "" ? undefined : pairs.indexOf(meeting) });
    }
    if (players.names.length + scenarios.names.length > MAX_NAMES) {
      fault(`there are over ${MAX_NAMES} players and scenarios`, "rate a part of them");
      break;
    }
    if (problems.length >= MAX_PROBLEMS) break;
  }
  if (problems.length === 0 && games.length === 0)
    problems.push({ file, message: "it has no games", fix: "add a row" });
  if (problems.length > 0) throw new InputError(problems);

  const unused = heading.cells.filter((cell, index) => titles[index] === undefined && cell.trim() !== "");
  const warnings = Object.entries(skipped)
    .filter(([, lines]) => lines.length > 0)
    .map(([why, lines]) => `rows that ${why} are left out: ${lines.length}, from line ${lines[0]}`);
  if (unused.length > 0) warnings.push(`these columns are not used: ${unused.map(quoted).join(", ")}`);
  return { players: players.names, scenarios: scenarios.names, games, warnings };
}

/** Numbers names as they come. Letter case does not make a new one. */
class Register {
  readonly names: string[] = [];
  private readonly indexes = new Map<string, number>();

  static keyOf(name: string): string {
    return name.toLowerCase().replaceAll("’", "'");
  }

  indexOf(name: string): number {
    const key = Register.keyOf(name);
    const index = this.indexes.get(key) ?? this.names.push(name) - 1;
    this.indexes.set(key, index);
    return index;
  }
}

function isHeading(cells: readonly string[]): boolean {
  return (
    cells.some((cell) => bare(cell).startsWith("result")) &&
    NEEDED.every((title) => cells.some((cell) => matchWord(cell, [title])))
  );
}

/** The heading and the rows under it, cut by whichever separator makes a heading. */
function rowsOf(text: string, file: string): Row[] {
  for (const [above, line] of text.split("\n", HEADING_WITHIN).entries()) {
    const delimiter = [",", ";", "\t", "|"].find((each) => isHeading(line.split(each)));
    if (delimiter === undefined) continue;
    const rows: Row[] = [];
    try {
      parse(text.split("\n").slice(above).join("\n"), {
        delimiter,
        relax_column_count: true,
        relax_quotes: true,
        ltrim: true,
        on_record: (cells: string[], { lines }) => void rows.push({ cells, line: above + lines }),
      });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      const next = (rows.at(-1)?.line ?? above) + 1;
      throw new InputError([
        { file, line: next, message: "a quote here is never closed", fix: "close it or remove it" },
      ]);
    }
    return rows;
  }
  const fix = `start it with the line "${NEEDED.join()}", and save it as CSV`;
  throw new InputError([{ file, line: 1, message: "it has no columns called first, second and result", fix }]);
}
