#!/usr/bin/env node
import { Command, CommanderError, Help } from "commander";
import { VERSION } from "../files/package-files.ts";
import { InputError } from "../parsing/problem.ts";
import { lookUp } from "../text/words.ts";
import { addGlobalOptions, examples } from "./options.ts";
import { BAD_INPUT, FAILURE, plainLines, tell } from "./output.ts";
import { isUnused, refuseUnusedFlags } from "./unused-flags.ts";

/** In the order of the help. */
const COMMANDS: Readonly<Record<string, () => Promise<(program: Command) => void>>> = {
  play: async () => (await import("./play.ts")).addPlay,
  list: async () => (await import("./list.ts")).addList,
  check: async () => (await import("./check.ts")).addCheck,
  match: async () => (await import("./match.ts")).addMatch,
  tournament: async () => (await import("./tournament.ts")).addTournament,
  worker: async () => (await import("./worker.ts")).addWorker,
  rate: async () => (await import("./rate.ts")).addRate,
  replay: async () => (await import("./replay.ts")).addReplay,
  review: async () => (await import("./review.ts")).addReview,
  odds: async () => (await import("./odds.ts")).addOdds,
  deploy: async () => (await import("./deploy.ts")).addDeploy,
  build: async () => (await import("./build.ts")).addBuild,
  balance: async () => (await import("./balance.ts")).addBalance,
  campaign: async () => (await import("./campaign.ts")).addCampaign,
  train: async () => (await import("./train.ts")).addTrain,
  env: async () => (await import("./env.ts")).addEnv,
  bench: async () => (await import("./bench.ts")).addBench,
};

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave when it has seen enough.
    if (error.code === "EPIPE") return;
    if (stream === process.stdout) tell(`holmgang: cannot print the results: ${error.message}`);
    process.exitCode = FAILURE;
  });
}

const program = new Command("holmgang")
  .description("A computer opponent and tournament harness for tabletop skirmish games.")
  .version(VERSION)
  .configureHelp({
    showGlobalOptions: true,
    visibleGlobalOptions(this: Help, command) {
      return Help.prototype.visibleGlobalOptions.call(this, command).filter((flag) => !isUnused(command, flag.name()));
    },
  })
  .hook("preAction", (_, command) => refuseUnusedFlags(command))
  .configureOutput({ outputError: (text, write) => write(plainLines(text)) })
  .showHelpAfterError("Add --help to see the options and an example.")
  .addHelpText("after", examples("play", "tournament", "check my-warband.yaml", "match --help"))
  .exitOverride();
addGlobalOptions(program);
// Loading is most of a short command's time, so the others are loaded only if the line does not begin with a command.
const named = lookUp(COMMANDS, process.argv[2]);
for (const load of named ? [named] : Object.values(COMMANDS)) (await load())(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = BAD_INPUT;
  } else if (error instanceof InputError) {
    tell(error.message);
    process.exitCode = BAD_INPUT;
  } else {
    tell(`holmgang: unexpected failure: ${error instanceof Error ? error.stack : error}`);
    process.exitCode = FAILURE;
  }
}
