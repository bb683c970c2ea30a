import { InputError } from "../parsing/problem.ts";

/** Refuses a `--ruleset` that is not the file's own. */
export function checkRuleset(asked: string | undefined, own: string | undefined, file: string): void {
  if (asked === undefined || asked.toLowerCase() === own) return;
  const message = own === undefined ? "it is of no one ruleset" : `its ruleset is ${own}, not ${asked}`;
  throw new InputError([{ file, message, fix: "leave out --ruleset" }]);
}
