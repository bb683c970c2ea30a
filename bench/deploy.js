// Runs `deploy` on its default budget in each shipped scenario, and replays its top suggestion through `match` on fresh seeds.
//   node bench/deploy.js [--ruleset R] [--scenarios S,T] [--games N] [--searched N] [--seed N] [--out DIR]
// --games is for each scenario with scripts, and --searched for each ruleset with mcts on both sides.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runDeploy } from "../dist/commands/deploy.js";
import { shippedIds } from "../dist/files/shipped.js";
import { loadScenario, loadWarband, runMatch } from "../dist/index.js";
import { seatKept } from "../dist/play/schedule.js";
import { COMMON_FLAGS, runScript, wholeFlag } from "./common/flags.js";
import { markdownTable } from "./common/markdown.js";
import { leadText, pooled, SEARCHERS } from "./common/pooled.js";

await runScript(async () => {
  const text = (value) => ({ type: "string", default: value });
  const { values: flags } = parseArgs({
    options: {
      seed: COMMON_FLAGS.seed,
      ruleset: text(),
      scenarios: text(),
      out: text(),
      games: text("800"),
      searched: text("400"),
    },
  });
  const seed = wholeFlag(flags, "seed");
  const folder = flags.out ?? mkdtempSync(join(tmpdir(), "deploy-"));
  const all = [];
  const rows = [];
  const rowOf = (title, cases) => {
    const [top, usual, searchedTop, searchedUsual] = [0, 1, 2, 3].map((arm) => cases.map((arms) => arms[arm]));
    return [...title, pooled(usual).text, leadText(top, usual), leadText(searchedTop, searchedUsual)];
  };
  for (const ruleset of flags.ruleset ? [flags.ruleset] : Object.keys(SEARCHERS)) {
    const [scenarios, warbands] = ["scenario", "warband"].map((kind) => shippedIds(kind, ruleset));
    const cases = [];
    for (const [index, scenario] of scenarios.entries()) {
      if (flags.scenarios && !flags.scenarios.split(",").includes(scenario)) continue;
      // Each scenario has another pair of warbands, and the seats take turns.
      const [warband, against] = [index, index + 3].map((place) => warbands[place % warbands.length]);
      const table = loadScenario(scenario);
      const seat = table.seats[seatKept(table, loadWarband(warband).list, loadWarband(against).list) ?? index % 2].role;
      const { suggestions } = await runDeploy({ scenario, warband, against, seat, seed, out: join(folder, scenario) });
      const match = { scenario, warbands: [warband, against], seat, seed: seed + 1 };
      const searched = {
        agents: [SEARCHERS[ruleset]],
        games: Math.ceil(wholeFlag(flags, "searched") / scenarios.length),
      };
      const arms = [];
      for (const more of [{ games: wholeFlag(flags, "games") }, searched]) {
        for (const deployment of [suggestions[0].file, undefined])
          arms.push(await runMatch({ ...match, ...more, deployment }));
      }
      cases.push(arms);
      rows.push(rowOf([`\`${scenario}\``, `${warband} against ${against}`, seat], [arms]));
      console.error(rows.at(-1).join("  "));
    }
    if (cases.length > 0) rows.push(rowOf([`All ${ruleset}`, "", ""], cases));
    all.push(...cases);
  }
  const titles = ["Scenario", "Warbands", "Seat", "Default's score", "Gain", "Gain with `mcts`"];
  console.log(markdownTable(titles, [...rows, rowOf(["All", "", ""], all)]));
});
