import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import type { Command } from "commander";
import open from "open";
import sirv from "sirv";
import { PACKAGE_ROOT } from "../files/package-files.ts";
import { readSource } from "../files/read.ts";
import { parseRuleData } from "../formats/rule-data.ts";
import { InputError } from "../parsing/problem.ts";
import type { Source } from "../parsing/source.ts";
import { examples, type GlobalFlags, wholeNumber } from "./options.ts";
import { print, tell } from "./output.ts";

const LOOPBACK = "127.0.0.1";

/** A browser keeps a saved game for one address, so the port is the same each time. */
const USUAL_PORT = 4656;
const LAST_PORT = 65_535;

/** Any rules file is served beside the board, which asks for it once. */
function serve(port: number, rules?: Source): Promise<string> {
  if (port > LAST_PORT)
    throw new InputError([{ message: `there is no port ${port}`, fix: `use one from 0 to ${LAST_PORT}` }]);
  const board = sirv(join(PACKAGE_ROOT, "dist", "web"), { etag: true, maxAge: 0 });
  const server = createServer((request, response) =>
    rules && request.url === "/house-rules" ? response.end(rules.content) : board(request, response),
  );
  return new Promise((resolve, reject) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "it is in use, perhaps by another board" : message;
      reject(
        new InputError([{ message: `cannot serve on port ${port}: ${cause}`, fix: "choose another with --port" }]),
      );
    });
    server.listen(port, LOOPBACK, () => resolve(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`));
  });
}

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("play against the computer, on a board in the browser")
    .option("--port <number>", "the port to serve it on; 0 for any that is free", wholeNumber, USUAL_PORT)
    .option("--no-open", "only print its address")
    .addHelpText("after", examples("play", "play --rules club.yaml", "play --port 8080 --no-open"));
  command.action(async () => {
    const flags = command.optsWithGlobals<GlobalFlags & { port: number; open: boolean }>();
    const rules = flags.rules === undefined ? undefined : readSource(flags.rules);
    if (rules) parseRuleData(rules);
    const url = new URL(await serve(flags.port, rules));
    if (flags.seed !== undefined) url.searchParams.set("seed", String(flags.seed));
    if (rules) url.searchParams.set("rules", basename(rules.name));
    const address = url.href;
    print(flags, { address }, () => [`The board is at ${address}`]);
    tell("Press Ctrl-C to stop.");
    if (flags.open) await open(address).catch(() => tell("No browser would open, so go to that address yourself."));
  });
}
