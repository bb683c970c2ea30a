import { distance } from "fastest-levenshtein";
import type { Breach } from "../rules/ruleset.ts";

/** One fault in what a user typed. */
export interface Problem {
  readonly file?: string;
  readonly line?: number;
  readonly message: string;
  readonly fix?: string;
}

/** Bad input, as opposed to a fault of the program. Its message is fit to print as it stands. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(describe).join("\n"));
    this.problems = problems;
  }
}

function describe({ file, line, message, fix }: Problem): string {
  const place =
    file === undefined ? (line === undefined ? "" : `line ${line}: `) : `${file}${line ? `:${line}` : ""}: `;
  return plainText(`${place}${message}${fix === undefined ? "" : `; ${fix}`}`);
}

export function breachText({ message, rule }: Breach): string {
  return `${message} (rule ${rule})`;
}

/** For the board, which explains the rules itself. */
export function withoutRuleIds(text: string): string {
  return text.replace(/ \(rule [\w.-]+\)/g, "");
}

/** The known word that `word` is most likely a slip for, if any is close. */
export function nearestWord(word: string, known: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = Math.ceil(typed.length / 3) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - typed.length) >= least) continue;
    const edits = distance(typed, candidate.toLowerCase());
    if (edits < least && edits < Math.max(candidate.length, typed.length)) [best, least] = [candidate, edits];
  }
  return best;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const ESCAPE_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff\ufffe\uffff]/gu;

/** Text on one line, with nothing in it that could drive a terminal or reorder what is shown. */
export function plainText(text: string): string {
  return text
    .replace(ESCAPE_SEQUENCE, "")
    .replace(/[\t\n\r\u2028\u2029]/g, " ")
    .replace(UNPRINTABLE, "");
}

/** Something typed, cut short enough to quote in a message. */
export function quoted(text: string): string {
  const shown = plainText(text.length > 40 ? `${text.slice(0, 40)}...` : text);
  return shown.includes('"') ? `'${shown}'` : `"${shown}"`;
}
