import { mean, sampleStandardDeviation } from "simple-statistics";
import type { RunContext } from "../../../advice/arena.ts";
import type { AgentSpec } from "../../../agents/spec.ts";
import { CHART_WIDTH, chart } from "../../../drawing/chart.ts";
import { page, paragraph, stacked } from "../../../drawing/svg.ts";
import type { Job, JobResult } from "../../../play/job.ts";
import { type Estimate, Z_95 } from "../../../ratings/elo.ts";
import { capitalised } from "../../../text/words.ts";
import { displayName } from "../rules/muster.ts";
import { battleOf, playToEnd } from "./battle.ts";
import type { Campaign } from "./campaign.ts";
import { checkGoesOn } from "./ending.ts";
import { gamesPerRound, nextFixture, reportOf, setupOf } from "./fixtures.ts";
import { withReport } from "./progress.ts";
import { type CampaignStanding, standingsOf } from "./standings.ts";

const MEASURES = {
  infamy: "Infamy",
  treasury: "Treasury, in pounds, after buying",
  wins: "Games won",
  models: "Models",
} as const;
type Measure = keyof typeof MEASURES;

/** How one list's warbands stood: at the start, and after each round. Each figure is a mean with its 95% interval. */
interface ListTrend {
  readonly list: string;
  readonly rounds: readonly Readonly<Record<Measure, Estimate>>[];
}

export interface Simulation {
  readonly lists: readonly ListTrend[];
  /** The rounds that were finished. */
  readonly rounds: number;
  readonly games: number;
  /** Each ended its campaign, which is left out. */
  readonly faults: readonly JobResult[];
}

const COLOURS = ["#1b3a78", "#b3261e", "#2c7a3f", "#c2610c", "#6b3fa0", "#26211a"];

function jobFor(campaign: Campaign, agent: AgentSpec, id = 0): Job {
  return { id, setup: setupOf(campaign), agents: [agent, agent], seed: nextFixture(campaign).seed, record: false };
}

/**
 * Has bots play a campaign's next game, or what is left of it, and goes on as far as `withReport` does.
 * A fault is given back as it came.
 */
export async function playNext(
  campaign: Campaign,
  agent: AgentSpec,
  { playGames, now }: Pick<RunContext, "playGames" | "now">,
  takesOver: boolean,
): Promise<Campaign | JobResult> {
  checkGoesOn(campaign);
  const battle = battleOf(campaign);
  if (battle) return withReport(campaign, reportOf(campaign, await playToEnd(battle, agent, now)), takesOver);
  for await (const [result] of playGames([jobFor(campaign, agent)])) {
    return "outcome" in result.ending
      ? withReport(campaign, reportOf(campaign, result.ending.outcome), takesOver)
      : result;
  }
  throw new Error("the game was not played");
}

/** Plays many campaigns in step, so that there is always a game from each of them for the pool. */
export async function simulate(
  starts: readonly Campaign[],
  rounds: number,
  agent: AgentSpec,
  { playGames, signal, onProgress }: Omit<RunContext, "budget" | "now">,
): Promise<Simulation> {
  const running = new Map(starts.entries());
  const tables = starts.map((campaign) => [standingsOf(campaign)]);
  const faults: JobResult[] = [];
  const perRound = gamesPerRound(starts[0]);
  let [games, finished] = [0, 0];
  function* jobs(): Generator<Job> {
    for (const [id, campaign] of [...running]) if (!signal?.aborted) yield jobFor(campaign, agent, id);
  }
  for (; finished < rounds; finished++) {
    for (let game = 0; game < perRound; game++) {
      for await (const results of playGames(jobs())) {
        for (const result of results) {
          const { id, ending } = result;
          const campaign = running.get(id);
          if (campaign && "outcome" in ending)
            running.set(id, withReport(campaign, reportOf(campaign, ending.outcome), true));
          else if (running.delete(id)) faults.push(result);
        }
        games += results.length;
        onProgress?.(games / (starts.length * rounds * perRound), games);
      }
    }
    if (signal?.aborted) break;
    for (const [id, campaign] of running) tables[id].push(standingsOf(campaign));
  }
  const kept = tables.filter((_, id) => running.has(id));
  const lists = kept.length === 0 ? [] : [...new Set(starts[0].companies.map(({ list }) => list))];
  return { lists: lists.map((list) => trendOf(list, kept)), rounds: finished, games, faults };
}

/** A campaign is one sample, however many of its warbands are of the list. */
function trendOf(list: string, tables: readonly (readonly CampaignStanding[][])[]): ListTrend {
  const estimate = (round: number, measure: Measure): Estimate => {
    const samples = tables.map((table) =>
      mean(table[round].filter((each) => each.list === list).map((each) => each[measure])),
    );
    const value = mean(samples);
    const error = samples.length > 1 ? sampleStandardDeviation(samples) / Math.sqrt(samples.length) : 0;
    return { value, low: value - Z_95 * error, high: value + Z_95 * error };
  };
  const rounds = tables[0].map((_, round) => ({
    infamy: estimate(round, "infamy"),
    treasury: estimate(round, "treasury"),
    wins: estimate(round, "wins"),
    models: estimate(round, "models"),
  }));
  return { list, rounds };
}

export function drawSimulation({ lists }: Simulation, about: string): string {
  const title = "How each list develops";
  const colourOf = (index: number): string => COLOURS[index % COLOURS.length];
  const blocks = [
    paragraph(title, CHART_WIDTH, 22, { "font-weight": "bold" }),
    paragraph(about, CHART_WIDTH, 14),
    stacked(
      lists.map(({ list }, index) =>
        paragraph(`● ${capitalised(displayName(list))}`, CHART_WIDTH, 14, { fill: colourOf(index) }),
      ),
      0,
    ),
    ...(Object.keys(MEASURES) as Measure[]).flatMap((measure) =>
      chart(
        `${MEASURES[measure]}, by round`,
        lists.map(({ rounds }, index) => ({ colour: colourOf(index), points: rounds.map((round) => round[measure]) })),
        0,
      ),
    ),
  ];
  return page(title, CHART_WIDTH, [], stacked(blocks, 16));
}
