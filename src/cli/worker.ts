import type { Command } from "commander";
import { counted } from "../text/words.ts";
import { examples, type GlobalFlags } from "./options.ts";
import { print, tell } from "./output.ts";
import { stopSignal } from "./running.ts";

export function addWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("play games for runs on other machines, until Ctrl-C")
    .requiredOption("--queue <url>", "the Redis server that the runs use")
    .addHelpText("after", examples("worker --queue redis://192.168.1.5:6379"));
  command.action(async () => {
    const flags = command.optsWithGlobals<GlobalFlags & { queue: string }>();
    const { serveQueue } = await import("../tournament/queue/serve.ts");
    const report = await serveQueue({ ...flags, signal: stopSignal(), onNews: tell });
    print(flags, report, () => [`Played ${counted(report.games, "game")}.`]);
  });
}
