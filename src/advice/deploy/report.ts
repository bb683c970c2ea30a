// A suggested deployment as a player reads it.

import { baseAt, type DeploymentArea } from "../../agents/deployment-area.ts";
import { type DeployedFigure, drawAdvance, drawDeployment } from "../../drawing/deployment.ts";
import { distinctLetters } from "../../drawing/lettering.ts";
import { makeDeployment } from "../../formats/deployment.ts";
import { bearing } from "../../geometry/angle.ts";
import { distance, meanPoint, type Point } from "../../geometry/point.ts";
import { describeRules, isAsShipped, rulesInPlay } from "../../results/rules-in-play.ts";
import type { Game } from "../../rules/ruleset.ts";
import type { Deployment, Post } from "../../state/deployment.ts";
import { centreOf, distanceFromEdge, type Edge, type Table } from "../../table/table.ts";
import { compass, counted, inches, listed } from "../../text/words.ts";
import { leadOf, leadText, scoreText } from "../arena.ts";
import { clubSheet } from "./club-sheet.ts";
import { deploymentContextOf } from "./context.ts";
import type { DeployAdvice, DeployRequest, Suggestion } from "./search.ts";

export interface DeploymentReport {
  readonly edge: Edge;
  /** Its shape in a few words. */
  readonly summary: string;
  /** Its score beside the default's. */
  readonly verdict: string;
  readonly figures: readonly DeployedFigure[];
  /** The names of those that come on later. */
  readonly late: readonly string[];
  /** The text of its file, of its map's, and of the page to take to the club. */
  readonly text: string;
  readonly map: string;
  readonly sheet: string;
}

/** Figures whose middles are this near belong to one body. */
const BODY_GAP = 3.5;
/** With fewer games than this, a second opinion says nothing. */
const FEWEST_SEARCHED = 10;
const BODY_COUNTS = ["One body", "Two bodies", "Three bodies"];

export function isWithinNoise({ lead }: Suggestion): boolean {
  return lead.low <= 0 && lead.high >= 0;
}

/** Of one of the suggestions, or with no `rank` of the default deployment. */
export function deploymentReportOf(
  request: DeployRequest,
  advice: DeployAdvice,
  rank: number | undefined,
  rules = rulesInPlay({ ...request.game.setup, scenarios: [request.game.setup.scenario] }),
): DeploymentReport {
  const { game, side, enemy } = request;
  const { scenario, warbands } = game.setup;
  const suggestion = rank === undefined ? undefined : advice.suggestions[rank];
  const { layout, reason, plan } = suggestion ?? {
    layout: advice.context.usual,
    reason: "",
    plan: advice.baseline.plan,
  };
  const area = advice.context.areaOn(layout.edge);
  const figures = deployedFigures(game, area, layout.posts);
  const late = warbands[side].figures
    .map(({ name }) => name)
    .filter((name) => !figures.some((one) => one.name === name));
  const summary = summaryOf(area, layout, advice.context.edges.length > 1);
  const verdict = verdictOn(suggestion, advice);
  const name = rank === undefined ? "Default deployment" : `Deployment ${rank + 1}`;
  const { role, edge: given, restArrive } = scenario.seats[side];
  const facing = given === "opposite" ? ` If the enemy leaves you another edge, turn this plan to that one.` : "";
  const notes = [
    `${warbands[side].name} (${role}) against ${warbands[1 - side].name}. Your edge is the ${layout.edge}.${facing}`,
    `${summary} ${verdict}`,
    reason,
    late.length > 0 ? `${listed(late)} come on by your edge in turn ${restArrive}.` : "",
    isAsShipped(rules) ? "" : describeRules(rules),
  ];
  const enemies = enemy && deployedFigures(game, deploymentContextOf(game, enemy.seat).areaOn(enemy.edge), enemy.posts);
  const title = `${scenario.name}: ${name.toLowerCase()}`;
  const edges = side === 0 ? ([layout.edge, enemy?.edge] as const) : ([enemy?.edge, layout.edge] as const);
  const picture = { scenario, roster: game.roster, side, edges, figures, enemies: enemies ?? [] };
  const tapes = new Map(figures.map(({ id, tape }) => [id, tape]));
  const letters = distinctLetters(game.roster);
  return {
    edge: layout.edge,
    summary,
    verdict,
    figures,
    late,
    text: makeDeployment(
      layout,
      { scenario, warband: warbands[side] },
      { name, description: `${summary} ${verdict} ${reason}`.trim() },
    ),
    map: drawDeployment({ title, notes, ...picture }),
    sheet: clubSheet({ title, notes, game, side, plan, letters, tapes, map: drawAdvance(picture, plan.places) }),
  };
}

