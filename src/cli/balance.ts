import type { Command } from "commander";
import type { Change } from "../advice/balance/comparison.ts";
import {
  BALANCE_SECONDS,
  type BalanceOptions,
  type BalanceReport,
  PRICES_SECONDS,
  type PricesReport,
  runBalance,
  runPricing,
} from "../commands/balance.ts";
import { InputError } from "../parsing/problem.ts";
import type { Estimate } from "../ratings/elo.ts";
import { percent, signed } from "../text/numbers.ts";
import { listed } from "../text/words.ts";
import { examples, type GlobalFlags, path, wholeNumber } from "./options.ts";
import { paragraph, table } from "./output.ts";
import { addSearchOptions, searchFooter, showSearch } from "./searching.ts";

export function addBalance(program: Command): void {
  const command = program
    .command("balance")
    .description("show what a change to the rules, a scenario or a warband does, or find fair prices")
    .argument("[before]", "a rules file, a scenario or a warband; shipped stands for the shipped rules")
    .argument("[after]", "another of the same kind")
    .option("--scenarios <scenarios...>", "where to play (default: all that are shipped)")
    .option("--warbands <warbands...>", "who plays (default: all that are shipped)")
    .option(
      "--prices",
      `find the price at which each troop and piece of gear breaks even, in ${PRICES_SECONDS / 60} minutes`,
    )
    .option("--points <number>", "with --prices, the size of a warband (default: 300)", wholeNumber)
    .option("--out <folder>", "with --prices, where to write prices.yaml (default: here)", path)
    .addHelpText(
      "after",
      examples("balance shipped club-rules.yaml", "balance open-field my-table.yaml", "balance --prices --budget 5m"),
    );
  addSearchOptions(command, BALANCE_SECONDS);
  command.action((before?: string, after?: string) => {
    const flags = command.optsWithGlobals<GlobalFlags & BalanceOptions & { prices?: boolean }>();
    if (flags.prices && before === undefined) return showSearch(flags, runPricing, describePrices);
    if (!flags.prices && before !== undefined && after !== undefined)
      return showSearch(flags, (options) => runBalance([before, after], options), describeChanges);
    const fix =
      "name two files, as in: balance shipped club-rules.yaml. To price a rules file, use --prices --rules FILE";
    throw new InputError([{ message: "balance takes either two things to compare, or --prices", fix }]);
  });
}

function amountOf(unit: Change["unit"], value: number, isChange: boolean): string {
  if (unit === "Elo") return signed(value);
  return (isChange && value >= 0 ? "+" : "") + (unit === "share" ? percent(value) : value.toFixed(1));
}

function describeChanges(report: BalanceReport): string[] {
  const { changes, agent } = report;
  const clear = changes.filter(({ isClear }) => isClear).map(({ what }) => what);
  return [
    ...table(changes, [
      { title: "What", cell: ({ what, unit }) => (unit === "share" ? what : `${what}, in ${unit}`) },
      { title: "Before", right: true, cell: ({ unit, before }) => amountOf(unit, before, false) },
      { title: "After", right: true, cell: ({ unit, after }) => amountOf(unit, after, false) },
      { title: "Change", right: true, cell: ({ unit, value }) => amountOf(unit, value, true) },
      {
        title: "95%",
        right: true,
        cell: ({ unit, low, high }) => `${amountOf(unit, low, true)} to ${amountOf(unit, high, true)}`,
      },
      { title: "", cell: ({ isClear }) => (isClear ? "clear" : "") },
    ]),
    "",
    ...paragraph(
      clear.length > 0 ? `These changed beyond chance: ${listed(clear)}.` : "Nothing changed beyond chance.",
    ),
    `Both were played by ${agent}, on the same seeds. A lead of 70 Elo is a score of 60%.`,
    searchFooter(report),
  ];
}

function describePrices(report: PricesReport): string[] {
  const { prices, spread, agent, file } = report;
  const elo = ({ value, low, high }: Estimate): string =>
    `${Math.round(value)} Elo (${Math.round(low)} to ${Math.round(high)})`;
  return [
    ...table(prices, [
      { title: "Item", cell: ({ item }) => item },
      { title: "Was", right: true, cell: ({ was }) => was },
      { title: "Breaks even at", right: true, cell: ({ price }) => price },
      { title: "95%", right: true, cell: ({ low, high }) => `${low.toFixed(1)} to ${high.toFixed(1)}` },
    ]),
    "",
    ...paragraph(
      `Fresh warbands of equal points differ by ${elo(spread.before)} at the old prices, and by ${elo(spread.after)} at these. That is a standard deviation, with ${agent} playing.`,
    ),
    ...(file === null ? [] : [`To play by them, add --rules ${file}`]),
    searchFooter(report),
  ];
}
