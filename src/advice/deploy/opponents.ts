import type { AgentSpec } from "../../agents/spec.ts";
import { parseAgent } from "../../formats/agent-spec.ts";
import { tacticsOf } from "../../games/index.ts";
import type { Game } from "../../rules/ruleset.ts";
import type { Deployment } from "../../state/deployment.ts";
import { pick, type Random } from "../../state/random.ts";
import { enemyOf, type Side } from "../../state/side.ts";
import { deploymentContextOf } from "./context.ts";
import { Layouts } from "./layouts.ts";

/**
 * Every other one is the agent as it is. The rest vary its deployment, unless that is known, and the style of a script,
 * so that the search does not lean on one habit.
 */
export function opponentsOf(
  { game, side, enemy }: { readonly game: Game; readonly side: Side; readonly enemy?: Deployment },
  agent: AgentSpec,
  random: Random,
): AgentSpec[] {
  const { ruleset } = game.setup.scenario;
  const usual = { ...agent, deployment: enemy };
  const context = deploymentContextOf(game, enemyOf(side));
  const deployments = enemy ? [enemy] : new Layouts(context, context.edges, []).starts();
  const styles = tacticsOf(ruleset).portfolio.map((style) => parseAgent(`scripted:style=${style}`, ruleset));
  const others = Array.from({ length: 4 * styles.length }, (_, index) => ({
    ...(index % 2 === 0 || agent.name !== "scripted" ? agent : styles[index % styles.length]),
    deployment: pick(random, deployments),
  }));
  return others.flatMap((other) => [usual, other]);
}
