import { type ChildProcess, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "../tournament/support.ts";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export interface Exit {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** A small warband, so that its games are quick. It costs 92 + 2 x 12 points. */
export function smallBand(name: string, troop = "bondi"): string {
  return `ruleset: ravenfeast\nname: ${name}\nfigures:\n  - { troop: jarl }\n  - { troop: ${troop}, count: 2 }\n`;
}

/** A scratch folder holding some files, and the built command to run in it. */
export function workspace(files: Readonly<Record<string, string>> = {}) {
  const folder = scratchFolder();
  const all = { "a.yaml": smallBand("Alf"), "b.yaml": smallBand("Bera", "archer"), ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);

  function start(
    line: string,
    { preload, main = MAIN }: { preload?: string; main?: string } = {},
  ): { child: ChildProcess; exit: Promise<Exit> } {
    const env = preload === undefined ? process.env : { ...process.env, NODE_OPTIONS: `--require ${preload}` };
    const child = spawn(process.execPath, [main, ...line.split(" ")], { cwd: folder, env });
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
    }
    return { child, exit: new Promise((resolve) => child.on("close", (code) => resolve({ code, ...output }))) };
  }

  const run = (line: string) => start(line).exit;
  async function json(line: string) {
    const { code, stdout, stderr } = await run(`${line} --json`);
    if (code !== 0) throw new Error(`exit ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }
  return { path: (name: string) => join(folder, name), start, run, json };
}

/** Waits until a run has logged more games than `count`, and says how many. */
export function loggedMoreThan(count: number, file: string): Promise<number> {
  const logged = () => {
    const games = readFileSync(file, "utf8").split("\n").length - 2;
    if (games <= count) throw new Error("not yet");
    return games;
  };
  return vi.waitFor(logged, { timeout: 50_000, interval: 5 });
}

/** A bot that does something in the first seat, and plays like the script in the second. */
export function botThat(deed: string): string {
  return `export default ({ game, side }) => ({
    async decide(view) {
      const kept = [];
      if (side === 0 && view.turn === 1) { ${deed} }
      return game.scripted(view);
    },
  });`;
}
