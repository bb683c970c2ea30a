import { edgeMenu } from "../../../../rules/edges.ts";
import { idsOf } from "../../../../rules/figures.ts";
import type { Candidate } from "../../../../rules/ruleset.ts";
import { type Decision, NONE } from "../../../../state/game-state.ts";
import type { RavenfeastAction } from "../../rules/action.ts";
import { deployIn, FORMATIONS } from "../../rules/formations.ts";
import type { Scene } from "../../rules/state.ts";
import { wallsOf } from "../../rules/wall-forming.ts";
import { rankedTargets } from "./firing.ts";
import { moveMenu } from "./move-menu.ts";
import { castings } from "./spells.ts";
import { rankedStrikes } from "./strikes.ts";

type Menu = Candidate<RavenfeastAction>[];

const MOST_TARGETS = 6;

function dissolvings(scene: Scene, { side }: Decision): Menu {
  const walls = idsOf(wallsOf(scene, side));
  const choices = [[], ...walls.map((wall) => [wall]), ...(walls.length > 1 ? [walls] : [])];
  return choices.map((figures) => ({
    action: { type: "dissolve", figures },
    intent: figures.length === 0 ? "keep-walls" : "dissolve-wall",
  }));
}

/** The candidates for the pending decision. A minor one has only its `usual` answer. */
export function menu(scene: Scene, usual: RavenfeastAction): Menu {
  const { state } = scene;
  const decision = state.pending as Decision;
  const { side, topic } = decision;
  const figure = state.figures[decision.figure];
  const only: Menu = [{ action: usual, intent: usual.type }];
  switch (topic) {
    case "edge":
      return edgeMenu(scene, side);
    case "deploy":
      return FORMATIONS.map((formation) => ({ action: deployIn(scene, side, formation), intent: formation }));
    case "order":
      return [true, false].map((goFirst) => ({
        action: { type: "order", goFirst },
        intent: goFirst ? "go-first" : "go-second",
      }));
    case "dissolve":
      return dissolvings(scene, decision);
    case "move":
      return decision.figure === NONE ? only : moveMenu(scene, figure);
    case "cast":
      return [
        ...castings(scene, figure)
          .slice(0, MOST_TARGETS)
          .map(({ action, intent }) => ({ action, intent })),
        ...only,
      ];
    case "shoot":
      return rankedTargets(scene, figure, MOST_TARGETS).map(({ id }) => ({
        action: { type: "shoot", target: id },
        intent: "shoot",
      }));
    case "strike":
      return rankedStrikes(scene, figure).map((action) => ({ action, intent: "strike" }));
    default:
      return only;
  }
}
