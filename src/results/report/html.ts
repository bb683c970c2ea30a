import { type SafeHtml, html as template } from "@remix-run/html-template";

/** Markup, as opposed to text that is yet to be escaped. */
export type Html = SafeHtml;

type Content = Html | string | number | undefined | Content[];

/** Escapes every value that is not itself `html`. Its type bars booleans, which would be written out as words. */
export const html: (parts: TemplateStringsArray, ...values: Content[]) => Html = template;

interface Column<Row> {
  readonly title: Content;
  readonly cell: (row: Row, index: number) => Content;
  /** By default a cell is a number. */
  readonly kind?: "text" | "chart";
}

export function table<Row>(rows: readonly Row[], wanted: readonly (Column<Row> | false)[]): Html {
  const columns = wanted.filter((column) => column !== false);
  const heads = columns.map(({ title, kind = "number" }) => html`<th class="${kind}">${title}</th>`);
  const cells = (row: Row, index: number): Html[] =>
    columns.map(({ cell, kind = "number" }) => html`<td class="${kind}">${cell(row, index)}</td>`);
  return html`<div class="scroll"><table><thead><tr>${heads}</tr></thead>
<tbody>${rows.map((row, index) => html`<tr>${cells(row, index)}</tr>\n`)}</tbody></table></div>`;
}

export function section(title: string, lead: Content, body: Content): Html {
  return html`<section><h2>${title}</h2><p>${lead}</p>\n${body}</section>\n`;
}
