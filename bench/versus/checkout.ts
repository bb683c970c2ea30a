import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../../src/parsing/problem.ts";
import { CHECKOUT } from "../common/command.ts";

function run(cwd: string, program: string, ...args: readonly string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}

/** The full hash of a commit of this repository. */
export function commitOf(name: string): string {
  try {
    return run(CHECKOUT, "git", "rev-parse", "--verify", "--end-of-options", `${name}^{commit}`);
  } catch {
    throw new InputError([{ message: `there is no commit "${name}" here`, fix: "name one that git log shows" }]);
  }
}

/** Builds a commit in a temporary folder, with its own dependencies, and lends that folder. */
export async function withCheckout<T>(commit: string, use: (root: string) => Promise<T>): Promise<T> {
  const root = mkdtempSync(join(tmpdir(), "holmgang-versus-"));
  try {
    const archive = join(root, "commit.tar");
    run(CHECKOUT, "git", "archive", "--output", archive, commit);
    run(root, "tar", "-xf", archive);
    run(root, "npm", "ci", "--ignore-scripts", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund");
    run(root, join(root, "node_modules", ".bin", "tsc"));
    return await use(root);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
