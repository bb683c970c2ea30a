import { basename, dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { AgentSpec } from "../agents/spec.ts";
import { readBot } from "../files/input/bot.ts";
import { isSameFile } from "../files/input/bot-digest.ts";
import { loadModel } from "../files/models.ts";
import { parseAgent } from "../formats/agent-spec.ts";
import { hasCurrentRules } from "../formats/record.ts";
import { parseSetup } from "../formats/setup.ts";
import { isRuleset } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import { type Ending, resultOf } from "../play/job.ts";
import { forBoth } from "../state/side.ts";
import type { Header } from "../tournament/log/header.ts";
import type { LoggedGame } from "../tournament/log/line.ts";
import { readLog } from "../tournament/log/reader.ts";
import { withPool } from "../tournament/pool.ts";
import { digestOf } from "../tournament/result-table.ts";

export interface PlayedAgain {
  /** The text of its record. */
  readonly record: string;
  /** Whether it ended just as its line says. */
  readonly isSame: boolean;
  /** Why it might have ended otherwise. */
  readonly likelyCause: string;
}

/** Plays one game of a log again, from its header and its line alone. `bots` are the modules of any users' bots in it. */
export async function playAgain(file: string, number: number, bots: readonly string[]): Promise<PlayedAgain> {
  const { header, game } = findGame(file, number);
  const otherRules = new InputError([
    {
      file,
      message: `this game was played under other rules, by Holmgang ${header.holmgang}`,
      fix: "use that version to play it again",
    },
  ]);
  if (!isRuleset(header.ruleset)) throw otherRules;
  const players = forBoth((side) => header.entrants[game.seated[side]]);
  const document = {
    scenario: header.scenarios[game.scenario].file,
    warbands: players.map((player) => player.file),
    rules: header.rules,
  };
  const agents = forBoth((side) => ({
    ...agentOf(players[side], header.ruleset, bots, file),
    deployment: players[side].deployment,
  }));
  const job = { id: game.id, setup: parseSetup(document, file), agents, seed: game.seed, record: true };
  const { ending, record = "" } = await withPool(1, async (playGames) => {
    for await (const [result] of playGames([job])) return result;
    throw new Error("the game was not played");
  });
  const isSame = isDeepStrictEqual(comparable(ending), comparable(game.ending));
  if (!isSame && !hasCurrentRules(header)) throw otherRules;
  const likelyCause = players.some(({ bot }) => bot)
    ? "a bot may use a clock, remember earlier games, or import a file that has changed"
    : agents.every(({ repeatable }) => repeatable)
      ? `it was played by Holmgang ${header.holmgang}, whose agents may differ`
      : "an agent was on a time budget";
  return { record, isSame, likelyCause };
}

function findGame(file: string, number: number): { header: Header; game: LoggedGame } {
  let game: LoggedGame | undefined;
  const { header } = readLog(file, (found) => {
    if (found.id + 1 === number) game ??= found;
  });
  if (header && game) return { header, game };
  throw new InputError([{ file, message: `it has no game ${number}`, fix: 'give the "game" of one of its lines' }]);
}

/** A log names no path, so that opening a stranger's never runs code. */
function agentOf(
  entrant: Header["entrants"][number],
  ruleset: string,
  bots: readonly string[],
  file: string,
): AgentSpec {
  const { agent: label, bot } = entrant;
  if (!bot) return parseAgent(label, ruleset, loadModel);
  const offered = bots
    .flatMap((path) => readBot(path, {}).module ?? [])
    .filter(({ digest }) => isSameFile(digest, bot.digest));
  // Two files may be alike, and differ only in what they import.
  const module =
    offered.find(({ digest }) => digest === bot.digest) ??
    offered.find(({ path }) => label.startsWith(`${basename(dirname(path))}/`)) ??
    offered.at(0);
  if (module) return { name: "bot", options: {}, label, repeatable: true, module: { ...module, ...bot } };
  const fix = "name its file or program, as it was then, with --bots";
  throw new InputError([{ file, message: `this game was played by the bot ${label}`, fix }]);
}

function comparable(ending: Ending): unknown {
  if ("fault" in ending) return ending.fault;
  return [resultOf(ending), "forfeit" in ending ? ending.forfeit.cause : digestOf(ending)];
}
