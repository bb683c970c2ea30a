import { baseAt } from "../../agents/deployment-area.ts";
import type { AgentSpec } from "../../agents/spec.ts";
import { InputError } from "../../parsing/problem.ts";
import type { Horizon } from "../../play/job.ts";
import { THROWS } from "../../play/luck.ts";
import type { Estimate } from "../../ratings/elo.ts";
import type { Game } from "../../rules/ruleset.ts";
import type { Deployment, Post } from "../../state/deployment.ts";
import type { GameState } from "../../state/game-state.ts";
import { deriveSeed, seededRandom } from "../../state/random.ts";
import { type Side, withSide } from "../../state/side.ts";
import { whollyInRegion } from "../../table/area.ts";
import type { Edge } from "../../table/table.ts";
import { type Arena, gamesOf, interleavedGames, type PlannedGame, type Score, scoreOf } from "../arena.ts";
import { bestDistinct, evolve, finalistsAmong } from "../evolve.ts";
import { NOISE } from "../fitness-table.ts";
import { scoutFor, searcherFor, searchersShare, throwsFor } from "../players.ts";
import { playTrial } from "../trial.ts";
import { type BattlePlan, battlePlanOf, PLAN_TURN } from "./battle-plan.ts";
import { type DeploymentContext, deploymentContextOf } from "./context.ts";
import { type Layout, Layouts } from "./layouts.ts";
import { opponentsOf } from "./opponents.ts";
import { reasonFor } from "./reasons.ts";

export interface DeployRequest {
  readonly game: Game;
  readonly side: Side;
  readonly seed: number;
  /** Who plays both sides. */
  readonly agent: AgentSpec;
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
  readonly plan: BattlePlan;
  /** With search playing both sides. Only the first has any such games. */
  readonly searched: Score;
}

export interface DeployAdvice {
  /** Best first. Unless figures are pinned, each was shown to beat the default. */
  readonly suggestions: readonly Suggestion[];
  readonly baseline: Score & { readonly searched: Score; readonly plan: BattlePlan };
  /** The agent that gave the second opinion. */
  readonly searcher: string;
  readonly context: DeploymentContext;
  readonly warnings: readonly string[];
}

const SUGGESTIONS = 3;
/** The shares of the budget by which each stage ends. The final has the rest, but for the searching agent's. */
const UNTIL = { scouting: 0.08, approach: 0.36, clash: 0.52, heats: 0.64 };
/** So many of a stage's best are searched further. The scripts' are joined by as many of the formations. */
const SCOUTED = 12;

/** In a race for a place, a fighter starts further back only if that shows in the games. */
const HANDICAP_AN_INCH = 0.015;

/** Layouts are alike if their figures are on average nearer than this many inches: as parents, and as suggestions. */
const PARENT_SPACING = 1.5;
const FINALIST_SPACINGS = [4, 2.5, 1, 0.01];

export async function suggestDeployments(request: DeployRequest, arena: Arena): Promise<DeployAdvice> {
  const { game, side, seed, agent, enemy, state, pins } = request;
  const context = deploymentContextOf(game, side, request);
  const { layouts, finalists } = await finalistsFor(request, context, arena);
  const gameBy = (player: AgentSpec, stage: string) => (deployment: Deployment | undefined, index: number) => ({
    setup: game.setup,
    agents: withSide(
      [
        { ...player, deployment: enemy },
        { ...player, deployment: enemy },
      ],
      side,
      { ...player, deployment },
    ),
    seed: deriveSeed(seed, stage, index),
    side,
    luckThrows: throwsFor(player),
  });
  // In a game that has begun, the agent may no longer have the edge that it would have picked.
  const usual = state && context.usual;
  const keepsAll = pins !== undefined && (pins.posts.length > 0 || pins.edge !== undefined);
  const [heat, final] = [gameBy(agent, "heats"), gameBy(agent, "final")];
  const { baseline, challengers } = await playTrial<Deployment | undefined, PlannedGame>(
    arena,
    { baseline: usual, challengers: finalists, keepsAll },
    { gameFor: (...game) => ({ ...heat(...game), luckThrows: THROWS.quick }), until: UNTIL.heats },
    {
      gameFor: (...game) => ({ ...final(...game), placesUntil: PLAN_TURN }),
      until: 1 - searchersShare(arena, game.setup.warbands),
    },
  );
  const searcher = searcherFor(game.setup.scenario.ruleset);
  const checked = challengers.length > 0 ? [usual, challengers[0].entry] : [];
  const searchedGames = await arena.play(interleavedGames(checked, gameBy(searcher, "searched")), 1);
  const searchedOf = (entry: Deployment | undefined): Score => scoreOf(gamesOf(searchedGames, entry));
  const suggestions = challengers.map(
    ({ entry, played, ...measured }): Suggestion => ({
      layout: entry as Layout,
      ...measured,
      reason: reasonFor(game, side, played, baseline.played),
      plan: battlePlanOf(game, side, played),
      searched: searchedOf(entry),
    }),
  );
  const warnings = [
    ...(layouts.mayBeShutIn ? ["the zone has too little open ground, so some figures may start shut in"] : []),
    ...(finalists.length < SUGGESTIONS ? ["there is no room for three deployments that differ"] : []),
    ...(suggestions.length === 0
      ? ["none was shown to beat the default deployment, so keep to that, or search for longer"]
      : []),
  ];
  const { played, ...score } = baseline;
  const plan = battlePlanOf(game, side, played);
  return {
    suggestions,
    baseline: { ...score, searched: searchedOf(usual), plan },
    searcher: searcher.label,
    context,
    warnings,
  };
}

