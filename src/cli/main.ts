#!/usr/bin/env node
import { Command, CommanderError, Help } from "commander";
import { VERSION } from "../files/package-files.ts";
import { InputError } from "../parsing/problem.ts";
import { addBench } from "./bench.ts";
import { addBuild } from "./build.ts";
import { addCampaign } from "./campaign.ts";
import { addCheck } from "./check.ts";
import { addDeploy } from "./deploy.ts";
import { addList } from "./list.ts";
import { addMatch } from "./match.ts";
import { addOdds } from "./odds.ts";
import { addGlobalOptions, examples } from "./options.ts";
import { BAD_INPUT, FAILURE, plainLines, tell } from "./output.ts";
import { addPlay } from "./play.ts";
import { addRate } from "./rate.ts";
import { addReplay } from "./replay.ts";
import { addTournament } from "./tournament.ts";
import { addTrain } from "./train.ts";
import { isUnused, refuseUnusedFlags } from "./unused-flags.ts";
import { addWorker } from "./worker.ts";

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
const commands = [
  addPlay,
  addList,
  addCheck,
  addMatch,
  addTournament,
  addWorker,
  addRate,
  addReplay,
  addOdds,
  addDeploy,
  addBuild,
  addCampaign,
  addTrain,
  addBench,
];
for (const add of commands) add(program);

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
