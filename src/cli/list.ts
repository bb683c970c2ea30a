import type { Command } from "commander";
import { type Catalogue, catalogue } from "../commands/inspect.ts";
import { examples, type GlobalFlags } from "./options.ts";
import { print, table, warn } from "./output.ts";

export function addList(program: Command): void {
  const command = program
    .command("list")
    .description("show the shipped scenarios, warbands and agents")
    .addHelpText("after", examples("list", "list --rules house-prices.yaml --json"));
  command.action(() => {
    const flags = command.optsWithGlobals<GlobalFlags>();
    const shipped = catalogue(flags);
    for (const warning of shipped.warnings) warn(warning);
    print(flags, shipped, () => describe(shipped));
  });
}

function describe({ scenarios, warbands, agents, styles }: Catalogue): string[] {
  return [
    ...table(scenarios, [
      { title: "Scenario", cell: ({ id }) => id },
      { title: "Ruleset", cell: ({ ruleset }) => ruleset },
      { title: "Name", cell: ({ name }) => name },
      { title: "Seats", cell: ({ seats }) => seats.join(", ") },
    ]),
    "",
    ...table(warbands, [
      { title: "Warband", cell: ({ id }) => id },
      { title: "Ruleset", cell: ({ ruleset }) => ruleset },
      { title: "Name", cell: ({ name }) => name },
      { title: "Figures", right: true, cell: ({ figures }) => figures },
      { title: "Cost", right: true, cell: ({ cost }) => cost },
    ]),
    "",
    ...table(agents, [
      { title: "Agent", cell: ({ id }) => id },
      { title: "Options", cell: ({ options }) => options.join(", ") },
      { title: "How it plays", wrapAt: 56, cell: ({ summary }) => summary },
    ]),
    "",
    ...table(styles, [
      { title: "Style", cell: ({ id }) => `scripted:style=${id}` },
      { title: "Ruleset", cell: ({ ruleset }) => ruleset },
    ]),
  ];
}