function verdictOn(suggestion: Suggestion | undefined, { baseline, searcher }: DeployAdvice): string {
  if (!suggestion) return `It scores ${scoreText(baseline)}.`;
  const { lead, searched } = suggestion;
  const meaning = isWithinNoise(suggestion) ? "The difference is within noise." : `It gains ${leadText(lead)}.`;
  const second =
    searched.games < FEWEST_SEARCHED
      ? ""
      : ` In ${counted(searched.games, "game")} by ${searcher}, it gains ${leadText(leadOf(searched, baseline.searched))}.`;
  return `It scores ${scoreText(suggestion)}, and the default deployment ${scoreText(baseline)}. ${meaning}${second}`;
}

function deployedFigures({ roster, setup }: Game, area: DeploymentArea, posts: readonly Post[]): DeployedFigure[] {
  const { table } = setup.scenario;
  const edges = edgesNearest(table, meanPoint(posts));
  return posts
    .toSorted((one, other) => one.figure - other.figure)
    .map((post) => {
      const { id, afoot } = area.deployables[post.figure];
      const { x, y, facing, outer } = baseAt(area, post);
      const { name, troop, base } = roster[id];
      const mount = post.onFoot ? ", on foot" : afoot ? ", mounted" : "";
      const manner = area.hasFacing ? `, facing ${compass(facing)}` : mount;
      const tape =
        edges.map((edge) => `${inches(distanceFromEdge(table, edge, post))} from the ${edge} edge`).join(", ") + manner;
      const onFoot = post.onFoot === true;
      return { id, name, troop, x, y, facing, base: onFoot ? { diameter: 2 * outer } : base, onFoot, tape };
    });
}

/** The two edges to measure from: west or east, and south or north. */
function edgesNearest({ width, depth }: Table, { x, y }: Point): Edge[] {
  return [x <= width / 2 ? "west" : "east", y <= depth / 2 ? "south" : "north"];
}

function summaryOf({ scene }: DeploymentArea, { edge, posts }: Deployment, picksEdge: boolean): string {
  const centre = centreOf(scene.battle.scenario.table);
  const bodies = bodiesOf(posts);
  const [main] = bodies;
  const middle = meanPoint(main);
  const where = distance(middle, centre) < BODY_GAP ? "in the middle" : `to the ${compass(bearing(centre, middle))}`;
  const frontage = 1 + Math.max(...main.flatMap((one) => main.map((other) => distance(one, other))));
  const shape = `${BODY_COUNTS[bodies.length - 1] ?? "Small groups"}, ${bodies.length > 1 ? "the largest " : ""}${Math.round(frontage)}" across, ${where}`;
  const afoot = posts.filter(({ onFoot }) => onFoot).length;
  const riders = afoot === 0 ? "" : `, with ${afoot === 1 ? "a rider" : `${afoot} riders`} on foot`;
  return `${picksEdge ? `Take the ${edge} edge. ` : ""}${shape}${riders}.`;
}

/** The largest first. */
function bodiesOf(posts: readonly Post[]): Post[][] {
  let bodies: Post[][] = [];
  for (const post of posts) {
    const near = bodies.filter((body) => body.some((other) => distance(post, other) <= BODY_GAP));
    bodies = [...bodies.filter((body) => !near.includes(body)), [...near.flat(), post]];
  }
  return bodies.sort((one, other) => other.length - one.length);
}
