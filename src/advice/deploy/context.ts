import { makerFor } from "../../agents/catalogue.ts";
import { type DeployAction, type DeploymentArea, edgeOf, postsOf } from "../../agents/deployment-area.ts";
import type { AgentSpec } from "../../agents/spec.ts";
import { deploymentAreaFor } from "../../agents/tactics.ts";
import { deploymentAction } from "../../agents/with-deployment.ts";
import { moduleOf, tacticsOf } from "../../games/index.ts";
import { InputError } from "../../parsing/problem.ts";
import type { CommonState } from "../../rules/common.ts";
import type { PickEdge } from "../../rules/edges.ts";
import type { Action, Game } from "../../rules/ruleset.ts";
import type { Deployment } from "../../state/deployment.ts";
import type { Decision, GameState } from "../../state/game-state.ts";
import { rollDice, seededRandom } from "../../state/random.ts";
import { type Side, withSide } from "../../state/side.ts";
import type { Edge } from "../../table/table.ts";

/** What a side finds when its turn comes to deploy. */
export interface DeploymentContext {
  /** The edges that it may pick, or the one that it is given. */
  readonly edges: readonly Edge[];
  /** What its agent would do. */
  readonly usual: Deployment;
  /** With the enemy on the table, if he deploys first. */
  areaOn(edge: Edge): DeploymentArea;
  /** What the script would do on an edge. */
  usualOn(edge: Edge): Deployment;
}

/** Plays the setting up as far as a side's deployment. `enemy` decides for the other side, or else the agent or the script. */
export function deploymentContextOf(
  game: Game,
  side: Side,
  { enemy, state: from = game.start(), agent }: { enemy?: Deployment; state?: GameState; agent?: AgentSpec } = {},
): DeploymentContext {
  const tactics = tacticsOf(game.setup.scenario.ruleset);
  if (!tactics.deploymentArea)
    throw new InputError([{ message: "this game has no deployments to plan", fix: "choose another" }]);
  const script = (view: GameState): ReturnType<typeof tactics.choose> =>
    tactics.choose(game, view, tactics.styleFor(game, (view.pending as Decision).side));
  const dice = seededRandom(0);
  function decide(view: GameState): Action {
    if (!agent || agent.module) return script(view);
    const context = { game, side: (view.pending as Decision).side, random: seededRandom(0), now: () => 0 };
    // Built-in agents answer at once.
    return makerFor(moduleOf(game.setup.scenario.ruleset), agent)(context).decide(view) as Action;
  }
  let state = from;
  let open: Edge[] | undefined;
  for (let { pending } = state; pending.kind !== "over"; { pending } = state) {
    if (pending.kind === "roll") {
      state = game.roll(state, rollDice(dice, pending.dice));
      continue;
    }
    if (pending.side === side && pending.topic === "deploy") break;
    if (pending.side === side && pending.topic === "edge")
      open = game.candidates(state).map(({ action }) => (action as PickEdge).edge);
    const view = game.view(state, pending.side);
    const told = pending.side === side || !enemy ? undefined : deploymentAction(enemy, game, tactics, view);
    state = game.apply(state, told ?? decide(view));
  }
  const view = game.view(state, side) as CommonState;
  const viewOn = (edge: Edge): CommonState => ({ ...view, edges: withSide(view.edges, side, edge) });
  const areaOn = (edge: Edge): DeploymentArea => deploymentAreaFor(tactics, game, viewOn(edge), side);
  const usualOn = (edge: Edge, choose = script): Deployment => ({
    seat: side,
    edge,
    posts: postsOf(areaOn(edge), choose(viewOn(edge)) as DeployAction),
  });
  const edge = edgeOf(deploymentAreaFor(tactics, game, view, side));
  return { edges: open ?? [edge], usual: usualOn(edge, decide), areaOn, usualOn: (each) => usualOn(each) };
}
