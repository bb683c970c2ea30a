import type { Command } from "commander";
import { checkRuleset } from "../commands/check-ruleset.ts";
import { playAgain } from "../commands/play-again.ts";
import { drawReplay } from "../drawing/replay.ts";
import { claimFile, holding, writeFile } from "../files/output/claim.ts";
import { claimPage } from "../files/output/page.ts";
import { readSource } from "../files/read.ts";
import { MAX_RECORD_BYTES, parseRecord } from "../formats/record.ts";
import { InputError } from "../parsing/problem.ts";
import type { Source } from "../parsing/source.ts";
import { reasonsIn, tellReasons } from "../play/reasons.ts";
import { luckOf } from "../play/record-luck.ts";
import { replay, underCurrentRules } from "../play/replay.ts";
import { tellGame } from "../play/story.ts";
import { isLog } from "../tournament/log/reader.ts";
import { recordIn } from "../tournament/samples.ts";
import { examples, type GlobalFlags, path, wholeNumber } from "./options.ts";
import { print, tell, warn } from "./output.ts";

interface ReplayFlags extends GlobalFlags {
  readonly svg?: string;
  readonly why?: boolean;
  readonly game?: number;
  readonly bots?: string[];
  readonly save?: string;
}

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .description("check a game's record move by move, and tell the game")
    .argument("<file>", "a record, as saved by --record, or a result log", path)
    .option("--game <number>", "the game of a result log to play again", wholeNumber)
    .option("--bots <modules...>", "the files of any users' bots that played it")
    .option("--save <file>", "save the record of that game", path)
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
    const record = underCurrentRules(parseRecord(await sourceOf(file, flags)));
    checkRuleset(flags.ruleset, record.ruleset, file);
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

async function sourceOf(file: string, { game, bots, save }: ReplayFlags): Promise<Source> {
  if (!isLog(file)) {
    if ((game ?? bots ?? save) === undefined) return readSource(file, MAX_RECORD_BYTES);
    throw new InputError([{ file, message: "--game, --bots and --save are for a result log", fix: "leave them out" }]);
  }
  if (game === undefined) throw new InputError([{ file, message: "this is a log of many games", fix: "add --game N" }]);
  // Only playing the game can show whether a record there is this one.
  if (save !== undefined) claimFile(save, (there) => recordIn(there) !== undefined);
  const { record, isSame, likelyCause } = await playAgain(file, game, bots ?? []);
  if (!isSame) warn(`this time the game did not end as its line says: ${likelyCause}`);
  if (save !== undefined) writeFile(save, record, holding(record));
  return { name: file, content: record };
}
