import { placed } from "../../geometry/base.ts";
import { distance } from "../../geometry/point.ts";
import type { FeudalAction } from "../../rules/feudal/action.ts";
import { foesAt } from "../../rules/feudal/engagement.ts";
import { paceOf } from "../../rules/feudal/move-rules.ts";
import { canMove } from "../../rules/feudal/movement.ts";
import { exchangeWith } from "../../rules/feudal/moves/prospects.ts";
import type { Model, Scene } from "../../rules/feudal/state.ts";
import { type Landing, type Senses, withMoved } from "../network/senses.ts";
import { mettleOf } from "./forecast.ts";
import { readingOf } from "./value.ts";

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

export function sensesOf(scene: Scene): Senses<Model, FeudalAction> {
  return {
    scene,
    mettleOf: (model) => mettleOf(scene, model),
    mayMove: (model) => canMove(scene, model),
    landing: (model, action) => landingOf(scene, model, action),
    readAfter(model, action, { base, foes }) {
      const { battle, state } = scene;
      const joins = foes.some((id) => state.figures[id].foes.length > 0);
      const moved: Model = {
        ...model,
        base,
        foes,
        spent: model.spent + distance(model.base, base) / paceOf(scene, model),
        charge: action.type === "move" && action.charge !== undefined ? 1 : model.charge,
        onset: foes === model.foes || foes.length === 0 ? model.onset : joins ? "joined" : "started",
      };
      return readingOf({ battle, state: { ...state, phase: "shoot", figures: withMoved(state.figures, moved) } });
    },
  };
}

function landingOf(scene: Scene, model: Model, action: FeudalAction): Landing {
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
  return { base, foes, dealt, taken };
}
