import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { InputError } from "./problem.ts";

export interface Row {
  readonly cells: readonly string[];
  /** Where it starts. A cell in quotes may run on over more lines. */
  readonly line: number;
}

export interface Sheet {
  readonly delimiter: string;
  /** The lines above the heading, such as a title. */
  readonly above: readonly Row[];
  /** The heading, and all under it. */
  readonly rows: readonly Row[];
}

/** A title or a note may stand above the columns' names. */
const HEADING_WITHIN = 20;

export const DELIMITERS = [",", ";", "\t", "|"];

/** A CSV file, cut by whichever delimiter makes a heading. Nothing, if none does. */
export function sheetOf(
  text: string,
  file: string,
  isHeading: (cells: readonly string[]) => boolean,
): Sheet | undefined {
  const lines = text.split("\n");
  for (const [skipped, line] of lines.slice(0, HEADING_WITHIN).entries()) {
    const delimiter = DELIMITERS.find((each) => isHeading(line.split(each)));
    if (delimiter === undefined) continue;
    const above = lines.slice(0, skipped).map((title, index) => ({ cells: title.split(delimiter), line: index + 1 }));
    return { delimiter, above, rows: rowsOf(lines.slice(skipped).join("\n"), delimiter, file, skipped + 1) };
  }
  return undefined;
}

function rowsOf(text: string, delimiter: string, file: string, firstLine: number): Row[] {
  const rows: Row[] = [];
  let line = firstLine;
  try {
    parse(withTypedQuotes(text, delimiter), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record(cells: string[], info) {
        rows.push({ cells, line });
        line = firstLine + info.lines;
        return undefined;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError([{ file, line, message: "a quote here is never closed", fix: "close it or remove it" }]);
  }
  return rows;
}

/** Writes as CSV the quotes that people type and do not mean as CSV's own, and Word's curly ones that they do. */
function withTypedQuotes(text: string, delimiter: string): string {
  const cellEnd = `(?= *(?:[${delimiter}]|$))`;
  // At a line's end, a lone quote might instead open a cell that starts with a line break.
  const ditto = `"(?= *[${delimiter}]| *$(?![^"]*(?:""[^"]*)*(?<![\\s${delimiter}])"${cellEnd}))`;
  const wellQuoted = `"[^"]*(?:""[^"]*)*"${cellEnd}`;
  const nickname = `"[^"\\n]*"[^\\n${delimiter}]*`;
  const curly = `[“„]([^“”„\\n]*)[”“]${cellEnd}`;
  const cell = new RegExp(`(?<=^|[${delimiter}]) *(?:(${ditto})|${wellQuoted}|(${nickname})|${curly})`, "gm");
  return text.replace(cell, (whole, ...groups: (string | undefined)[]) => {
    const typed = groups[0] ?? groups[1] ?? groups[2];
    return typed === undefined ? whole : `"${typed.replaceAll('"', '""')}"`;
  });
}
