// Fits the campaign manager's weights: logistic regressions of who wins, and who falls, on models' attributes.

import { range } from "d3-array";
import { loadScenario, loadWarband } from "../src/files/input/inputs.ts";
import { shippedIds } from "../src/files/shipped.ts";
import { parseAgent } from "../src/formats/agent-spec.ts";
import type { Campaign } from "../src/games/feudal/campaign/campaign.ts";
import { reportOf, setupOf } from "../src/games/feudal/campaign/fixtures.ts";
import { attributesOf } from "../src/games/feudal/campaign/manager/attributes.ts";
import { startCampaign } from "../src/games/feudal/campaign/progress.ts";
import { STOCK_DATA } from "../src/games/feudal/rules/data.ts";
import type { Job } from "../src/play/job.ts";
import { deriveSeed, pick, seededRandom } from "../src/state/random.ts";
import { SIDES } from "../src/state/side.ts";
import { withPool } from "../src/tournament/pool.ts";
import { logisticFit, type Sample } from "./campaign/regression.ts";
import { veteransOf } from "./campaign/veterans.ts";
import { benchCommand, count, runCommand, seedOption, workersOption } from "./common/command.ts";

/** What a model's chance of falling goes by. With blows among them, a weapon would seem to endanger its bearer. */
const EXPOSURE = ["model", "endurance", "proofAgainstShots", "firepower", "mounted", "leader", "hireman"];
const GAMES_FOR_FATES = 3000;

const command = benchCommand("worth", "fits what a model's attributes are worth, for the campaign manager")
  .option("--games <number>", "between random veteran warbands", count, 30_000)
  .addOption(seedOption(1))
  .addOption(workersOption());

await runCommand(command, async (flags: { games: number; seed: number; workers: number }) => {
  const scenarios = shippedIds("scenario", "feudal").map((id) => loadScenario(id));
  const entrants = shippedIds("warband", "feudal").map(
    (id) => ({ warband: loadWarband(id), player: "computer" }) as const,
  );
  const all = startCampaign({ name: "All", seed: 0, level: "normal", data: STOCK_DATA, scenarios, entrants });
  const agent = parseAgent("scripted:aims=campaign", "feudal");
  const playing = new Map<number, Campaign>();
  function* jobs(): Generator<Job> {
    for (const id of range(flags.games)) {
      const seed = deriveSeed(flags.seed, id);
      const random = seededRandom(seed);
      const companies = SIDES.map(() => veteransOf(pick(random, all.companies), all.data, random));
      const campaign = { ...all, companies, scenarios: [pick(random, scenarios)] };
      playing.set(id, campaign);
      yield { id, setup: setupOf(campaign), agents: [agent, agent], seed, record: false };
    }
  }
  const games: Sample[] = [];
  const fates: Sample[] = [];
  await withPool(flags.workers, async (playGames) => {
    for await (const results of playGames(jobs())) {
      for (const { id, ending } of results) {
        const campaign = playing.get(id);
        playing.delete(id);
        if (!campaign || !("outcome" in ending)) throw new Error(`game ${id} failed: ${JSON.stringify(ending)}`);
        const { winner, sides } = reportOf(campaign, ending.outcome);
        const lead = new Map([[`seat in ${campaign.scenarios[0].name}`, 1]]);
        for (const side of SIDES) {
          for (const [index, { stats }] of setupOf(campaign).warbands[side].figures.entries()) {
            const attributes = attributesOf(stats, all.data);
            for (const [name, value] of Object.entries(attributes))
              lead.set(name, (lead.get(name) ?? 0) + (side === 0 ? value : -value));
            const inputs = new Map(EXPOSURE.map((name) => [name, attributes[name]]));
            if (id < GAMES_FOR_FATES) fates.push({ inputs, result: Number(sides[side].models[index].fate === "out") });
          }
        }
        games.push({ inputs: lead, result: winner === null ? 0.5 : 1 - winner });
      }
    }
  });
  // No attribute is a handicap.
  const worth = Object.entries(logisticFit(games, (name) => name === "model" || name.startsWith("seat in")));
  const weights = Object.fromEntries(worth.filter(([name]) => !name.startsWith("seat in")));
  console.log(JSON.stringify({ worth: weights, falling: logisticFit(fates, () => true) }, null, 2));
});
