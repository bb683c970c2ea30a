import { InputError, type Problem, quoted } from "../parsing/problem.ts";
import { type Row, sheetOf } from "../parsing/sheet.ts";
import { decode, type Source } from "../parsing/source.ts";
import { normalised } from "../parsing/spelling.ts";
import { isGame, isHeading, keyOf, NEEDED, readTable, titlesOf } from "./club-table.ts";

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

const MAX_NAMES = 500;
const MAX_PROBLEMS = 20;
const MAX_LOOKALIKES = 5;

/** Reads a table with the columns `first`, `second` and `result`, as a spreadsheet of any country saves it. */
export function parseClubResults(source: Source): ClubResults {
  const file = source.name;
  const sheet = sheetOf(decode(source, MAX_CLUB_BYTES), file, isHeading);
  if (!sheet) {
    const fix = `start it with the line "${NEEDED.join()}", and save it as CSV`;
    throw new InputError([{ file, line: 1, message: "it has no columns called first, second and result", fix }]);
  }
  const [players, scenarios, pairs] = [new NameIndex(), new NameIndex(), new NameIndex()];
  const [unplayed, byes, mirrored]: number[][] = [[], [], []];
  const unused = new Set<string>();
  const games: ClubGame[] = [];
  const problems: Problem[] = [];
  const stray = sheet.above.find(({ cells }) => isGame(cells, titlesOf(sheet.rows[0], file)));
  if (stray) {
    const fix = "move the columns' names to the top";
    problems.push({ file, line: stray.line, message: "this game stands above the columns' names", fix });
  }
  for (const [heading, ...rows] of tablesOf(sheet.rows)) {
    const titles = titlesOf(heading, file);
    for (const [index, cell] of heading.cells.entries()) if (!titles[index] && cell.trim() !== "") unused.add(cell);
    for (const { line, row } of readTable(rows, titles, sheet.delimiter)) {
      if (problems.length >= MAX_PROBLEMS) break;
      if (row === "unplayed") unplayed.push(line);
      else if (row === "bye") byes.push(line);
      else if ("message" in row) problems.push({ file, line, ...row });
      else if (keyOf(row.first) === keyOf(row.second)) mirrored.push(line);
      else {
        const [first, second] = [players.indexOf(row.first), players.indexOf(row.second)];
        const scenario = scenarios.indexOf(row.scenario);
        const meeting = [row.pair, scenario, Math.min(first, second), Math.max(first, second)].join();
        const pair = row.pair ? pairs.indexOf(meeting) : undefined;
        games.push({ first, second, scenario, result: row.result, pair });
      }
    }
  }
  if (players.names.length + scenarios.names.length > MAX_NAMES) {
    problems.push({ file, message: `it has over ${MAX_NAMES} players and scenarios`, fix: "rate a part of them" });
  }
  if (problems.length + games.length === 0) problems.push({ file, message: "it has no games", fix: "add a row" });
  if (problems.length > 0) throw new InputError(problems);

  const warnings = [
    ...leftOut(unplayed, "have no result"),
    ...leftOut(byes, "are byes"),
    ...leftOut(mirrored, "have the same name on both sides"),
    ...(unused.size > 0 ? [`these columns are not used: ${[...unused].map(quoted).join(", ")}`] : []),
    ...lookalikes(players.names),
  ];
  return { players: players.names, scenarios: scenarios.names, games, warnings };
}

/** Tables that were pasted one under another each bring a heading, and their columns may differ. */
function tablesOf(rows: readonly Row[]): Row[][] {
  const tables: Row[][] = [];
  for (const row of rows) {
    if (tables.length === 0 || isHeading(row.cells)) tables.push([row]);
    else tables[tables.length - 1].push(row);
  }
  return tables;
}

/** Asa and Åsa may be two people, so they are not merged. */
function lookalikes(names: readonly string[]): string[] {
  const plain = names.map((name) => normalised(name.normalize("NFD").replace(/[\u0300-\u036f.,]/g, "")));
  const notes = names.flatMap((name, index) => {
    const twin = plain.indexOf(plain[index]);
    return twin < index ? [`${quoted(names[twin])} and ${quoted(name)} are rated as two players`] : [];
  });
  return notes.slice(0, MAX_LOOKALIKES);
}

function leftOut(lines: readonly number[], why: string): string[] {
  return lines.length === 0 ? [] : [`rows that ${why} are left out: ${lines.length}, from line ${lines[0]}`];
}

/** Gives each distinct name an index, in the order first seen. */
class NameIndex {
  readonly names: string[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(name: string): number {
    const index = this.indexes.get(keyOf(name)) ?? this.names.push(name) - 1;
    this.indexes.set(keyOf(name), index);
    return index;
  }
}
