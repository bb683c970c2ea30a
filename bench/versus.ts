// This tree against another commit, as Fishtest plays two versions of Stockfish.
import { Option } from "commander";
import { describeMatch } from "../src/cli/match.ts";
import { twoNumbers } from "../src/cli/options.ts";
import { FAILURE, print, table, tell } from "../src/cli/output.ts";
import { startMeter } from "../src/cli/progress.ts";
import { stopSignal, tellFaults } from "../src/cli/running.ts";
import { PACKAGE_ROOT } from "../src/files/package-files.ts";
import { InputError } from "../src/parsing/problem.ts";
import type { Hypotheses } from "../src/ratings/sprt.ts";
import { type Both, forBoth } from "../src/state/side.ts";
import { counted } from "../src/text/words.ts";
import { MATCH_GAMES, TESTED_GAMES } from "../src/tournament/match.ts";
import { checkHypotheses } from "../src/tournament/sequential-test.ts";
import { benchCommand, count, rulesetOption, runCommand, seedOption, workersOption } from "./common/command.ts";
import { commitOf, withCheckout } from "./versus/checkout.ts";
import type { Entry } from "./versus/child.ts";
import { type Child, withChildren } from "./versus/children.ts";
import { type FixtureFlags, type Fixtures, fixturesOf } from "./versus/fixtures.ts";
import { playMatch, type VersusReport } from "./versus/match.ts";
import { type SpeedReport, timeBoth } from "./versus/speed.ts";

interface Flags extends FixtureFlags {
  readonly base: string;
  readonly agents: readonly string[];
  readonly games?: number;
  readonly sprt?: Hypotheses;
  readonly luck?: boolean;
  readonly speed?: boolean;
  readonly seed: number;
  readonly workers: number;
  readonly json?: boolean;
}

const command = benchCommand("versus", "Play this tree's agent against one of another commit, or time both.")
  .requiredOption("--base <commit>", "the other version")
  .option("--agents <agents...>", "this tree's and the base's, or one for both", ["scripted"])
  .addOption(rulesetOption())
  .option("--scenario <scenario>", "an id or a file (default: all that are shipped)")
  .option("--warbands <warbands...>", "one for each side, or one for both (default: all that are shipped, mirrored)")
  .option("--held-out", "add the scenarios and warbands that nothing was trained on to the shipped ones")
  .option("--games <number>", `how many (default: ${MATCH_GAMES}, or up to ${TESTED_GAMES} with --sprt)`, count)
  .option("--sprt <e0,e1>", "stop once it is clear which of two leads in Elo this tree has", twoNumbers)
  .option("--luck", "take the luck of the dice out of the score (default: where that saves time)")
  .option("--no-luck", "score the games as they were played")
  .addOption(new Option("--speed", "time each version's agent against itself, in turn").conflicts(["sprt", "workers"]))
  .addOption(seedOption(1))
  .addOption(workersOption())
  .option("--json", "print one JSON document in place of the text");

await runCommand(command, async (flags: Flags) => {
  const { agents, sprt, games = sprt ? TESTED_GAMES : MATCH_GAMES } = flags;
  if (agents.length > 2) throw new InputError([{ message: "there are two sides", fix: "name one or two agents" }]);
  if (sprt) checkHypotheses(sprt);
  const [base, fixtures, signal] = [commitOf(flags.base), fixturesOf(flags), stopSignal()];
  const names: Both<string> = ["this tree", base.slice(0, 7)];
  tell(`Building ${names[1]}.`);
  await withCheckout(base, (root) =>
    withChildren(flags.speed ? 2 : flags.workers, async (children) => {
      const entries = forBoth((side) => ({ root: [PACKAGE_ROOT, root][side], agent: agents[side] ?? agents[0] }));
      for (const side of [0, 1]) await check(children.at(side) ?? children[0], entries[side], fixtures, names[side]);
      const options = { games, seed: flags.seed, sprt, luck: flags.luck, signal };
      if (flags.speed) {
        const report = await timeBoth(entries, fixtures, children, options);
        return print(flags, { base, ...report }, () => describeSpeed(report, names));
      }
      const meter = startMeter();
      const report = await playMatch(entries, fixtures, children, { ...options, onProgress: meter.update }).finally(
        meter.stop,
      );
      tellFaults(report.faults, "Each version's match may show why");
      print(flags, { base, ...report }, () => describeVersus(report, names));
    }),
  );
  if (signal.aborted) process.exitCode = FAILURE;
});

async function check(child: Child, entry: Entry, fixtures: Fixtures, name: string): Promise<void> {
  const setups = Array.from({ length: fixtures.cycle }, (_, game) => fixtures.gameOf(0, game).files);
  await child("check", entry, setups).catch(({ message }: Error) => {
    throw new InputError([{ file: name, message }]);
  });
}

function describeVersus(report: VersusReport, names: Both<string>): string[] {
  const sides = report.sides.map((side, index) => ({ ...side, agent: `${side.agent} (${names[index]})` }));
  const [own, theirs] = report.sides.map(({ cpuSeconds }) => cpuSeconds.toFixed(1));
  const [first] = report.disagreed;
  return [
    ...describeMatch({ ...report, sides }),
    `The agents took ${own} and ${theirs} CPU seconds.`,
    ...(first ? [`${counted(report.disagreements, "game")} left out. In game ${first.game}, ${first.message}.`] : []),
  ];
}

function describeSpeed({ games, sides, ratio }: SpeedReport, names: Both<string>): string[] {
  return [
    ...table(sides, [
      { title: "Version", cell: (_, side) => names[side] },
      { title: "Agent", cell: ({ agent }) => agent },
      { title: "CPU seconds", right: true, cell: ({ cpuSeconds }) => cpuSeconds.toFixed(2) },
      { title: "Games a second", right: true, cell: ({ gamesPerSecond }) => gamesPerSecond.toFixed(2) },
      { title: "Turns a game", right: true, cell: ({ turnsPerGame }) => turnsPerGame.toFixed(2) },
      { title: "Simulations a second", right: true, cell: (side) => side.simulationsPerSecond.toFixed(0) },
    ]),
    "",
    `Over ${counted(games, "game")} each, this tree is ${ratio.toFixed(2)} times as fast.`,
  ];
}
