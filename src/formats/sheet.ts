import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { InputError } from "./problem.ts";

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

/** A title or a note may stand above the columns' names. */
const HEADING_WITHIN = 20;

const DELIMITERS = [",", ";", "\t", "|"];

/** A CSV file's heading and the rows under it, cut by whichever delimiter makes a heading. None, if none does. */
export function rowsOf(text: string, file: string, isHeading: (cells: readonly string[]) => boolean): Row[] {
  const lines = text.split("\n");
  for (const [above, line] of lines.slice(0, HEADING_WITHIN).entries()) {
    const delimiter = DELIMITERS.find((each) => isHeading(line.split(each)));
    if (delimiter === undefined) continue;
    const rows: Row[] = [];
    try {
      parse(lines.slice(above).join("\n"), {
        delimiter,
        relax_column_count: true,
        relax_quotes: true,
        trim: true,
        on_record: (cells: string[], info) => void rows.push({ cells, line: above + info.lines }),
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
  return [];
}
