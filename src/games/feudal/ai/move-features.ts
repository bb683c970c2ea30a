import type { MoveFeatureSource, MoveOutcome } from "../../../agents/network/move-policy/move-feature-source.ts";
import { type Base, placed } from "../../../geometry/base.ts";
import { distance } from "../../../geometry/point.ts";
import { forBoth } from "../../../state/side.ts";
import type { FeudalAction } from "../rules/action.ts";
import { copyModel } from "../rules/copy.ts";
import { foesAt } from "../rules/engagement.ts";
import { paceOf } from "../rules/move-rules.ts";
import { canMove } from "../rules/movement.ts";
import { lossesToSpare } from "../rules/pluck.ts";
import type { Model, Scene } from "../rules/state.ts";
import { combatStatsOf } from "./combat-stats.ts";
import { exchangeWith } from "./estimates.ts";
import { rankedShots } from "./menu/firing.ts";

export const INTENTS = [
  ...[
    "hold",
    "charge",
    "engage",
    "support",
    "advance",
    "go-round",
    "line-up-charge",
    "stand-off",
    "flank",
    "fall-back",
  ],
  ...["line-of-fire", "take-height", "stand-up", "remount"],
  ...["take-objective", "go-for-loot", "search", "carry-off", "follow-guards"],
];

export function moveFeatureSourceOf(scene: Scene): MoveFeatureSource<Model, FeudalAction> {
  const routRisk = forBoth((side) => 2 / (2 + Math.max(lossesToSpare(scene, side), 0)));
  return {
    scene,
    combatStatsOf: (model) => combatStatsOf(scene, model),
    routRiskOf: ({ side }) => routRisk[side],
    mayMove: (model) => canMove(scene, model),
    outcomeOf: (model, action) => outcomeOf(scene, model, action),
  };
}

function outcomeOf(scene: Scene, model: Model, action: FeudalAction): MoveOutcome {
  const move = action.type === "move" && action.figure === model.id ? action : undefined;
  const end = move?.path.at(-1);
  const base = end ? placed(model.base, end, 0) : model.base;
  const foes = move ? foesAt(scene, model, base, move.engage ?? []) : model.foes;
  let [dealt, taken] = [0, 0];
  for (const id of foes) {
    const exchange = exchangeWith(scene, model, scene.state.figures[id], move?.charge === id ? 1 : 0);
    dealt += exchange.dealt / foes.length;
    taken += exchange.taken;
  }
  return { base, foes, dealt, taken, figuresMoved: 1, shot: foes.length === 0 ? shotFrom(scene, model, base) : 0 };
}

function shotFrom(scene: Scene, model: Model, base: Base): number {
  if (model.profile.missiles.length === 0) return 0;
  const there = copyModel(model);
  there.base = base;
  there.walked ||= base !== model.base;
  there.spent += distance(model.base, base) / paceOf(scene, model);
  return Math.max(rankedShots(scene, there, 1)[0]?.worth ?? 0, 0);
}
