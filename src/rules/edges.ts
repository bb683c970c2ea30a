import { headingOf } from "../geometry/angle.ts";
import { between, offset, type Point } from "../geometry/point.ts";
import type { Decision } from "../state/game-state.ts";
import type { Scenario } from "../state/scenario.ts";
import { type Both, enemyOf, forBoth, type Side, withSide } from "../state/side.ts";
import { hasPart } from "../table/area.ts";
import { distanceFromEdge, EDGES, type Edge, facingFrom, isOnTable, oppositeEdge } from "../table/table.ts";
import type { CommonDraft, CommonFigure, CommonScene, Exit } from "./common.ts";
import { decision } from "./procedure.ts";
import type { Breach, Candidate } from "./ruleset.ts";

export interface PickEdge {
  readonly type: "pick-edge";
  readonly edge: Edge;
}

/** The edges that a scenario gives its sides before anyone has picked. */
export function givenEdges({ seats }: Scenario): Both<Edge | null> {
  return forBoth((side) => EDGES.find((edge) => edge === seats[side].edge) ?? null);
}

/** The edges that a side may take as its own, given those settled so far. */
export function openEdges(scenario: Scenario, side: Side, edges: Both<Edge | null>): Edge[] {
  const { edge } = scenario.seats[side];
  const theirs = edges[enemyOf(side)];
  if (edge === "opposite") return theirs === null ? [...EDGES] : [oppositeEdge(theirs)];
  if (edge !== "choice") return [edge];
  // A side that is given an edge, but deploys elsewhere, takes only its facing from it.
  const other = scenario.seats[enemyOf(side)];
  const claimed = other.edge === "choice" || hasPart(other.zone, (part) => "edge" in part);
  return EDGES.filter((open) => !claimed || open !== theirs);
}

export function edgeMenu({ battle, state }: CommonScene, side: Side): Candidate<PickEdge>[] {
  return openEdges(battle.scenario, side, state.edges).map((edge) => ({
    action: { type: "pick-edge", edge },
    intent: edge,
  }));
}

function takeEdge(draft: CommonDraft, side: Side, edge: Edge): void {
  draft.state.edges = withSide(draft.state.edges, side, edge);
  draft.emit?.({ type: "edge", side, edge });
}

/** The procedure by which a side comes by its edge, in any game. */
export const pickEdgeStep = {
  answers: ["pick-edge"] as const,
  begin(draft: CommonDraft, { side }: { side: Side }): Decision<"edge"> | undefined {
    if (draft.state.edges[side] !== null) return undefined;
    const open = openEdges(draft.battle.scenario, side, draft.state.edges);
    if (open.length > 1) return decision(side, "edge");
    takeEdge(draft, side, open[0]);
    return undefined;
  },
  defaultAction: (scene: CommonScene, { side }: { side: Side }): PickEdge => edgeMenu(scene, side)[0].action,
  check({ battle, state }: CommonScene, { side }: { side: Side }, action: PickEdge): Breach | undefined {
    const open = openEdges(battle.scenario, side, state.edges);
    return open.includes(action.edge) ? undefined : { rule: "deploy.edge", message: `pick one of: ${open.join(", ")}` };
  },
  decided: (draft: CommonDraft, { side }: { side: Side }, action: PickEdge): void => takeEdge(draft, side, action.edge),
};

function crossesEdge(
  { battle }: CommonScene,
  figure: CommonFigure,
  path: readonly Point[],
  edge: Edge | null,
): boolean {
  if (edge === null || path.length === 0) return false;
  const { table } = battle.ground;
  const from = path.length > 1 ? path[path.length - 2] : figure.base;
  const to = path[path.length - 1];
  const before = distanceFromEdge(table, edge, from);
  const after = distanceFromEdge(table, edge, to);
  return after < 0 && before >= 0 && isOnTable(table, between(from, to, before / (before - after)), -1e-9);
}

/** Whether a path's last leg takes a figure over its side's own edge. */
export function exitsByOwnEdge(scene: CommonScene, figure: CommonFigure, path: readonly Point[]): boolean {
  return crossesEdge(scene, figure, path, scene.state.edges[figure.side]);
}

export function exitsOf({ scoring }: Scenario): Both<Exit[]> | undefined {
  const exits = scoring.filter((term) => term.for === "leaving");
  return exits.length > 0 ? forBoth((side) => exits.filter((exit) => (exit.side ?? side) === side)) : undefined;
}

export function edgeOfExit({ state }: CommonScene, side: Side, { edge }: Exit): Edge {
  const own = state.edges[side] ?? "south";
  return edge === "own" ? own : edge === "opposite" ? oppositeEdge(own) : edge;
}

/** The term by which a path's last leg scores for leaving the table, if it does. */
export function exitBy(scene: CommonScene, figure: CommonFigure, path: readonly Point[]): Exit | undefined {
  return scene.battle.exits?.[figure.side].find((exit) =>
    crossesEdge(scene, figure, path, edgeOfExit(scene, figure.side, exit)),
  );
}

/** The point straight across from a figure, `inside` an edge; negative for beyond it. */
export function abreastOf({ battle }: CommonScene, figure: CommonFigure, edge: Edge, inside: number): Point {
  const outward = headingOf(facingFrom(edge) + 180);
  return offset(figure.base, outward, distanceFromEdge(battle.ground.table, edge, figure.base) - inside);
}

export function homeOf(scene: CommonScene, figure: CommonFigure, inside: number): Point {
  return abreastOf(scene, figure, scene.state.edges[figure.side] ?? "south", inside);
}
