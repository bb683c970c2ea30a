import { edgeMenu } from "../../../../rules/edges.ts";
import { idsOf } from "../../../../rules/figures.ts";
import type { Candidate } from "../../../../rules/ruleset.ts";
import { type Decision, NONE } from "../../../../state/game-state.ts";
import type { RavenfeastAction } from "../../rules/action.ts";
import type { Topic } from "../../rules/kinds.ts";
import type { Scene } from "../../rules/state.ts";
import { wallsOf } from "../../rules/wall-forming.ts";
import { deployIn, FORMATIONS } from "../formations.ts";
import { rankedTargets } from "./firing.ts";
import { moveMenu } from "./move-menu.ts";
import { rankedCastings } from "./spells.ts";
import { rankedStrikes } from "./strikes.ts";

type Menu = Candidate<RavenfeastAction>[];

const MOST_TARGETS = 6;

function dissolveMenu(scene: Scene, { side }: Decision): Menu {
  const walls = idsOf(wallsOf(scene, side));
  const choices = [[], ...walls.map((wall) => [wall]), ...(walls.length > 1 ? [walls] : [])];
  return choices.map((figures) => ({
    action: { type: "dissolve", figures },
    intent: figures.length === 0 ? "keep-walls" : "dissolve-wall",
  }));
}

function only(action: RavenfeastAction): Menu {
  return [{ action, intent: action.type }];
}

const MENUS: Readonly<Record<Topic, (scene: Scene, decision: Decision, usual: RavenfeastAction) => Menu>> = {
  edge: (scene, { side }) => edgeMenu(scene, side),
  deploy: (scene, { side }) =>
    FORMATIONS.map((formation) => ({ action: deployIn(scene, side, formation), intent: formation })),
  arrive: (_scene, _decision, usual) => only(usual),
  order: () => [
    { action: { type: "order", goFirst: true }, intent: "go-first" },
    { action: { type: "order", goFirst: false }, intent: "go-second" },
  ],
  dissolve: dissolveMenu,
  move: (scene, { figure }, usual) => (figure === NONE ? only(usual) : moveMenu(scene, scene.state.figures[figure])),
  groups: (_scene, _decision, usual) => only(usual),
  cast: (scene, { figure }, usual) => [
    ...rankedCastings(scene, scene.state.figures[figure])
      .slice(0, MOST_TARGETS)
      .map(({ action, intent }) => ({ action, intent })),
    ...only(usual),
  ],
  spears: (_scene, _decision, usual) => only(usual),
  shoot: (scene, { figure }) =>
    rankedTargets(scene, scene.state.figures[figure], MOST_TARGETS).map(({ id }) => ({
      action: { type: "shoot", target: id },
      intent: "shoot",
    })),
  strike: (scene, { figure }) =>
    rankedStrikes(scene, scene.state.figures[figure]).map((action) => ({ action, intent: "strike" })),
};

/** The candidates for the pending decision. A minor one has only its `usual` answer. */
export function menu(scene: Scene, usual: RavenfeastAction): Menu {
  const decision = scene.state.pending as Decision<Topic>;
  return MENUS[decision.topic](scene, decision, usual);
}
