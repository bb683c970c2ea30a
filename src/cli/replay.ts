import type { Command } from "commander";
import { drawReplay } from "../drawing/replay.ts";
import { claimPage } from "../files/output/page.ts";
import { reasonsIn, tellReasons } from "../play/reasons.ts";
import { luckOf } from "../play/record-luck.ts";
import { replay } from "../play/replay.ts";
import { tellGame } from "../play/story.ts";
import { examples, path } from "./options.ts";
import { print, tell } from "./output.ts";
import { addRecordArgument, type RecordFlags, readRecord } from "./records.ts";

interface ReplayFlags extends RecordFlags {
  readonly svg?: string;
  readonly why?: boolean;
}

export function addReplay(program: Command): void {
  const command = program.command("replay").description("check a game's record move by move, and tell the game");
  addRecordArgument(command)
    .option("--svg <file>", "draw the game, turn by turn", path)
    .option("--why", "give the agents' reasons instead: each decision's purpose, chance of winning and runners-up")
    .addHelpText(
      "after",
      examples(
        "match --games 2 --record games",
        "replay games/game-00001.json --svg game.svg",
        "replay results/games.jsonl --game 17",
      ),
    );
  command.action(async (file: string) => {
    const flags = command.optsWithGlobals<ReplayFlags>();
    const draw = flags.svg === undefined ? undefined : claimPage(flags.svg, file, String(flags.game ?? ""));
    const record = await readRecord(file, flags);
    const replayed = replay(record, file);
    if (draw) {
      draw(drawReplay(record, replayed));
      tell(`Drew ${flags.svg}.`);
    }
    const { checked, deployment, turns } = replayed;
    const { outcome, fault } = record;
    const reasons = flags.why ? reasonsIn(record) : undefined;
    const luck = checked ? luckOf(record, file) : undefined;
    print(flags, { checked, outcome, fault, deployment, turns, luck, reasons }, () =>
      reasons ? tellReasons(reasons) : [tellGame(record, luck).trimEnd()],
    );
  });
}