/** Scripts search widely. The agent goes on from what they found: in many short games, and then in longer ones. */
async function finalistsFor(
  request: DeployRequest,
  context: DeploymentContext,
  arena: Arena,
): Promise<{ layouts: Layouts; finalists: Layout[] }> {
  const { game, side, seed, agent, pins = { posts: [] } } = request;
  const { seats, ruleset } = game.setup.scenario;
  const edges = (pins.edge ? [pins.edge] : context.edges).filter((edge) => {
    const area = context.areaOn(edge);
    return pins.posts.every((pin) => whollyInRegion(area.zone, baseAt(area, pin)));
  });
  const layouts = new Layouts(context, edges, pins.posts);
  // A zone in the middle is the same for every edge, and trying it four times over would use up a short search.
  const formations = layouts.starts("edge" in seats[side].zone ? undefined : context.usual.edge);
  if (formations.length === 0) {
    const message = "the pinned figures leave no room for the rest, on any edge that this side can have";
    throw new InputError([{ message, fix: "pin fewer figures, or move them" }]);
  }
  const random = seededRandom(deriveSeed(seed, "deploy"));
  const within = (inches: number) => (one: Layout, other: Layout) => layouts.distanceBetween(one, other) < inches;
  const areAlike = (one: Layout, other: Layout): boolean =>
    one.edge === other.edge && within(PARENT_SPACING)(one, other);
  function search(player: AgentSpec, horizon: Horizon, starts: readonly Layout[], until: number): Promise<Layout[]> {
    const opponents = opponentsOf(request, player, random);
    return evolve(arena, until, {
      starts,
      random,
      noise: NOISE[horizon],
      keyOf: ({ edge, posts }) => JSON.stringify([edge, posts.toSorted((one, other) => one.figure - other.figure)]),
      mutate: (layout) => layouts.mutate(layout, random),
      areAlike,
      handicapOf: (layout) => HANDICAP_AN_INCH * layouts.lagOf(layout),
      gameFor(deployment, number) {
        const opponent = opponents[number % opponents.length];
        const agents = withSide([opponent, opponent], side, { ...player, deployment });
        const dice = deriveSeed(seed, "search", player.label, horizon, number);
        return {
          setup: game.setup,
          agents,
          seed: dice,
          side,
          fixture: opponents.indexOf(opponent),
          adjudicatedAt: horizon,
        };
      },
    });
  }
  const scout = scoutFor(agent, ruleset);
  const bestOf = (ranking: readonly Layout[]): Layout[] => bestDistinct(ranking, within(FINALIST_SPACINGS[1]), SCOUTED);
  let ranking = await search(scout, "clash", formations, scout === agent ? UNTIL.clash : UNTIL.scouting);
  if (scout !== agent && !arena.isStopped) {
    const unchanged = ranking.filter((layout) => formations.includes(layout));
    const scouted = bestOf(ranking);
    const starts = [...scouted, ...bestDistinct(unchanged, areAlike, SCOUTED)];
    ranking = await search(agent, "approach", starts, UNTIL.approach);
    // What pays only in the fighting is not seen in the approach, so the scripts' best get another chance.
    if (!arena.isStopped) ranking = await search(agent, "clash", [...bestOf(ranking), ...scouted], UNTIL.clash);
  }
  return { layouts, finalists: finalistsAmong(ranking, FINALIST_SPACINGS.map(within), SUGGESTIONS) };
}
