// Suggested deployments and deployment files, for a person who is about to set up.

import type { Arena } from "../advice/arena.ts";
import { checkDeployment } from "../advice/deploy/checking.ts";
import { type DeploymentReport, deploymentReportOf } from "../advice/deploy/report.ts";
import { suggestDeployments } from "../advice/deploy/search.ts";
import { defaultAgentFor } from "../advice/players.ts";
import { type DeployAction, edgeOf, postsOf } from "../agents/deployment-area.ts";
import { deploymentAreaFor } from "../agents/tactics.ts";
import { parseAgent } from "../formats/agent-spec.ts";
import { parseDeployment } from "../formats/deployment.ts";
import type { Source } from "../parsing/source.ts";
import type { Deployment } from "../state/deployment.ts";
import type { Decision } from "../state/game-state.ts";
import { enemyOf, type Side } from "../state/side.ts";
import type { GameHistory } from "./game-history.ts";
import { tacticsFor } from "./game-parts.ts";

/** A deployment that is laid out for him, to use or change. */
export interface NamedDeployment {
  readonly name: string;
  readonly deployment: Deployment;
}

export interface SuggestedDeployment
  extends NamedDeployment,
    Pick<DeploymentReport, "summary" | "text" | "map" | "sheet"> {
  readonly reason: string;
  /** How it did, in words that need no statistics. */
  readonly verdict: string;
}

/**
 * The plans that were shown to beat the default deployment, the best first, for the side whose go it is. What the enemy
 * has already put on the table is taken into account.
 */
export async function suggestFor(history: GameHistory, arena: Arena): Promise<SuggestedDeployment[]> {
  const { game, state, seed } = history;
  const { side } = state.pending as Decision;
  const agent = parseAgent(defaultAgentFor(game.setup.warbands), game.setup.scenario.ruleset);
  const request = { game, side, seed, agent, state: game.view(state, side), enemy: madeBy(history, enemyOf(side)) };
  const found = await suggestDeployments(request, arena);
  return found.suggestions.map(({ layout, reason, score }, rank) => ({
    name: `Suggestion ${rank + 1}`,
    deployment: layout,
    reason,
    ...deploymentReportOf(request, found, rank),
    verdict: `It won about ${Math.round(100 * score)} games in 100, and the usual layout ${Math.round(100 * found.baseline.score)}.`,
  }));
}

export function deploymentIn(source: Source, { game, state }: GameHistory): NamedDeployment {
  const { side } = state.pending as Decision;
  const typed = parseDeployment(source, { scenario: game.setup.scenario, warband: game.setup.warbands[side] });
  return { name: typed.name, deployment: checkDeployment(typed, game, side) };
}

function madeBy(history: GameHistory, side: Side): Deployment | undefined {
  const { game, steps } = history;
  for (const [index, step] of steps.entries()) {
    if (!("action" in step) || step.side !== side || step.action.type !== "deploy") continue;
    const area = deploymentAreaFor(tacticsFor(game), game, history.stateAt(index), side);
    return { seat: side, edge: edgeOf(area), posts: postsOf(area, step.action as DeployAction) };
  }
  return undefined;
}
