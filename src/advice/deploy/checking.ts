import { baseAt, type DeploymentArea } from "../../agents/deployment-area.ts";
import { deploymentAreaFor } from "../../agents/tactics.ts";
import { rankedBy } from "../../arrays/ranking.ts";
import type { TypedDeployment } from "../../formats/deployment.ts";
import { tacticsOf } from "../../games/index.ts";
import type { Base } from "../../geometry/base.ts";
import { overlaps } from "../../geometry/gap.ts";
import { breachText, InputError, type Problem } from "../../parsing/problem.ts";
import { givenEdges, openEdges } from "../../rules/edges.ts";
import { breachBy } from "../../rules/figures.ts";
import type { Breach, Game } from "../../rules/ruleset.ts";
import { standingBreach } from "../../rules/standing.ts";
import type { Deployment, Post } from "../../state/deployment.ts";
import type { Side } from "../../state/side.ts";
import { whollyInRegion } from "../../table/area.ts";
import { deploymentContextOf } from "./context.ts";

/** Throws `InputError` unless a typed deployment is legal. Where it names no edge, its figures show which is meant. */
export function checkDeployment(typed: TypedDeployment, game: Game, seat: Side): Deployment {
  const { file, posts } = typed;
  const { scenario } = game.setup;
  const { role } = scenario.seats[seat];
  if (typed.seat !== undefined && typed.seat !== seat) {
    const message = `it is for the seat "${scenario.seats[typed.seat].role}", but its warband has "${role}"`;
    throw new InputError([{ file, message, fix: "check which side it is for" }]);
  }
  const possible = openEdges(scenario, seat, givenEdges(scenario));
  if (typed.edge !== undefined && !possible.includes(typed.edge)) {
    const message = `the seat "${role}" cannot have the ${typed.edge} edge`;
    throw new InputError([{ file, message, fix: `use ${possible.join(" or ")}` }]);
  }
  const context = deploymentContextOf(game, seat);
  const edges = typed.edge ? [typed.edge] : [context.usual.edge, ...possible];
  const attempts = edges.map((edge) => ({
    edge,
    problems: problemsOn(withoutEnemy(game, context.areaOn(edge)), typed),
  }));
  const [{ edge, problems }] = rankedBy(attempts, ({ problems }) => -problems.length);
  if (problems.length > 0) throw new InputError(problems);
  return { seat, edge, posts };
}

/** Where the enemy stands differs from game to game. Figures make way for him then. */
function withoutEnemy(game: Game, { scene, side }: DeploymentArea): DeploymentArea {
  const { state, battle } = scene;
  const figures = state.figures.map((figure) =>
    battle.roster[figure.id].extra === undefined ? { ...figure, presence: "reserve" as const } : figure,
  );
  return deploymentAreaFor(tacticsOf(battle.scenario.ruleset), game, { ...state, figures }, side);
}

function problemsOn(area: DeploymentArea, { file, posts, lines }: TypedDeployment): Problem[] {
  const taken: Base[] = [];
  const problems = posts.flatMap((post, index): Problem[] => {
    const breach = breachAt(area, post, taken);
    taken.push(baseAt(area, post));
    return breach ? [{ file, line: lines[index], message: breachText(breach) }] : [];
  });
  if (posts.length <= area.count) return problems;
  const message = `${posts.length} figures are placed, but only ${area.count} start on the table`;
  return [...problems, { file, message, fix: "leave out those that come on later" }];
}

function breachAt(area: DeploymentArea, post: Post, taken: readonly Base[]): Breach | undefined {
  const { scene, zone, deployables, canPlace } = area;
  const { id, afoot } = deployables[post.figure];
  const [figure, base] = [scene.state.figures[id], baseAt(area, post)];
  if (post.onFoot && !afoot) return breachBy(scene, figure, "deploy.zone", "has no mount that he could leave behind");
  if (!whollyInRegion(zone, base))
    return breachBy(scene, figure, "deploy.zone", "must stand wholly in its side's zone");
  if (taken.some((other) => overlaps(base, other)))
    return breachBy(scene, figure, "move.through", "would stand on a friend");
  if (canPlace(id, base, taken)) return undefined;
  return standingBreach(scene, figure, base) ?? breachBy(scene, figure, "deploy.zone", "must start outdoors");
}
