import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { checkFree, claimFolder, isFree } from "../files/output/claim.ts";
import { Manifest } from "../files/output/manifest.ts";
import { firstRun, nameInRun } from "../files/output/series.ts";
import type { ScheduledGame } from "../play/schedule.ts";
import { type Page, reportPage } from "../results/report/page.ts";
import type { ResultTable } from "./result-table.ts";

export interface GameRow {
  readonly first: string;
  readonly second: string;
  readonly result: number;
  readonly scenario: string;
  readonly pair: number;
  readonly game: number;
}

const REPORT_NAME = "report.html";
const GAMES_NAME = "games.csv";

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
const ADJUSTED_COLUMNS = ["adjusted.score", "adjusted.low", "adjusted.high"];
const GAME_COLUMNS = ["first", "second", "result", "scenario", "pair", "game"];
const ROWS_AT_ONCE = 1000;

const TABLES = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

interface Claim {
  /** What tells this run from any other. */
  readonly run: string;
  readonly listsGames: boolean;
  /** Where other files have its names, it takes new names and is not refused. */
  readonly keepsBoth?: boolean;
}

/** Writes the report and its tables, and gives the report's path. */
export type Publish = (page: Page, games: Iterable<GameRow>) => string;

export function claimReport(folder: string, { run, listsGames, keepsBoth = false }: Claim): Publish {
  claimFolder(folder);
  const manifest = new Manifest(folder, run);
  const names = [...(listsGames ? [GAMES_NAME] : []), ...TABLES.map((table) => `${table}.csv`), REPORT_NAME];
  const isFreeIn = (each: number): boolean =>
    names.every((name) => isFree(join(folder, nameInRun(name, each)), manifest.isOwn));
  const number = keepsBoth ? firstRun(isFreeIn) : 1;
  const pathOf = (name: string): string => join(folder, nameInRun(name, number));
  for (const name of names) checkFree(pathOf(name), manifest.isOwn);
  return (page, games) => {
    manifest.write(pathOf(REPORT_NAME), reportPage(page));
    const adjusted = page.results.standings.some((standing) => standing.adjusted) ? ADJUSTED_COLUMNS : [];
    for (const table of TABLES) {
      const columns = [...COLUMNS[table], ...(table === "standings" ? adjusted : [])];
      manifest.write(pathOf(`${table}.csv`), csvOf(columns, page.results[table]));
    }
    if (listsGames) manifest.write(pathOf(GAMES_NAME), csvOf(GAME_COLUMNS, games));
    return pathOf(REPORT_NAME);
  };
}

/** The rows of games.csv: each rated game, in schedule order. */
export function* gameRows(
  table: ResultTable,
  { entrants, scenarios }: Record<"entrants" | "scenarios", readonly { readonly name: string }[]>,
  slotOf: (game: number) => Pick<ScheduledGame, "scenario" | "seated" | "pair">,
): Generator<GameRow> {
  for (let game = 0; game < table.span; game++) {
    const result = table.result(game);
    if (result === undefined) continue;
    const { scenario, seated, pair } = slotOf(game);
    const [first, second] = seated.map((entrant) => entrants[entrant].name);
    yield { first, second, result, scenario: scenarios[scenario].name, pair: pair + 1, game: game + 1 };
  }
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
