import { type Command, InvalidArgumentError, Option } from "commander";
import { type OddsOptions, type OddsReport, reportOdds } from "../commands/odds.ts";
import { CIRCUMSTANCES, COVER, letterOf } from "../games/common/duel.ts";
import { oneOf } from "../parsing/spelling.ts";
import { SIDES, type Side } from "../state/side.ts";
import { percent } from "../text/numbers.ts";
import { examples, type GlobalFlags } from "./options.ts";
import { print, table } from "./output.ts";

const RESULTS = { win: "A wins", draw: "Draw", loss: "A loses", kills: "A kills B", dies: "A dies" } as const;

export function addOdds(program: Command): void {
  const command = program
    .command("odds")
    .summary("work out the exact odds of a fight or a shot")
    .description("Work out the exact odds of one round of melee, or of a shot. A <side> is a, b or both.")
    .argument("<A>", "a troop, with + before each weapon, piece of gear, skill or trait")
    .argument("<B>", "its enemy")
    .option("--shoot", "A shoots at B")
    .option("--cover <kinds>", `what lies between them, with commas: ${oneOf(COVER)}`, words)
    .option("--options <rules>", "optional rules to switch on, with commas", words)
    .option("--counter-charge", "both charge, and meet halfway")
    .addHelpText(
      "after",
      examples(
        "odds huskarl berserker --options song --shieldwall a",
        "odds --ruleset feudal knight+lance+vicious serjeant+spear+shield --full-charge a --power a",
        "odds --ruleset feudal crossbowman+crossbow serjeant+shield --shoot --cover hedge",
      ),
    );
  const sideFlags = Object.entries(CIRCUMSTANCES).map(([name, meaning]) => new Option(`--${name} <side>`, meaning));
  for (const flag of sideFlags) command.addOption(flag.argParser(sides));
  command.action((a: string, b: string) => {
    const flags = command.optsWithGlobals<GlobalFlags & OddsOptions & { counterCharge?: boolean }>();
    const circumstances = Object.fromEntries(
      sideFlags.map((flag) => [flag.name(), command.getOptionValue(flag.attributeName())]),
    );
    if (flags.counterCharge) circumstances.charge = SIDES;
    const report = reportOdds([a, b], { ...flags, circumstances });
    print(flags, report, () => describe(report));
  });
}

function words(text: string, before: readonly string[] = []): string[] {
  return [...before, ...text.split(",").map((word) => word.trim())];
}

function sides(text: string, before: readonly Side[] = []): Side[] {
  const named = SIDES.filter((side) => [letterOf(side), "BOTH"].includes(text.toUpperCase()));
  if (named.length === 0) throw new InvalidArgumentError("Say whose: a, b or both.");
  return [...before, ...named];
}

function describe(report: OddsReport): string[] {
  const { shooting, cover, options, exact } = report;
  const rows = (Object.keys(RESULTS) as (keyof typeof RESULTS)[]).flatMap((name) => {
    const chance = report[name];
    return chance === undefined || (shooting && name === "dies") ? [] : { name, chance };
  });
  const listed = (lead: string, items: readonly string[]): string => (items.length > 0 ? lead + items.join(", ") : "");
  return [
    ...SIDES.map((side) => {
      const { troop, kit, weapon, circumstances } = report.figures[side];
      const using = weapon === undefined ? "" : `; using ${weapon}`;
      return `${letterOf(side)}: ${troop}${listed(" with ", kit)}${using}${listed("; ", circumstances)}`;
    }),
    `${shooting ? "A shoots at B" : "One round of melee"}${listed(", across: ", cover)}${listed("; playing ", options)}`,
    "",
    ...table(rows, [
      { title: "Result", cell: ({ name }) => RESULTS[name] },
      { title: "Chance", right: true, cell: ({ chance }) => percent(chance) },
      { title: "Exactly", cell: ({ name }) => exact[name] },
    ]),
  ];
}
