import { type Command, Option } from "commander";
import {
  type AdvanceReport,
  advanceCampaignFile,
  endCampaignFile,
  type PlayOptions,
  readCampaign,
  runSimulation,
  SIMULATED,
  type SimulateOptions,
  type SimulationReport,
  type StartOptions,
  startCampaignFile,
} from "../commands/campaign.ts";
import { checkRuleset } from "../commands/check-ruleset.ts";
import { claimPage } from "../files/output/page.ts";
import { type Campaign, type CampaignEnd, LEVELS, type SettledGame } from "../games/feudal/campaign/campaign.ts";
import { chroniclePage } from "../games/feudal/campaign/chronicle.ts";
import { describeEnd, rankedStandings, resultOf } from "../games/feudal/campaign/ending.ts";
import { nextFixture } from "../games/feudal/campaign/fixtures.ts";
import { entryText, headlineOf, rosterLines, rosterPage } from "../games/feudal/campaign/sheets.ts";
import type { CampaignStanding } from "../games/feudal/campaign/standings.ts";
import { STAT_NAMES } from "../games/feudal/rules/troops.ts";
import { InputError } from "../parsing/problem.ts";
import { capitalised, counted, listed } from "../text/words.ts";
import { examples, type GlobalFlags, path, wholeNumber } from "./options.ts";
import { FAILURE, print, table, tell, warn } from "./output.ts";
import { startSearchMeter } from "./progress.ts";
import { rulesLines, stopSignal } from "./running.ts";

export function addCampaign(program: Command): void {
  const campaign = program
    .command("campaign")
    .description("linked feudal games: start, advance, show, end or simulate")
    .addHelpText(
      "after",
      examples(
        "campaign start war.json --mine french-retinue --warbands routier-company --rounds 8",
        "campaign advance war.json --games 3",
        "campaign show war.json --roster roster.html --chronicle chronicle.html",
        "campaign simulate --campaigns 100 --out simulation",
      ),
    );
  for (const add of [addStart, addAdvance, addShow, addEnd, addSimulate]) add(campaign);
}

function withEntrants(command: Command): Command {
  return command
    .option("--warbands <warbands...>", "the computer's warbands (default: four in all, with yours)")
    .option("--scenarios <scenarios...>", "played in turn, one to a round (default: all that are shipped)");
}

function withEnds(command: Command): Command {
  return command
    .option("--rounds <number>", "end after this round; the best share of wins takes it", wholeNumber)
    .option(
      "--infamy <number>",
      "end with the round in which a warband reaches this; the highest takes it",
      wholeNumber,
    );
}

function addStart(parent: Command): void {
  const command = withEnds(withEntrants(parent.command("start").description("write a new campaign file")))
    .argument("<file>", "the file to make", path)
    .option("--mine <warband>", "the warband that you will play on the board")
    .option("--name <name>", "the campaign's name (default: the file's)")
    .addOption(new Option("--level <level>", "how well the computer plays against you").choices(LEVELS));
  command.action((file: string) => {
    const flags = command.optsWithGlobals<GlobalFlags & StartOptions & CampaignEnd>();
    const campaign = startCampaignFile(file, { ...flags, onWarning: warn });
    print(flags, summaryOf(campaign), () => describe(campaign));
  });
}

function addAdvance(parent: Command): void {
  const command = parent
    .command("advance")
    .description("let the computer play and settle the next games, for every warband")
    .argument("<file>", "a campaign file", path)
    .option("--games <number>", "how many (default: 1)", wholeNumber)
    .option("--agent <agent>", "who plays both sides (default: scripted)");
  command.action(async (file: string) => {
    const flags = command.optsWithGlobals<GlobalFlags & PlayOptions>();
    checkRuleset(flags.ruleset, "feudal", file);
    const [meter, signal] = [startSearchMeter(), stopSignal()];
    function show({ campaign, from, fault }: AdvanceReport): void {
      const played = campaign.history.slice(from);
      if (fault !== undefined)
        tell(`Game ${campaign.history.length + 1} hit an engine fault, and was not counted: ${fault}`);
      if (fault !== undefined || signal.aborted) process.exitCode = FAILURE;
      print(flags, { ...summaryOf(campaign), played }, () => [
        ...played.flatMap((settledGame, index) => describeGame(campaign, settledGame, from + index + 1)),
        ...describe(campaign),
      ]);
    }
    const hooks = { signal, onProgress: meter.update, onPartial: show };
    show(await advanceCampaignFile(file, { ...flags, ...hooks }).finally(meter.stop));
  });
}

function addShow(parent: Command): void {
  const command = parent
    .command("show")
    .description("show the standings and the rosters")
    .argument("<file>", "a campaign file", path)
    .option("--roster <file>", "write the rosters as a page to print", path)
    .option("--chronicle <file>", "write the campaign's story as a page to print", path);
  command.action((file: string) => {
    const flags = command.optsWithGlobals<GlobalFlags & { roster?: string; chronicle?: string }>();
    checkRuleset(flags.ruleset, "feudal", file);
    const campaign = readCampaign(file);
    const pages = [
      { page: flags.roster, part: "", draw: rosterPage },
      { page: flags.chronicle, part: "chronicle", draw: chroniclePage },
    ];
    for (const { page, part, draw } of pages) {
      if (page === undefined) continue;
      claimPage(page, file, part)(draw(campaign));
      tell(`Wrote ${page}.`);
    }
    const rosters = campaign.companies.map((company) => ({
      name: company.name,
      models: rosterLines(company, campaign),
    }));
    print(flags, { ...summaryOf(campaign), rosters }, () => [
      ...rosters.flatMap(({ name, models }) => [
        ...table(models, [
          { title: name, cell: (model) => model.name },
          {
            title: "Mv Sh Fi St Gr At W Pl Po Fa",
            cell: ({ numbers }) => numbers.map((each, index) => each.padEnd(index === 6 ? 1 : 2)).join(" "),
          },
          { title: "Exp", right: true, cell: ({ experience }) => experience },
          { title: "With", wrapAt: 50, cell: ({ gear, skills, notes }) => [...gear, ...skills, ...notes].join(", ") },
        ]),
        "",
      ]),
      `The numbers are ${listed(["Move", ...STAT_NAMES.map(capitalised)])}. Move is on foot, and it and Grit are before armour.`,
      "",
      ...describe(campaign),
    ]);
  });
}

