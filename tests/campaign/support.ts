import { loadScenario, loadWarband } from "../../src/files/input/inputs.ts";
import { shippedIds } from "../../src/files/shipped.ts";
import type { Campaign, Report } from "../../src/games/feudal/campaign/campaign.ts";
import { setupOf } from "../../src/games/feudal/campaign/fixtures.ts";
import { startCampaign } from "../../src/games/feudal/campaign/progress.ts";
import { lineOf, STOCK_DATA } from "../../src/games/feudal/rules/data.ts";
import { pick, type Random } from "../../src/state/random.ts";
import { forBoth } from "../../src/state/side.ts";

export const WARBANDS = shippedIds("warband", "feudal").map((id) => loadWarband(id));
export const SCENARIOS = ["the-crossroads", "plunder-the-priory"].map(loadScenario);

export function founded(warbands: typeof WARBANDS, seed = 1, scenarios = SCENARIOS.slice(0, 1)): Campaign {
  const entrants = warbands.map(
    (warband, index) => ({ warband, player: index === 0 ? "person" : "computer" }) as const,
  );
  return startCampaign({ name: "War", seed, level: "easy", data: STOCK_DATA, scenarios, entrants });
}

/** Bloodier and richer than a real game, to reach the rare rules. */
export function randomReport(campaign: Campaign, random: Random): Report {
  const fates = setupOf(campaign).warbands.map(({ figures }) =>
    figures.map(({ stats }) => {
      const isHero = lineOf(stats, STOCK_DATA).rank !== "henchman";
      return pick(random, ["unhurt", "out", isHero ? "prisoner" : "unhurt"] as const);
    }),
  );
  const sides = forBoth((side) => {
    const killers = fates[1 - side].flatMap((fate) => (fate === "out" ? random.below(fates[side].length) : []));
    const models = fates[side].map((fate, index) => ({
      fate,
      kills: killers.filter((killer) => killer === index).length,
    }));
    return { lootDice: random.below(8), bannerLeft: random.below(2) === 0, models };
  });
  return { winner: pick(random, [0, 1, null] as const), sides };
}
