// How a command is told which game to look at: a record, or one game of a result log.

import type { Command } from "commander";
import { checkRuleset } from "../commands/check-ruleset.ts";
import { playAgain } from "../commands/play-again.ts";
import { claimFile, holding, writeFile } from "../files/output/claim.ts";
import { readSource } from "../files/read.ts";
import { type GameRecord, MAX_RECORD_BYTES, parseRecord } from "../formats/record.ts";
import { InputError } from "../parsing/problem.ts";
import type { Source } from "../parsing/source.ts";
import { underCurrentRules } from "../play/replay.ts";
import { isLog } from "../tournament/log/reader.ts";
import { recordIn } from "../tournament/samples.ts";
import { type GlobalFlags, path, wholeNumber } from "./options.ts";
import { warn } from "./output.ts";

export interface RecordFlags extends GlobalFlags {
  readonly game?: number;
  readonly bots?: string[];
  readonly save?: string;
}

export function addRecordArgument(command: Command): Command {
  return command
    .argument("<file>", "a record, as saved by --record, or a result log", path)
    .option("--game <number>", "the game of a result log to play again", wholeNumber)
    .option("--bots <modules...>", "the files of any users' bots that played it")
    .option("--save <file>", "save the record of that game", path);
}

export async function readRecord(file: string, flags: RecordFlags): Promise<GameRecord> {
  const record = underCurrentRules(parseRecord(await sourceOf(file, flags)));
  checkRuleset(flags.ruleset, record.ruleset, file);
  return record;
}

async function sourceOf(file: string, { game, bots, save }: RecordFlags): Promise<Source> {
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
