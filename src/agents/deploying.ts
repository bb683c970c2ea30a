import type { Action, Game } from "../rules/ruleset.ts";
import type { Deployment } from "../state/deployment.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import type { Agent } from "./agent.ts";
import { actionOf, completed, type DeployAction, fitted, postsOf, postsOn } from "./staging.ts";
import { stagingOf, type Tactics } from "./tactics.ts";

/**
 * A deployment's answer to the pending decision, if it has one. The enemy may have taken its edge or some of its ground,
 * so it is turned and bent as far as it must be.
 */
export function answerFrom(deployment: Deployment, game: Game, tactics: Tactics, view: GameState): Action | undefined {
  const { side, topic } = view.pending as Decision;
  const ifLegal = <A extends Action>(action: A): A | undefined => (game.check(view, action) ? undefined : action);
  if (topic === "edge") return ifLegal({ type: "pick-edge", edge: deployment.edge });
  if (topic !== "deploy") return undefined;
  const staging = stagingOf(tactics, game, view, side);
  const posts = postsOn(staging, deployment);
  const exact = ifLegal(actionOf(staging, posts));
  if (exact) return exact;
  const usual = postsOf(staging, tactics.choose(game, view, tactics.styleFor(game, side)) as DeployAction);
  const bent = fitted(staging, completed(staging, posts, usual), posts.length);
  return bent && actionOf(staging, bent);
}

/** An agent that sets up as it is told, and then plays as it likes. */
export function deploying(agent: Agent, deployment: Deployment, game: Game, tactics: Tactics): Agent {
  let told: Action | undefined;
  return {
    decide(view) {
      told = view.turn === 0 ? answerFrom(deployment, game, tactics, view) : undefined;
      return told ?? agent.decide(view);
    },
    explain: () => (told ? undefined : agent.explain?.()),
  };
}
