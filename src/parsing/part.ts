import type { ZodType } from "zod";
import { InputError, type Problem, quoted } from "./problem.ts";
import { guessWord, keyFor, matchWord, suggestion } from "./spelling.ts";
import { type Tree, textTree } from "./tree.ts";

/** Each known key's part, there even when the file leaves the key out. */
export type Fields<Key extends string> = Readonly<Record<Key, Part>>;

interface Report {
  readonly file: string;
  readonly problems: Problem[];
  /** How often a fault was met again on the same line. */
  repeats: number;
}

const MAX_PROBLEMS = 100;
const MAX_REPEATS = 1000;

/**
 * Reads a file, and throws all its faults together. A faulty part reads as `undefined` or as a best
 * guess, so that `read` can go on with a stand-in; what it returns is then never seen.
 */
export function readWhole<Value>(tree: Tree, file: string, read: (root: Part) => Value): Value {
  const report: Report = { file, problems: [], repeats: 0 };
  const value = read(new Part(tree, "the file", tree.line, report));
  if (report.problems.length > 0) throw errorFrom(report);
  return value;
}

function errorFrom({ problems }: Report): InputError {
  return new InputError(problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}

/** One place in a file. It knows its line and what to call itself, and notes its own faults. */
export class Part {
  readonly tree: Tree;
  readonly label: string;
  readonly line: number | undefined;
  readonly #report: Report;

  constructor(tree: Tree, label: string, line: number | undefined, report: Report) {
    this.tree = tree;
    this.label = label;
    this.line = line;
    this.#report = report;
  }

  get given(): boolean {
    return this.tree.kind !== "empty";
  }

  get text(): string | undefined {
    return this.tree.kind === "text" ? this.tree.text : undefined;
  }

  fault(message: string, fix?: string): undefined {
    const { file, problems } = this.#report;
    if (problems.some((known) => known.line === this.line && known.message === message)) this.#report.repeats++;
    else problems.push({ file, line: this.line, message, fix });
    if (problems.length < MAX_PROBLEMS && this.#report.repeats < MAX_REPEATS) return undefined;
    const enough = { file, message: "there are too many faults to list", fix: "mend these first" };
    throw new InputError([...errorFrom(this.#report).problems, enough]);
  }

  /** Notes a fault after which the rest cannot be judged, and gives up. */
  refuse(message: string, fix?: string): never {
    this.fault(message, fix);
    return this.giveUp();
  }

  giveUp(): never {
    throw errorFrom(this.#report);
  }

  /** Notes that this part is not the kind of value that belongs here. */
  unfit(fix: string): undefined {
    const { tree } = this;
    const shapes = { empty: "empty", list: "a list", map: "a set of keys" };
    return this.fault(`${this.label} cannot be ${tree.kind === "text" ? quoted(tree.text) : shapes[tree.kind]}`, fix);
  }

  required(fix: string): this {
    if (!this.given) this.fault(`${this.label} is missing`, fix);
    return this;
  }

  /** A single value. The schema's error message is shown as the fix. */
  read<Value>(schema: ZodType<Value>): Value | undefined {
    if (!this.given) return undefined;
    const result = schema.safeParse(this.text);
    return result.success ? result.data : this.unfit(result.error.issues[0].message);
  }

  word<Word extends string>(known: readonly Word[], noun: string): Word | undefined {
    const { text } = this;
    if (text === undefined) return this.given ? this.unfit(suggestion("", known)) : undefined;
    const word = matchWord(text, known);
    if (word === undefined) this.fault(`unknown ${noun} ${quoted(text)}`, suggestion(text, known));
    return word ?? guessWord(text, known);
  }

  /** The items of a list. A lone item needs no brackets. */
  items(): Part[] {
    if (this.tree.kind !== "list") return this.given ? [this] : [];
    return this.tree.items.map((item) => new Part(item, this.label, item.line ?? this.line, this.#report));
  }

  /** Stands for a piece of this part's text, such as the 2 of "1x2". */
  piece(text: string): Part {
    return new Part(textTree(text), this.label, this.line, this.#report);
  }

  /** The values of a map, each labelled with its key as typed. */
  entries(): Part[] {
    if (this.tree.kind !== "map") return [];
    return this.tree.entries.map(({ key, line, value }) => new Part(value, key, line, this.#report));
  }

  /** One key's part, without judging the other keys. */
  peek(field: string): Part {
    const found = this.entries().find(({ label }) => matchWord(label, [field]));
    return this.#field(field, found);
  }

  /** The parts of a map that may have only these keys, each at most once. */
  fields<Key extends string>(fields: readonly Key[], noun = "key"): Fields<Key> {
    const keys = fields.map(keyFor);
    if (this.given && this.tree.kind !== "map") this.unfit(`give it keys and values, such as "${keys[0]}: ..."`);
    const found = new Map<string, Part>();
    const guessed = new Map<string | undefined, Part>();
    for (const entry of this.entries()) {
      const key = matchWord(entry.label, keys);
      if (key === undefined) {
        const fix = /:\S/.test(entry.label) ? "put a space after the colon" : suggestion(entry.label, keys);
        entry.fault(`unknown ${noun} ${quoted(entry.label)}`, fix);
        guessed.set(guessWord(entry.label, keys), entry);
      } else if (found.has(key)) entry.fault(`${key} is given twice`, "remove one");
      else found.set(key, entry);
    }
    const parts = keys.map((key, index) => [fields[index], this.#field(key, found.get(key) ?? guessed.get(key))]);
    return Object.fromEntries(parts) as Fields<Key>;
  }

  #field(field: string, found: Part | undefined): Part {
    return new Part(found?.tree ?? { kind: "empty" }, keyFor(field), found?.line ?? this.line, this.#report);
  }
}
