import type { Command } from "commander";
import { sum } from "d3-array";
import { checkRuleset } from "../commands/check-ruleset.ts";
import { inspect, type PricedWarband } from "../commands/inspect.ts";
import { drawScenario } from "../drawing/scenario.ts";
import { isBot } from "../files/input/bot.ts";
import { claimPage } from "../files/output/page.ts";
import { InputError } from "../parsing/problem.ts";
import type { Scenario } from "../state/scenario.ts";
import { counted } from "../text/words.ts";
import { examples, type GlobalFlags, path } from "./options.ts";
import { FAILURE, print, table, tell, warn } from "./output.ts";

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("check and price a warband, check any other file that you type, or try out a bot")
    .argument("<file>", "a file, a shipped id or a bot")
    .option("--svg <file>", "draw the scenario's table", path)
    .option("--scenario <scenario>", "check that the warband can play this scenario")
    .addHelpText(
      "after",
      examples(
        "check my-warband.yaml --scenario the-raid",
        "check the-ford --svg ford.svg",
        'check "exec:python3 bot.py"',
      ),
    );
  command.action(async (file: string) => {
    const flags = command.optsWithGlobals<GlobalFlags & { svg?: string; scenario?: string }>();
    if (isBot(file)) return tryOut(file, flags);
    if (/\.py$/i.test(file))
      throw new InputError([
        { file, message: "a program is named with what runs it", fix: `write "exec:python3 ${file}"` },
      ]);
    const found = inspect(file, flags);
    if (found.kind === "deployment") checkRuleset(flags.ruleset, found.ruleset, file);
    if (flags.rules !== undefined && (found.kind === "deployment" || found.kind === "rules")) {
      throw new InputError([{ file, message: "no rules file bears on it", fix: "leave out --rules" }]);
    }
    if (flags.svg !== undefined) {
      if (found.kind !== "scenario") {
        throw new InputError([{ file, message: "only a scenario can be drawn", fix: "leave out --svg" }]);
      }
      claimPage(flags.svg, file)(drawScenario(found.scenario));
      tell(`Drew ${flags.svg}.`);
    }
    for (const warning of found.warnings ?? []) warn(warning);
    const { kind } = found;
    if (kind === "warband") print(flags, { kind, ...found.warband }, () => describeWarband(found.warband));
    else if (kind === "scenario") print(flags, { kind, ...found.scenario }, () => describeScenario(found.scenario));
    else if (kind === "tournament") {
      const { ruleset, entrants, games } = found;
      const size = `${counted(entrants, "entrant")} and ${counted(games, "game")}`;
      print(flags, { kind, ruleset, entrants, games }, () => [`${file} is a sound ${ruleset} tournament of ${size}.`]);
    } else if (kind === "deployment") {
      const { ruleset, figures } = found;
      const words = `${file} places ${counted(figures, "figure")}. "match --deployment" checks them against a scenario and a warband.`;
      print(flags, { kind, ruleset, figures }, () => [words]);
    } else
      print(flags, { kind, ruleset: found.ruleset }, () => [`${file} is a sound rules file for ${found.ruleset}.`]);
  });
}

async function tryOut(bot: string, flags: GlobalFlags & { svg?: string; scenario?: string }): Promise<void> {
  if (flags.svg ?? flags.scenario)
    throw new InputError([{ message: "--svg and --scenario are not for a bot", fix: "leave them out" }]);
  const { checkBot } = await import("../commands/check-bot.ts");
  const report = await checkBot(bot, flags, tell);
  const wrong = report.topics.filter(({ faults }) => faults.length > 0);
  if (!report.isSound) process.exitCode = FAILURE;
  print(flags, { kind: "bot", ...report }, () => [
    ...wrong.map(({ ruleset, topic, faults: [{ message }] }) => `${ruleset}, ${topic}: ${message}.`),
    ...report.topics
      .filter(({ tried }) => tried === 0)
      .map(({ ruleset, topic }) => `${ruleset}, ${topic}: it did not come up.`),
    report.isSound
      ? `${report.bot} answered ${counted(
          sum(report.topics, ({ tried }) => tried),
          "test",
        )}, and broke no rule.`
      : `${report.bot} went wrong in ${wrong.length} of ${counted(report.topics.length, "kind")} of test.`,
  ]);
}

function describeWarband({ name, ruleset, list, cost, currency, points, figures, roster }: PricedWarband): string[] {
  const price = `${cost}${points === undefined ? "" : ` of ${points}`} ${currency}`;
  return [
    ...table(roster, [
      { title: "Figure", cell: (figure) => figure.name },
      { title: "Troop", cell: (figure) => figure.troop ?? "custom" },
      { title: "With", cell: (figure) => figure.kit.join(", ") },
      { title: "Cost", right: true, cell: (figure) => figure.cost },
    ]),
    "",
    `${name} is a legal ${ruleset} warband${list === undefined ? "" : ` of the list "${list}"`}: ${counted(figures, "figure")}, ${price}.`,
  ];
}

function describeScenario({ name, ruleset, table: { width, depth, terrain }, seats, turns }: Scenario): string[] {
  return [
    `${name} is a sound ${ruleset} scenario: ${seats[0].role} against ${seats[1].role}, for ${counted(turns, "turn")}.`,
    `The table is ${width}" by ${depth}", with ${counted(terrain.length, "piece")} of terrain.`,
  ];
}
