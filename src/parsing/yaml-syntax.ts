import { Composer, type CST, type Document, type ErrorCode, Lexer, LineCounter, type ParsedNode, Parser } from "yaml";
import { MAX_FIGURES, MAX_NESTING, MAX_PIECES } from "./limits.ts";
import { InputError } from "./problem.ts";
import { decode, type Source } from "./source.ts";
import { TOO_DEEP } from "./tree.ts";

/** A file that is well-formed YAML, which JSON also is. */
export interface Syntax {
  readonly root: ParsedNode | null;
  lineAt(offset: number): number;
  refuse(offset: number, message: string, fix?: string): never;
}

/** Words, numbers and punctuation. The fullest table that is allowed needs about two thirds of this. */
const MAX_TOKENS = 120_000;
const LIMITS = `the limits are ${MAX_FIGURES} figures a side, and ${MAX_PIECES} pieces of terrain with 4,000 corners`;

const CHECK_PUNCTUATION = "check the indents, commas, quotes and brackets here and just above";
const QUOTE_COLONS = 'line up the keys, and put any text that has a ": " in it in quotes';
const FIXES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "indent with spaces",
  BLOCK_AS_IMPLICIT_KEY: QUOTE_COLONS,
  BLOCK_IN_FLOW: "look for a missing comma or closing bracket",
  MULTILINE_IMPLICIT_KEY: 'write each key as "key: value", with a space after the colon, and line up the keys',
  BAD_SCALAR_START: "put the text in quotes",
  BAD_DQ_ESCAPE: "use single quotes round text with a backslash",
};

/** Typos that show in the faulty line itself, and of which YAML's own error says nothing. */
const COMMON_TYPOS: readonly (readonly [RegExp, string])[] = [
  [/^\s*[–—•·]/, 'start each item with "- ", which a word processor has made into a dash or a bullet'],
  [/^\s*-[a-z{]/i, 'put a space after the "-"'],
  [/^[\s-]*[a-z-]+:[^\s\\/]/i, "put a space after the colon"],
  [/[{[][^}\]]* #\d/, 'put text with a "#" in quotes'],
  [/^[\s-]*name: +(?:"[^"]*"|\[[^\]]*\]) *\w/i, "put the whole name in single quotes"],
];

/** A value in quotes, as a word processor changes them. */
export const CURLY_QUOTED = /^[“„]([^“”„]*)[”“]$/;

export function parseSyntax(source: Source): Syntax {
  const text = withoutPastedMarkup(decode(source));
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(Math.min(offset, Math.max(text.length - 1, 0))).line;
  const refuse = (offset: number, message: string, fix?: string): never => {
    throw new InputError([{ file: source.name, line: lineAt(offset), message, fix }]);
  };
  // Duplicate keys are found later, once their spelling is set aside.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, resolveKnownTags: false });
  let root: ParsedNode | null = null;
  for (const document of composer.compose(boundedTokens(text, lines, refuse))) {
    // Only the first error is told, as those after it mostly follow from it.
    const [error] = document.errors;
    if (error) {
      const cause = `this cannot be read as YAML or JSON (${error.message.slice(0, 100)})`;
      const line = text.split("\n")[lineAt(error.pos[0]) - 1].slice(0, 200);
      const typo = COMMON_TYPOS.find(([pattern]) => pattern.test(line))?.[1];
      refuse(error.pos[0], cause, typo ?? FIXES[error.code] ?? CHECK_PUNCTUATION);
    }
    if (isBlank(document)) continue;
    if (root) refuse(document.range[0], "a second document starts here", "give each its own file");
    root = document.contents;
  }
  return { root, lineAt, refuse };
}

/** Takes out what comes with text copied from a web page or a chat. Every line keeps its number. */
function withoutPastedMarkup(text: string): string {
  // YAML takes a no-break space for a letter.
  const plain = text.replace(/[\u00a0\u2007\u202f]/g, " ").replace(/^```\w* *$/gm, "");
  const uncommented = plain.replace(/^[ \t]*\/\/.*/gm, "");
  return uncommented.trimStart().startsWith("{") ? uncommented : plain;
}

function isBlank({ contents }: Document.Parsed): boolean {
  return contents === null || contents.range[0] === contents.range[1];
}

/** Stops at deep nesting or sheer bulk as soon as it is met, before it can cost stack or time. */
function* boundedTokens(text: string, lines: LineCounter, refuse: Syntax["refuse"]): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (/^[^\s#]/.test(lexeme) && ++tokens > MAX_TOKENS) refuse(parser.offset, "the file holds too much", LIMITS);
    if (parser.stack.length > MAX_NESTING) refuse(parser.offset, TOO_DEEP, "look for brackets that are not closed");
  }
  yield* parser.end();
}
