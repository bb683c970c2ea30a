export type Row = readonly (string | number)[];

export function markdownRow(cells: Row): string {
  return `| ${cells.join(" | ")} |`;
}

export function markdownTable(titles: Row, rows: readonly Row[]): string {
  return [markdownRow(titles), `|${"---|".repeat(titles.length)}`, ...rows.map(markdownRow)].join("\n");
}

export function code(name: string): string {
  return `\`${name}\``;
}

/** To the nearest whole number, with commas. */
export function grouped(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}
