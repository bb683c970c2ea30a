import type { Action, Game } from "../rules/ruleset.ts";
import type { Deployment } from "../state/deployment.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import type { Agent } from "./agent.ts";
import {
  type DeployAction,
  deployActionOf,
  filledFrom,
  nearestLegal,
  postsOf,
  turnedToOwnEdge,
} from "./deployment-area.ts";
import { deploymentAreaFor, type Tactics } from "./tactics.ts";

/**
 * A deployment's answer to the pending decision, if it has one. The enemy may have taken its edge or some of its ground,
 * so it is turned, and its figures are shifted, as far as they must be.
 */
export function deploymentAction(
  deployment: Deployment,
  game: Game,
  tactics: Tactics,
  view: GameState,
): Action | undefined {
  const { side, topic } = view.pending as Decision;
  const ifLegal = <A extends Action>(action: A): A | undefined => (game.check(view, action) ? undefined : action);
  if (topic === "edge") return ifLegal({ type: "pick-edge", edge: deployment.edge });
  if (topic !== "deploy") return undefined;
  const area = deploymentAreaFor(tactics, game, view, side);
  const posts = turnedToOwnEdge(area, deployment);
  const exact = ifLegal(deployActionOf(area, posts));
  if (exact) return exact;
  const scripted = postsOf(area, tactics.choose(game, view, tactics.styleFor(game, side)) as DeployAction);
  const shifted = nearestLegal(area, filledFrom(area, posts, scripted), posts.length);
  return shifted && deployActionOf(area, shifted);
}

/** An agent that sets up as it is told, and then plays as it likes. */
export function withDeployment(agent: Agent, deployment: Deployment, game: Game, tactics: Tactics): Agent {
  let given: Action | undefined;
  return {
    decide(view) {
      given = view.turn === 0 ? deploymentAction(deployment, game, tactics, view) : undefined;
      return given ?? agent.decide(view);
    },
    explain: () => (given ? undefined : agent.explain?.()),
  };
}
