import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_RULESET } from "../games/index.ts";

/** The flags that every command takes. */
export interface GlobalFlags {
  readonly json?: boolean;
  readonly seed?: number;
  readonly workers?: number;
  readonly rules?: string;
  readonly ruleset?: string;
}

export function addGlobalOptions(program: Command): void {
  program
    .option("--json", "print one JSON document in place of the text")
    .option("--seed <number>", "fix every die and choice (default: 1)", wholeNumber)
    .option("--workers <number>", "threads to play on (default: one for each core)", wholeNumber)
    .option("--rules <file>", "override profiles, prices and other rule data", path)
    .option("--ruleset <id>", `the game, when no file or command says which (default: ${DEFAULT_RULESET})`);
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Use a whole number, in digits only.");
  return Number(text);
}

export function twoNumbers(text: string): [number, number] {
  const parts = text.split(",").map((part) => part.trim());
  if (parts.length !== 2 || !parts.every((part) => /^[-+]?(\d+\.?\d*|\.\d+)$/.test(part))) {
    throw new InvalidArgumentError("Use two numbers with a comma between, such as 0,20.");
  }
  return [Number(parts[0]), Number(parts[1])];
}

/** An empty path is most often a shell variable that was never set. */
export function path(text: string): string {
  if (text === "") throw new InvalidArgumentError("The path is empty.");
  return text;
}

export function examples(...commands: readonly string[]): string {
  return ["", "Examples:", ...commands.map((command) => `  holmgang ${command}`)].join("\n");
}
