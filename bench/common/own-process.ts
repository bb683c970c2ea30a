import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Runs a script that calls `serveRequest`. In a process of its own, its peak memory and its caches are its own. */
export function inOwnProcess<Request, Answer>(script: URL, request: Request, nodeFlags: string[] = []): Answer {
  const line = [...nodeFlags, fileURLToPath(script), JSON.stringify(request)];
  return JSON.parse(execFileSync(process.execPath, line, { encoding: "utf8" }));
}

export async function serveRequest<Request, Answer>(answer: (request: Request) => Promise<Answer>): Promise<void> {
  console.log(JSON.stringify(await answer(JSON.parse(process.argv[2]))));
}

export function peakMegabytes(): number {
  return Math.round(process.resourceUsage().maxRSS / 1024);
}
