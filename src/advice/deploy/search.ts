import { baseAt } from "../../agents/deployment-area.ts";
import type { AgentSpec } from "../../agents/spec.ts";
import { parseAgent } from "../../formats/agent-spec.ts";
import { tacticsOf } from "../../games/index.ts";
import { InputError } from "../../parsing/problem.ts";
import type { Estimate } from "../../ratings/elo.ts";
import type { Game } from "../../rules/ruleset.ts";
import type { Deployment, Post } from "../../state/deployment.ts";
import type { GameState } from "../../state/game-state.ts";
import { deriveSeed, pick, type Random, seededRandom } from "../../state/random.ts";
import { enemyOf, type Side, withSide } from "../../state/side.ts";
import { whollyInRegion } from "../../table/area.ts";
import type { Edge } from "../../table/table.ts";
import {
  type Arena,
  interleavedGames,
  leadOf,
  type PlannedGame,
  type PlayedGame,
  type Score,
  scoreOf,
} from "../arena.ts";
import { evolve, finalistsAmong } from "../evolve.ts";
import { NOISE } from "../fitness-table.ts";
import { type DeploymentContext, deploymentContextOf } from "./context.ts";
import { type Layout, Layouts } from "./layouts.ts";
import { reasonFor } from "./reasons.ts";

export interface DeployRequest {
  readonly game: Game;
  readonly side: Side;
  readonly seed: number;
  /** Figures that must stand where they are, and the edge if that is settled. */
  readonly pins?: { readonly posts: readonly Post[]; readonly edge?: Edge };
  /** The enemy's deployment, if it is known. */
  readonly enemy?: Deployment;
  /** The game so far, if it has begun. */
  readonly state?: GameState;
}

export interface Suggestion extends Score {
  readonly layout: Layout;
  /** Over the default deployment, with its 95% interval. */
  readonly lead: Estimate;
  readonly reason: string;
}

export interface DeployAdvice {
  /** Best first. */
  readonly suggestions: readonly Suggestion[];
  readonly baseline: Score;
  readonly context: DeploymentContext;
  readonly warnings: readonly string[];
}

const SUGGESTIONS = 3;
/** The share of the budget that goes on the search. The rest scores its finalists. */
const SEARCH_SHARE = 0.65;
const FEWEST_FINAL_GAMES = 20;

/** Layouts are alike if their figures are on average nearer than this many inches: as parents, and as suggestions. */
const PARENT_SPACING = 1.5;
const FINALIST_SPACINGS = [4, 2.5, 1, 0.01];

export async function suggestDeployments(request: DeployRequest, arena: Arena): Promise<DeployAdvice> {
  const { game, side, seed, pins = { posts: [] }, enemy, state } = request;
  const context = deploymentContextOf(game, side, enemy, state);
  const edges = (pins.edge ? [pins.edge] : context.edges).filter((edge) => {
    const area = context.areaOn(edge);
    return pins.posts.every((pin) => whollyInRegion(area.zone, baseAt(area, pin)));
  });
  const layouts = new Layouts(context, edges, pins.posts);
  // A zone in the middle is the same for every edge, and trying it four times over would use up a short search.
  const starts = layouts.starts("edge" in game.setup.scenario.seats[side].zone ? undefined : context.usual.edge);
  if (starts.length === 0) {
    const message = "the pinned figures leave no room for the rest, on any edge that this side can have";
    throw new InputError([{ message, fix: "pin fewer figures, or move them" }]);
  }
  const random = seededRandom(deriveSeed(seed, "deploy"));
  const script = parseAgent("scripted", game.setup.scenario.ruleset);
  const opponents = opponentsOf(request, script, random);
  function gameFor(deployment: Deployment | undefined, opponent: AgentSpec, stage: string, index: number): PlannedGame {
    const agents = withSide([opponent, opponent], side, { ...script, deployment });
    return { setup: game.setup, agents, seed: deriveSeed(seed, stage, index), side };
  }
  const within = (inches: number) => (one: Layout, other: Layout) => layouts.distanceBetween(one, other) < inches;
  const ranking = await evolve(arena, SEARCH_SHARE, {
    starts,
    random,
    noise: NOISE.adjudicated,
    keyOf: ({ edge, posts }) => JSON.stringify([edge, posts.toSorted((one, other) => one.figure - other.figure)]),
    mutate: (layout) => layouts.mutate(layout, random),
    areAlike: (one, other) => one.edge === other.edge && within(PARENT_SPACING)(one, other),
    gameFor(layout, number) {
      const opponent = opponents[number % opponents.length];
      const fixture = opponents.indexOf(opponent);
      return { ...gameFor(layout, opponent, "search", number), fixture, isAdjudicated: true };
    },
  });

  const finalists = finalistsAmong(ranking, FINALIST_SPACINGS.map(within), SUGGESTIONS);
  // In a game that has begun, the script may no longer have the edge that it would have picked.
  const usual = state && context.usual;
  const entries = [usual, ...finalists];
  const schedule = interleavedGames(entries, (layout, number) => gameFor(layout, opponents[0], "final", number));
  const played = await arena.play(schedule, 1, FEWEST_FINAL_GAMES * entries.length);
  const gamesOf = (entry: Deployment | undefined): PlayedGame[] =>
    played.filter(({ planned }) => planned.entry === entry);
  const baseline = scoreOf(gamesOf(usual));
  const suggestions = finalists.map((layout): Suggestion => {
    const score = scoreOf(gamesOf(layout));
    const reason = reasonFor(game, side, gamesOf(layout), gamesOf(usual));
    return { layout, ...score, lead: leadOf(score, baseline), reason };
  });
  const warnings = [
    ...(layouts.mayBeShutIn ? ["the zone has too little open ground, so some figures may start shut in"] : []),
    ...(finalists.length < SUGGESTIONS ? ["there is no room for three deployments that differ"] : []),
    ...(!suggestions.some(({ lead }) => lead.low > 0) && pins.posts.length === 0
      ? ["none was shown to beat the default deployment, so keep to that, or search for longer"]
      : []),
  ];
  return { suggestions: suggestions.sort((one, other) => other.score - one.score), baseline, context, warnings };
}

/** Half of the search's games are against the script as it is. The rest vary its style and, unless known, its deployment. */
function opponentsOf({ game, side, enemy }: DeployRequest, script: AgentSpec, random: Random): AgentSpec[] {
  const { ruleset } = game.setup.scenario;
  const usual = { ...script, deployment: enemy };
  const context = deploymentContextOf(game, enemyOf(side));
  const deployments = enemy ? [enemy] : new Layouts(context, context.edges, []).starts();
  const styles = tacticsOf(ruleset).portfolio.map((style) => parseAgent(`scripted:style=${style}`, ruleset));
  const others = Array.from({ length: 4 * styles.length }, (_, index) => ({
    ...(index % 2 === 0 ? script : styles[index % styles.length]),
    deployment: pick(random, deployments),
  }));
  return others.flatMap((other) => [usual, other]);
}
