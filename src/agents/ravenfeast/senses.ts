import { type Base, placed, pointFrom } from "../../geometry/base.ts";
import { inMelee } from "../../rules/figures.ts";
import type { RavenfeastAction, Stride } from "../../rules/ravenfeast/action.ts";
import { foesAt } from "../../rules/ravenfeast/contact.ts";
import { strikeWorth } from "../../rules/ravenfeast/moves/exchange.ts";
import type { Figure, Scene } from "../../rules/ravenfeast/state.ts";
import { canMove } from "../../rules/ravenfeast/stride.ts";
import { type Landing, type Senses, withMoved } from "../network/senses.ts";
import { mettleOf } from "./forecast.ts";
import { readingOf } from "./value.ts";

export const INTENTS = [
  ...["hold", "charge", "advance", "stand-off", "support", "flank", "fall-back", "withdraw"],
  ...["line-of-fire", "shoot-and-retire", "face-enemy", "take-height", "take-cover"],
  ...["take-objective", "go-for-loot", "carry-loot"],
  ...["form-wall", "join-wall", "fill-gap", "wall-advance", "wall-retire", "wall-about"],
];

export function sensesOf(scene: Scene): Senses<Figure, RavenfeastAction> {
  return {
    scene,
    mettleOf: (figure) => mettleOf(scene, figure),
    mayMove: canMove,
    landing: (figure, action) => landingAt(scene, figure, endOf(figure, action)),
    readAfter(figure, _, { base, foes }) {
      const figures = withMoved(scene.state.figures, { ...figure, base, foes });
      return readingOf({ battle: scene.battle, state: { ...scene.state, figures } });
    },
  };
}

function endOf({ id, base }: Figure, action: RavenfeastAction): Base {
  const after = (stride: Stride | undefined): Base =>
    stride?.figure === id ? placed(base, stride.path.at(-1) ?? base, stride.facing) : base;
  if (action.type === "move" || action.type === "join-wall") return after(action);
  if (action.type === "form-wall") return after(action.strides.find(({ figure }) => figure === id));
  return action.type === "wall-move" ? placed(base, pointFrom(base, 0, action.distance), base.facing) : base;
}

function landingAt(scene: Scene, figure: Figure, base: Base): Landing {
  const foes = base === figure.base ? figure.foes : foesAt(scene, figure, base);
  let [dealt, taken] = [0, 0];
  for (const id of foes) {
    const [moved, foe] = [{ ...figure, base, foes }, scene.state.figures[id]];
    dealt = Math.max(dealt, strikeWorth(scene, moved, foe));
    // One that is already fighting would have struck a blow anyway.
    if (!inMelee(foe) || figure.foes.includes(id)) taken += strikeWorth(scene, foe, moved);
  }
  return { base, foes, dealt, taken };
}
