import { readFileSync, statSync } from "node:fs";
import { dirname, relative } from "node:path";
import { hashOf } from "../fingerprint.ts";
import { claimFile } from "./claim.ts";

const LARGEST_PAGE = 2 ** 28;

/**
 * Claims an SVG or HTML file that shows `source`. Its last line is a hash of the page and of what it shows, so that
 * the same command can draw it again, while a page of something else, or one that was edited, is left alone.
 */
export function claimPage(file: string, source: string, part = ""): (markup: string) => void {
  const stampOf = (markup: string): string =>
    `<!-- holmgang ${hashOf(relative(dirname(file), source), "\n", part, "\n", markup)} -->\n`;
  const stamped = (markup: string): string => markup + stampOf(markup);
  const write = claimFile(file, () => {
    if (statSync(file).size > LARGEST_PAGE) return false;
    const text = readFileSync(file, "utf8");
    return text === stamped(text.slice(0, -stampOf("").length));
  });
  return (markup) => write(stamped(markup));
}
