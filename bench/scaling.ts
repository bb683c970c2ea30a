import { Option } from "commander";
import { benchCommand, count, rulesetOption, rulesetsOf, runCommand } from "./common/command.ts";
import { code, markdownRow, markdownTable, type Row } from "./common/markdown.ts";
import { inOwnProcess } from "./common/own-process.ts";
import type { Measure, ScalingRequest } from "./scaling/measure.ts";

interface Flags {
  readonly only: readonly Measure[];
  readonly ruleset?: string;
  readonly agent: string;
  readonly ms: number;
}

const TABLES: Readonly<Record<Measure, { readonly title: string; readonly columns: Row }>> = {
  steps: {
    title: "The cost of a step, which is a decision",
    columns: ["12 a side", "Turns a game", "120 a side", "Turns a game", "Ratio"],
  },
  limits: {
    title: "One game at every input limit, in a process with one worker",
    columns: ["Seconds", "Turns", "Steps", "Peak memory"],
  },
  worker: {
    title: "A long run over the shipped scenarios and warbands, in a process with one worker",
    columns: ["Seconds", "Games", "Peak memory"],
  },
};

const command = benchCommand("scaling", "how time and memory grow with a game's size, up to every input limit at once")
  .addOption(new Option("--only <tables...>", "which").choices(Object.keys(TABLES)).default(Object.keys(TABLES)))
  .addOption(rulesetOption())
  .option("--agent <agent>", "who plays both sides", "scripted")
  .option("--ms <number>", "how long each size is timed for; the long run takes six times that", count, 5000);

await runCommand(command, (flags: Flags) => {
  const script = new URL("./scaling/measure.js", import.meta.url);
  for (const measure of flags.only) {
    const { title, columns } = TABLES[measure];
    console.log(`${title}, with ${code(flags.agent)}\n\n${markdownTable(["Game", ...columns], [])}`);
    for (const ruleset of rulesetsOf(flags)) {
      const request = { measure, ruleset, agent: flags.agent, milliseconds: flags.ms };
      console.log(markdownRow([ruleset, ...inOwnProcess<ScalingRequest, Row>(script, request)]));
    }
    console.log();
  }
});
