import { escaped } from "../../drawing/svg.ts";

/** Markup, as opposed to text that is yet to be escaped. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type Content = Html | string | number | false | undefined | readonly Content[];

/** A template in which all that is not itself `html` stays text. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(parts.reduce((markup, part, index) => markup + markupOf(values[index - 1]) + part));
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join("");
  return content === false || content === undefined ? "" : escaped(String(content));
}

export interface Column<Row> {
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

export function section(title: string, lead: Content, ...body: readonly Content[]): Html {
  return html`<section><h2>${title}</h2><p>${lead}</p>\n${body}</section>\n`;
}
