import { makerFor } from "../../src/agents/catalogue.ts";
import { loadScenario, loadWarband } from "../../src/files/input/inputs.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import type { Campaign, Company, Deal } from "../../src/games/feudal/campaign/campaign.ts";
import { resultOf } from "../../src/games/feudal/campaign/ending.ts";
import { nextFixture, reportOf, setupOf } from "../../src/games/feudal/campaign/fixtures.ts";
import { earlierChoice } from "../../src/games/feudal/campaign/manager/earlier-choices.ts";
import { computerManager, type Manager } from "../../src/games/feudal/campaign/manager/manager.ts";
import { startCampaign, withReport } from "../../src/games/feudal/campaign/progress.ts";
import { standingsOf } from "../../src/games/feudal/campaign/standings.ts";
import { STOCK_DATA } from "../../src/games/feudal/rules/data.ts";
import { moduleOf, rulesetOf } from "../../src/games/index.ts";
import { playGame, seededPlayers } from "../../src/play/driver.ts";
import type { Scenario } from "../../src/state/scenario.ts";
import { enemyOf, SIDES, type Side } from "../../src/state/side.ts";

export interface Duel {
  /** The URL of the compiled release. */
  readonly release: string;
  readonly warband: string;
  readonly scenarios: readonly string[];
  readonly rounds: number;
  readonly agent: string;
  readonly seed: number;
}

/** For today's manager. */
export interface DuelResult {
  readonly list: string;
  readonly score: number;
  /** Without Infamy to break a tie. */
  readonly scoreByGames: number;
  readonly shareWon: number;
  readonly models: Readonly<Record<"first" | "last" | "rivalsLast", number>>;
}

/** It goes to market with the release's own code. Its other choices are those that old aftermaths are opened with. */
async function releasedManager(release: string): Promise<Manager> {
  const steward: { nextDeal(company: Company, data: unknown): Deal | undefined } = await import(
    `${release}campaign/steward.js`
  );
  const rules: { STOCK_DATA: unknown } = await import(`${release}rules/feudal/data.js`);
  return ({ company, choice }, { companies, data }) =>
    choice.kind === "market"
      ? (steward.nextDeal(companies[company], rules.STOCK_DATA) ?? 0)
      : earlierChoice(choice, data);
}

/** All the duels of a run have the same. */
let scenarios: Scenario[] | undefined;
/** By warband, since it is slow to check one against every scenario. */
const starts = new Map<string, Campaign>();

function startOf({ warband: name, scenarios: names, rounds, seed }: Duel): Campaign {
  scenarios ??= names.map((each) => loadScenario(each));
  const start =
    starts.get(name) ??
    startCampaign({
      name: "Duel",
      seed,
      level: "normal",
      end: { rounds },
      data: STOCK_DATA,
      scenarios,
      entrants: SIDES.map(() => ({ warband: loadWarband(name), player: "computer" })),
    });
  starts.set(name, start);
  return { ...start, seed };
}

async function play(duel: Duel, ours: Side): Promise<DuelResult> {
  const released = await releasedManager(duel.release);
  const manager: Manager = (question, ...rest) =>
    (question.company === ours ? computerManager : released)(question, ...rest);
  const maker = makerFor(moduleOf("feudal"), parseAgent(duel.agent, "feudal"));
  let campaign = startOf(duel);
  const first = campaign.companies[ours].members.length;
  // Models are counted before the last game, since no market follows it.
  let sizes: number[] = [];
  while (!resultOf(campaign)) {
    sizes = campaign.companies.map(({ members }) => members.length);
    const game = rulesetOf("feudal").prepare(setupOf(campaign));
    const { state } = await playGame(
      game,
      seededPlayers(game, [maker, maker], nextFixture(campaign).seed, () => 0),
    );
    campaign = withReport(campaign, reportOf(campaign, game.outcome(state)), true, manager);
  }
  const standings = standingsOf(campaign);
  const [own, rival] = [standings[ours], standings[enemyOf(ours)]];
  const winners = resultOf(campaign)?.winners ?? [];
  return {
    list: own.list,
    score: Number(winners.includes(own.name)) / winners.length,
    scoreByGames: (1 + Math.sign(own.wins - rival.wins)) / 2,
    shareWon: (own.wins + own.draws / 2) / own.games,
    models: { first, last: sizes[ours], rivalsLast: sizes[enemyOf(ours)] },
  };
}

export default async function playPair(duel: Duel): Promise<DuelResult[]> {
  return [await play(duel, 0), await play(duel, 1)];
}
