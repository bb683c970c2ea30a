import { bestBy } from "../../../arrays/ranking.ts";
import { headingOf } from "../../../geometry/angle.ts";
import { distance, meanPoint, offset } from "../../../geometry/point.ts";
import { openEdges } from "../../../rules/edges.ts";
import { figuresOf } from "../../../rules/figures.ts";
import { likelyBattleground } from "../../../rules/goals.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { routeBetween } from "../../../table/route-map.ts";
import { centreOf, distanceFromEdge, type Edge, facingFrom } from "../../../table/table.ts";
import type { FeudalAction } from "../rules/action.ts";
import { sumOf } from "../rules/dice.ts";
import { deployIn } from "../rules/formations.ts";
import { isNear, modelsOf } from "../rules/models.ts";
import { leaderOf } from "../rules/pluck.ts";
import type { Model, Scene } from "../rules/state.ts";
import { chooseBlows, chooseWeapon } from "./estimates.ts";
import { rankedShots } from "./menu/firing.ts";
import { chooseDash, chooseMove } from "./moving.ts";
import { callHeroics, spendPower } from "./spending.ts";
import type { Style } from "./styles.ts";
import { type ByTopic, forPending } from "./topics.ts";

/** The first to pick takes the edge nearest to what it is after; the second, the one with the clearest way to the enemy. */
function bestEdge(scene: Scene, side: Side): Edge {
  const { scenario, mobility, members } = scene.battle;
  const { table } = scenario;
  const open = openEdges(scenario, side, scene.state.edges);
  const enemies = figuresOf(scene, enemyOf(side));
  const focus = likelyBattleground(scene, side, centreOf(table));
  const detour = (edge: Edge): number => {
    const start = offset(
      centreOf(table),
      headingOf(facingFrom(edge)),
      2 - distanceFromEdge(table, edge, centreOf(table)),
    );
    const extra = ({ base }: Model): number =>
      (routeBetween(mobility[members[side][0]].planner, start, base)?.cost ?? 1e3) - distance(start, base);
    return sumOf(enemies.map(extra));
  };
  return (
    bestBy(open, (edge) => (enemies.length > 0 ? -detour(edge) : -distanceFromEdge(table, edge, focus))) ?? open[0]
  );
}

/** The building that is nearest the abductors' own edge, which the rescuers cannot come from. */
function hidingPlace({ battle, state }: Scene, side: Side): number {
  const { buildings, table } = battle.ground;
  const edge = state.edges[side] ?? "south";
  return (
    bestBy(battle.hideouts, (index) => -distanceFromEdge(table, edge, meanPoint(buildings.all[index].polygon))) ?? 0
  );
}

function answer(yes: boolean): FeudalAction {
  return { type: "answer", yes };
}

function shootOrDash(scene: Scene, model: Model): FeudalAction {
  const [shot] = rankedShots(scene, model, 1);
  if (shot && shot.worth > 0) return shot.action;
  return { type: model.profile.effects.dashes ? "dash" : "hold", figure: model.id };
}

/** The enemy's leader tests for the whole warband, so he is the one to curse. */
function chooseCurse(scene: Scene, envoy: Model): FeudalAction | undefined {
  const leader = leaderOf(scene, enemyOf(envoy.side));
  const blessed = leaderOf(scene, envoy.side)?.heartened !== "no";
  return leader && blessed && isNear(envoy, leader, scene.battle.data.values.curseReach)
    ? { type: "preach", target: leader.id }
    : undefined;
}

const byDefault = (): undefined => undefined;

const SCRIPT: ByTopic<Style, FeudalAction | undefined> = {
  edge: ({ scene, side }) => ({ type: "pick-edge", edge: bestEdge(scene, side) }),
  deploy: ({ scene, side }) =>
    deployIn(scene, side, "edge" in scene.battle.scenario.seats[side].zone ? "line" : "ring"),
  hide: ({ scene, side }) => ({ type: "hide", building: hidingPlace(scene, side) }),
  arrive: byDefault,
  heroic: ({ scene, task }) => callHeroics(scene, task),
  move: ({ scene, model }, style) => chooseMove(scene, style, model),
  "counter-charge": () => answer(true),
  preach: ({ scene, model }) => chooseCurse(scene, model),
  shoot: ({ scene, model }) => shootOrDash(scene, model),
  dash: ({ scene, model }, style) => chooseDash(scene, style, model),
  fights: byDefault,
  weapon: ({ scene, model }) => chooseWeapon(scene, model),
  blows: ({ scene, task }) => chooseBlows(scene, task),
  push: byDefault,
  fall: byDefault,
  reroll: byDefault,
  power: ({ scene, model, task }) => spendPower(scene, model, task),
  faith: byDefault,
  flee: byDefault,
  yield: ({ model }) =>
    answer(model.wounds + model.faith === 1 && model.foes.length >= 3 && model.profile.rank !== "lord"),
  // A guard who is still fighting gives his prisoner a chance to escape.
  ransom: ({ scene, model }) => answer(modelsOf(scene, model.foes).some(({ foes }) => foes.length === 1)),
  escape: byDefault,
};

/** A style's answer to the pending decision; undefined where the rules' default will do. */
export function scriptedAction(scene: Scene, style: Style): FeudalAction | undefined {
  return forPending(SCRIPT, scene, style);
}