function addEnd(parent: Command): void {
  const command = withEnds(parent.command("end").description("give a campaign an end, or another one"))
    .argument("<file>", "a campaign file", path)
    .option("--never", "drop the end that it has");
  command.action(async (file: string) => {
    const flags = command.optsWithGlobals<GlobalFlags & CampaignEnd & { never?: boolean }>();
    checkRuleset(flags.ruleset, "feudal", file);
    if (flags.rounds === undefined && flags.infamy === undefined && !flags.never)
      throw new InputError([{ message: "no end was given", fix: "add --rounds, --infamy or --never" }]);
    const campaign = await endCampaignFile(file, flags);
    print(flags, summaryOf(campaign), () => describe(campaign));
  });
}

function addSimulate(parent: Command): void {
  const command = withEntrants(
    parent.command("simulate").description("play many campaigns with bots, and chart how each list develops"),
  )
    .option("--campaigns <number>", `how many (default: ${SIMULATED.campaigns})`, wholeNumber)
    .option("--rounds <number>", `the length of each (default: ${SIMULATED.rounds})`, wholeNumber)
    .option("--agent <agent>", "who plays both sides (default: scripted)")
    .option("--out <folder>", "draw the chart here", path);
  command.action(async () => {
    const flags = command.optsWithGlobals<GlobalFlags & SimulateOptions>();
    const meter = startSearchMeter();
    const show = (report: SimulationReport): void => print(flags, report, () => describeSimulation(report));
    const hooks = { signal: stopSignal(), onWarning: warn, onProgress: meter.update, onPartial: show };
    const report = await runSimulation({ ...flags, ...hooks }).finally(meter.stop);
    if (report.faults > 0) tell(`${counted(report.faults, "campaign")} hit an engine fault, and did not count.`);
    if (report.faults > 0 || report.interrupted) process.exitCode = FAILURE;
    show(report);
  });
}

function summaryOf(campaign: Campaign): object {
  const { name, seed, history, companies, pending, end = null } = campaign;
  const result = resultOf(campaign) ?? null;
  const { game, round, scenario, seated } = nextFixture(campaign);
  const next = { game, round, scenario: scenario.name, warbands: seated.map((index) => companies[index].name) };
  return {
    name,
    seed,
    games: history.length,
    standings: rankedStandings(campaign),
    next: result ? null : next,
    pending: pending !== undefined,
    end,
    result,
  };
}

function describe(campaign: Campaign): string[] {
  const { game, round, scenario, seated } = nextFixture(campaign);
  const sides = seated.map((index, seat) => `${campaign.companies[index].name} (${scenario.seats[seat].role})`);
  const stage = campaign.pending
    ? "Fought, but yet to be settled:"
    : campaign.battle
      ? "Begun on the board:"
      : "Next is";
  return [
    ...table(rankedStandings(campaign), [
      { title: campaign.name, cell: ({ name, player }) => (player === "person" ? `${name} (yours)` : name) },
      ...(["games", "wins", "draws", "models", "infamy", "treasury"] as const).map((key) => ({
        title: capitalised(key),
        right: true,
        cell: (standing: CampaignStanding) => standing[key],
      })),
    ]),
    "",
    ...(resultOf(campaign)
      ? []
      : [`${stage} game ${game}, in round ${round}. ${scenario.name}: ${sides.join(" against ")}.`]),
    ...(campaign.end ? [describeEnd(campaign)] : []),
  ];
}

function describeGame(campaign: Campaign, settledGame: SettledGame, game: number): string[] {
  const accounts = campaign.companies.flatMap(({ name }, index) => {
    const entries = settledGame.entries.filter(({ company }) => company === index);
    return entries.length === 0 ? [] : [`  ${name}`, ...entries.map((entry) => `    ${entryText(entry)}`)];
  });
  return [`Game ${game}. ${headlineOf(campaign, settledGame)}`, ...accounts, ""];
}

function describeSimulation({ lists, rounds, campaigns, games, agent, rules, chart }: SimulationReport): string[] {
  return [
    ...table(lists, [
      { title: "List", cell: ({ list }) => list },
      ...(["infamy", "treasury", "wins", "models"] as const).map((key) => ({
        title: capitalised(key),
        right: true,
        cell({ rounds: trend }: SimulationReport["lists"][number]) {
          const { value, high } = trend[rounds][key];
          return `${trend[0][key].value.toFixed(0)} to ${value.toFixed(1)} ±${(high - value).toFixed(1)}`;
        },
      })),
    ]),
    "",
    `From the start to round ${rounds}: means over ${counted(campaigns, "campaign")}, with 95% intervals. ${agent} played ${counted(games, "game")}.`,
    ...rulesLines(rules),
    chart === null ? "Add --out FOLDER to get a chart." : `The chart is ${chart}.`,
  ];
}
