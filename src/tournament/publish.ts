import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { type Page, reportPage } from "../results/report/page.ts";
import { makeFolder, writeOutput } from "./files.ts";

export interface GameRow {
  readonly first: string;
  readonly second: string;
  readonly result: number;
  readonly scenario: string;
  readonly pair: number;
  readonly game: number;
}

export const REPORT_NAME = "report.html";

const TALLY = ["games", "wins", "draws", "losses", "score"];
const COLUMNS = {
  standings: ["name", "warband", "agent", ...TALLY, "elo", "low", "high", "aheadOfNext"],
  matchups: ["name", "opponent", ...TALLY, "low", "high"],
  scenarios: [
    "name",
    "games",
    "draws",
    "turns",
    "firstSeat",
    "firstSeatScore",
    "advantage.value",
    "advantage.low",
    "advantage.high",
  ],
  troops: ["troop", "fielded", "cost", "kills", "costKilled", "survival"],
} as const;
const GAME_COLUMNS = ["first", "second", "result", "scenario", "pair", "game"];
const ROWS_AT_ONCE = 1000;

/** Writes the report and its tables into a folder. */
export function publish(
  folder: string,
  page: Page,
  games: Iterable<GameRow> | undefined,
  inputs: readonly string[],
): void {
  makeFolder(folder);
  writeOutput(join(folder, REPORT_NAME), reportPage(page), inputs);
  for (const name of Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]) {
    writeOutput(join(folder, `${name}.csv`), csvOf(COLUMNS[name], page.results[name]), inputs);
  }
  if (games) writeOutput(join(folder, "games.csv"), csvOf(GAME_COLUMNS, games), inputs);
}

function* csvOf(columns: readonly string[], rows: Iterable<object>): Generator<string> {
  // A spreadsheet needs the mark to know UTF-8, and would run a name that starts with "=".
  yield stringify([], { columns, header: true, bom: true });
  const options = {
    columns,
    escape_formulas: true,
    cast: { number: (value: number) => String(Number(value.toFixed(4))) },
  };
  const batch: object[] = [];
  for (const row of rows) if (batch.push(row) === ROWS_AT_ONCE) yield stringify(batch.splice(0), options);
  yield stringify(batch, options);
}
