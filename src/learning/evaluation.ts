import type { Score } from "../advice/arena.ts";
import type { TrainedModel } from "../agents/network/model.ts";
import type { AgentSpec } from "../agents/spec.ts";
import type { PlayGames } from "../play/job.ts";
import type { Plan } from "../play/schedule.ts";
import type { Hypotheses, Verdict } from "../ratings/sprt.ts";
import { adjustedScore } from "../results/adjusted.ts";
import type { Viewpoint } from "../results/tally.ts";
import { seededRandom } from "../state/random.ts";
import type { Both } from "../state/side.ts";
import { runPlan } from "../tournament/run.ts";
import { newSetup, type SetupSources } from "./setups.ts";

export interface MatchScore extends Score {
  readonly verdict?: Verdict;
}

interface MirrorMatch {
  readonly sources: SetupSources;
  readonly seed: number;
  readonly agents: Both<AgentSpec>;
  readonly games: number;
  /** With a sequential test, it may stop before `games`. */
  readonly sprt?: Hypotheses;
  readonly signal?: AbortSignal;
}

const MOST_TABLES = 24;

export const SCRIPTED: AgentSpec = { name: "scripted", options: {}, label: "scripted", repeatable: true };

export function policyOf(model: TrainedModel): AgentSpec {
  return { name: "policy", options: {}, label: "policy", repeatable: true, model };
}

/** The first agent's adjusted score against the second on new tables, where each warband faces a copy of itself. */
export async function mirrorMatch(playGames: PlayGames, match: MirrorMatch): Promise<MatchScore> {
  const { sources, seed, agents, games, sprt, signal } = match;
  const random = seededRandom(seed);
  const setups = Array.from({ length: Math.min(MOST_TABLES, Math.ceil(games / 2)) }, () => newSetup(sources, random));
  const plan: Plan = {
    seed,
    data: sources.data,
    scenarios: setups.map(({ scenario }, index) => ({ ...scenario, name: `${scenario.name} ${index}` })),
    entrants: setups.flatMap(({ warbands: [warband] }) =>
      agents.map((agent) => ({ name: agent.label, warband, agent })),
    ),
    fixtures: setups.map((_, index) => ({ scenario: index, entrants: [2 * index, 2 * index + 1] })),
    luck: true,
    pairs: Math.ceil(games / 2 / setups.length),
  };
  const run = await runPlan(plan, playGames, { sprt, signal });
  signal?.throwIfAborted();
  const viewpoint: Viewpoint = ({ first, result }) => (first % 2 === 0 ? result : 1 - result);
  const { score = 0.5, low = 0, high = 1 } = adjustedScore(run.totals.observations(), viewpoint) ?? {};
  return { games: run.summary.games, score, low, high, verdict: run.sprt?.verdict };
}
