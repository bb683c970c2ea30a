import { headingOf } from "../geometry/angle.ts";
import { between, offset, type Point } from "../geometry/point.ts";
import type { Decision } from "../state/game-state.ts";
import type { Scenario } from "../state/scenario.ts";
import { type Both, enemyOf, forBoth, type Side, withSide } from "../state/side.ts";
import { distanceFromEdge, EDGES, type Edge, facingFrom, isOnTable, oppositeEdge } from "../table/table.ts";
import type { CommonDraft, CommonFigure, CommonScene } from "./common.ts";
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
  const claimed = other.edge === "choice" || "edge" in other.zone;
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

/** Whether a path's last leg takes a figure over its side's own edge. */
export function exitsByOwnEdge({ battle, state }: CommonScene, figure: CommonFigure, path: readonly Point[]): boolean {
  const own = state.edges[figure.side];
  if (own === null || path.length === 0) return false;
  const { table } = battle.ground;
  const from = path.length > 1 ? path[path.length - 2] : figure.base;
  const to = path[path.length - 1];
  const before = distanceFromEdge(table, own, from);
  const after = distanceFromEdge(table, own, to);
  return after < 0 && before >= 0 && isOnTable(table, between(from, to, before / (before - after)), -1e-9);
}

/** The point straight across from a figure, `inside` its side's own edge; negative for beyond it. */
export function homeOf({ battle, state }: CommonScene, figure: CommonFigure, inside: number): Point {
  const own = state.edges[figure.side] ?? "south";
  const outward = headingOf(facingFrom(own) + 180);
  return offset(figure.base, outward, distanceFromEdge(battle.ground.table, own, figure.base) - inside);
}
