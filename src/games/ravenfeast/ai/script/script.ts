import { bestBy } from "../../../../arrays/ranking.ts";
import { openEdges } from "../../../../rules/edges.ts";
import { likelyBattleground } from "../../../../rules/goals.ts";
import { lyingMarkers } from "../../../../rules/markers.ts";
import { type Decision, NONE } from "../../../../state/game-state.ts";
import type { Side } from "../../../../state/side.ts";
import { centreOf, distanceFromEdge, type Edge } from "../../../../table/table.ts";
import type { RavenfeastAction } from "../../rules/action.ts";
import type { Topic } from "../../rules/kinds.ts";
import type { Scene } from "../../rules/state.ts";
import { deployIn } from "../formations.ts";
import { rankedTargets } from "../menu/firing.ts";
import { rankedCastings } from "../menu/spells.ts";
import { bestStrike } from "../menu/strikes.ts";
import { chooseMove } from "./moves.ts";
import type { Style } from "./styles.ts";
import { smallGroups, winsAtTurnLimit } from "./survival.ts";
import { wallsToDissolve } from "./walls.ts";

/** The edge with the shortest way to the two nearest markers, or to whatever else scores. */
function bestEdge(scene: Scene, side: Side): Edge {
  const { scenario } = scene.battle;
  const markers = lyingMarkers(scene);
  const goals = markers.length > 0 ? markers : [likelyBattleground(scene, side, centreOf(scenario.table))];
  const open = openEdges(scenario, side, scene.state.edges);
  const nearness = (edge: Edge): number => {
    const lengths = goals.map((goal) => distanceFromEdge(scenario.table, edge, goal));
    const [nearest, next = 0] = lengths.sort((a, b) => a - b);
    return -nearest - next;
  };
  return bestBy(open, nearness) ?? open[0];
}

/** Charging gives no bonus, so it pays to move second and answer the enemy, unless there is a race for loot. */
function wantsFirstMove({ state }: Scene): boolean {
  return state.markers.some(({ status }) => status === "carried");
}

type Script = (scene: Scene, decision: Decision, style: Style) => RavenfeastAction | undefined;

const SCRIPTS: Readonly<Record<Topic, Script>> = {
  edge: (scene, { side }) => ({ type: "pick-edge", edge: bestEdge(scene, side) }),
  deploy: (scene, { side }, style) => deployIn(scene, side, style.formation),
  arrive: () => undefined,
  order: (scene) => ({ type: "order", goFirst: wantsFirstMove(scene) }),
  dissolve: (scene, { side }, style) => ({ type: "dissolve", figures: wallsToDissolve(scene, style, side) }),
  move: (scene, { figure }, style) =>
    figure === NONE ? undefined : chooseMove(scene, style, scene.state.figures[figure]),
  groups: (scene, { side }) =>
    winsAtTurnLimit(scene, side) ? { type: "groups", choices: smallGroups(scene, side) } : undefined,
  cast: (scene, { figure }) =>
    rankedCastings(scene, scene.state.figures[figure]).find(({ worth }) => worth > 0)?.action,
  spears: () => undefined,
  shoot: (scene, { figure }) => ({ type: "shoot", target: rankedTargets(scene, scene.state.figures[figure], 1)[0].id }),
  strike: (scene, { figure }) => bestStrike(scene, scene.state.figures[figure]),
};

/** A style's answer to the pending decision; undefined where the default will do. */
export function scriptedAction(scene: Scene, style: Style): RavenfeastAction | undefined {
  const decision = scene.state.pending as Decision<Topic>;
  return SCRIPTS[decision.topic](scene, decision, style);
}
