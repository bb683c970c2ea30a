import type { Command } from "commander";
import { drawReplay } from "../drawing/replay.ts";
import { InputError } from "../formats/problem.ts";
import { MAX_RECORD_BYTES, parseRecord } from "../formats/record.ts";
import { reasonsIn, tellReasons } from "../play/reasons.ts";
import { replay } from "../play/replay.ts";
import { tellGame } from "../play/story.ts";
import { readSource, writeOutput } from "../tournament/files.ts";
import { examples, type GlobalFlags, path } from "./options.ts";
import { print, tell } from "./output.ts";

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .description("check a game's record move by move, and tell the game")
    .argument("<file>", "a record, as saved by --record", path)
    .option("--svg <file>", "draw the game, turn by turn", path)
    .option("--why", "give the agents' reasons instead: each decision's purpose, chance of winning and runners-up")
    .addHelpText("after", examples("match --games 2 --record games", "replay games/game-00001.json --svg game.svg"));
  command.action((file: string) => {
    const flags = command.optsWithGlobals<GlobalFlags & { svg?: string; why?: boolean }>();
    if (flags.rules !== undefined) {
      throw new InputError([{ file, message: "a record carries its own rule data", fix: "leave out --rules" }]);
    }
    const record = parseRecord(readSource(file, MAX_RECORD_BYTES));
    const replayed = replay(record, file);
    if (flags.svg !== undefined) {
      writeOutput(flags.svg, drawReplay(record, replayed), [file]);
      tell(`Drew ${flags.svg}.`);
    }
    const { checked, deployment, turns } = replayed;
    const { outcome, fault } = record;
    const reasons = flags.why ? reasonsIn(record) : undefined;
    print(flags, { checked, outcome, fault, deployment, turns, reasons }, () =>
      reasons ? tellReasons(reasons) : [tellGame(record).trimEnd()],
    );
  });
}
