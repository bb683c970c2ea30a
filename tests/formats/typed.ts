import { InputError, type Problem } from "../../src/parsing/problem.ts";
import type { Source } from "../../src/parsing/source.ts";

/** A Ravenfeast file whose line 1 is the ruleset, so `lines[0]` is line 2. */
export function typed(...lines: string[]): Source {
  return { name: "typed.yaml", content: ["ruleset: ravenfeast", ...lines, ""].join("\n") };
}

export function saved(document: unknown): Source {
  return { name: "saved.json", content: JSON.stringify(document, null, "\t") };
}

export function refusal(read: () => unknown): InputError {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error("the input was accepted");
}

export function linesOf(problems: readonly Problem[]): (number | undefined)[] {
  return problems.map(({ line }) => line);
}

/** A feudal file whose line 1 is the ruleset. */
export function feudal(...lines: string[]): Source {
  return { name: "typed.yaml", content: ["ruleset: feudal", ...lines, ""].join("\n") };
}
