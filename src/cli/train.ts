import { join } from "node:path";
import { type Command, Option } from "commander";
import type { RoundReport } from "../learning/checkpoint.ts";
import type { MatchScore } from "../learning/evaluation.ts";
import { DEFAULT_ROUNDS, DEFAULT_TABLES } from "../learning/settings.ts";
import type { TrainOptions, TrainReport } from "../learning/train.ts";
import { percent } from "../text/numbers.ts";
import { counted } from "../text/words.ts";
import { examples, type GlobalFlags, path, wholeNumber } from "./options.ts";
import { FAILURE, print, tell } from "./output.ts";
import { stopSignal } from "./running.ts";

export function addTrain(program: Command): void {
  const command = program
    .command("train")
    .description("train the value by self-play, for the agents policy and guided")
    .requiredOption("--out <folder>", "the model's folder; run again to resume", path)
    .option("--rounds <number>", `of playing, learning and testing (default: ${DEFAULT_ROUNDS})`, wholeNumber)
    .option("--tables <number>", `generated for each round (default: ${DEFAULT_TABLES})`, wholeNumber)
    .option("--scenarios <scenarios...>", "whose seats and scoring the tables have (default: all that are shipped)")
    .option("--warbands <warbands...>", "whose troops the warbands are mixed from (default: all that are shipped)")
    .option("--from <model>", "start from the network in this folder, or from shipped")
    .option("--linear", "fit no hidden layers, as a control")
    .addOption(new Option("--backend <name>", "TensorFlow's (default: native if it loads)").choices(["native", "wasm"]))
    .addHelpText(
      "after",
      examples("train --ruleset feudal --out my-model", "match --agents guided:model=my-model mcts"),
    );
  command.action(async () => {
    const flags = command.optsWithGlobals<GlobalFlags & TrainOptions>();
    // Only this command loads TensorFlow.
    const { train } = await import("../learning/train.ts");
    const report = await train({ ...flags, signal: stopSignal(), onMessage: tell, onRound: tellRound });
    if (report.interrupted) {
      tell("Stopped. Run the same command again to go on.");
      process.exitCode = FAILURE;
    }
    print(flags, report, () => describe(report, flags.out));
  });
}

function scoreText({ score, low, high, games }: MatchScore): string {
  return `${percent(score)} (${percent(low)} to ${percent(high)}, ${counted(games, "game")})`;
}

function tellRound({ againstScripted, againstBest, isPromoted }: RoundReport, round: number): void {
  const rival = againstBest ? `, and ${scoreText(againstBest)} against the best so far` : "";
  tell(
    `Round ${round} scored ${scoreText(againstScripted)} against scripted${rival}. It is ${isPromoted ? "" : "not "}promoted.`,
  );
}

function describe({ card }: TrainReport, out: string): string[] {
  if (!card) return ["No round was finished, so there is no model yet."];
  return [
    `${out} has the model of round ${card.round}, after ${counted(card.games, "game")} and ${counted(card.cpuSeconds, "CPU second")}.`,
    `Its policy alone scores ${scoreText(card.strength)} against scripted.`,
    `The learning curve is ${join(out, "curve.svg")}.`,
  ];
}
