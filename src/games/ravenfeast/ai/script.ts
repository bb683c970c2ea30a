import { openEdges } from "../../../rules/edges.ts";
import { focusOf } from "../../../rules/goals.ts";
import { lyingMarkers } from "../../../rules/markers.ts";
import { bestBy, rankedBy } from "../../../rules/ranking.ts";
import { type Decision, NONE } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import { centreOf, distanceFromEdge, type Edge } from "../../../table/table.ts";
import type { RavenfeastAction } from "../rules/action.ts";
import { deployIn } from "../rules/formations.ts";
import type { Scene } from "../rules/state.ts";
import { rankedTargets } from "./menu/firing.ts";
import { castings } from "./menu/spells.ts";
import { rankedStrikes } from "./menu/strikes.ts";
import { chooseMove } from "./moving.ts";
import type { Style } from "./styles.ts";
import { losesOnlyByRout, smallGroups } from "./surviving.ts";
import { wallsToDissolve } from "./walling.ts";

/** The edge with the shortest way to the two nearest markers, or to whatever else scores. */
function bestEdge(scene: Scene, side: Side): Edge {
  const { scenario } = scene.battle;
  const markers = lyingMarkers(scene);
  const goals = markers.length > 0 ? markers : [focusOf(scene, side, centreOf(scenario.table))];
  const open = openEdges(scenario, side, scene.state.edges);
  const haul = (edge: Edge): number =>
    rankedBy(
      goals.map((goal) => -distanceFromEdge(scenario.table, edge, goal)),
      Number,
    )
      .slice(0, 2)
      .reduce((sum, length) => sum + length);
  return bestBy(open, haul) ?? open[0];
}

/** Charging gives no bonus, so it pays to move second and answer the enemy, unless there is a race for loot. */
function wantsFirstMove({ state }: Scene): boolean {
  return state.markers.some(({ status }) => status === "carried");
}

/** A style's answer to a decision; undefined where the usual answer will do. */
export function scriptedAction(
  scene: Scene,
  style: Style,
  { side, topic, figure: id }: Decision,
): RavenfeastAction | undefined {
  const figure = id === NONE ? undefined : scene.state.figures[id];
  if (figure) {
    if (topic === "move") return chooseMove(scene, style, figure);
    if (topic === "strike") return rankedStrikes(scene, figure)[0];
    if (topic === "shoot") return { type: "shoot", target: rankedTargets(scene, figure, 1)[0].id };
    return castings(scene, figure).find(({ worth }) => worth > 0)?.action;
  }
  if (topic === "groups")
    return losesOnlyByRout(scene, side) ? { type: "groups", choices: smallGroups(scene, side) } : undefined;
  if (topic === "order") return { type: "order", goFirst: wantsFirstMove(scene) };
  if (topic === "dissolve") return { type: "dissolve", figures: wallsToDissolve(scene, style, side) };
  if (topic === "deploy") return deployIn(scene, side, style.formation);
  return topic === "edge" ? { type: "pick-edge", edge: bestEdge(scene, side) } : undefined;
}
