import type { MoveFeatureSource, MoveOutcome } from "../../../agents/network/move-policy/move-feature-source.ts";
import { type Base, placed, pointFrom } from "../../../geometry/base.ts";
import { distance } from "../../../geometry/point.ts";
import { inMelee } from "../../../rules/figures.ts";
import type { FigureMove, RavenfeastAction } from "../rules/action.ts";
import { moraleFailChance } from "../rules/chances.ts";
import { foesAt } from "../rules/contact.ts";
import { allowanceToShoot, canMove } from "../rules/figure-move.ts";
import { coverBetween } from "../rules/sight.ts";
import type { Figure, Scene } from "../rules/state.ts";
import { combatStatsOf } from "./combat-stats.ts";
import { hasTargetFrom, rankedTargets } from "./menu/firing.ts";
import { placedAt } from "./menu/mover.ts";
import { shotWorth, strikeWorth } from "./worth.ts";

export const INTENTS = [
  ...["hold", "charge", "advance", "stand-off", "support", "flank", "fall-back", "withdraw"],
  ...["line-of-fire", "shoot-and-retire", "face-enemy", "take-height", "take-cover"],
  ...["take-objective", "go-for-loot", "carry-loot"],
  ...["form-wall", "join-wall", "fill-gap", "wall-advance", "wall-retire", "wall-about"],
];

/** About the points of harm that a spell does. */
const SPELL_WORTH = 10;

export function moveFeatureSourceOf(scene: Scene): MoveFeatureSource<Figure, RavenfeastAction> {
  return {
    scene,
    combatStatsOf: (figure) => combatStatsOf(scene, figure),
    routRiskOf: ({ chief }) => moraleFailChance(scene.state.figures[chief]),
    mayMove: canMove,
    outcomeOf: (figure, action) => outcomeOf(scene, figure, action),
  };
}

function endOf({ id, base }: Figure, action: RavenfeastAction): Base {
  const after = (move: FigureMove | undefined): Base =>
    move?.figure === id ? placed(base, move.path.at(-1) ?? base, move.facing) : base;
  if (action.type === "move" || action.type === "join-wall") return after(action);
  if (action.type === "form-wall") return after(action.strides.find(({ figure }) => figure === id));
  return action.type === "wall-move" ? placed(base, pointFrom(base, 0, action.distance), base.facing) : base;
}

function outcomeOf(scene: Scene, figure: Figure, action: RavenfeastAction): MoveOutcome {
  const base = endOf(figure, action);
  const foes = base === figure.base ? figure.foes : foesAt(scene, figure, base);
  let [dealt, taken] = [0, 0];
  for (const id of foes) {
    const [moved, foe] = [placedAt(figure, base, foes), scene.state.figures[id]];
    dealt = Math.max(dealt, strikeWorth(scene, moved, foe));
    // One that is already fighting would have struck a blow anyway.
    if (!inMelee(foe) || figure.foes.includes(id)) taken += strikeWorth(scene, foe, moved);
  }
  const figuresMoved = action.type === "form-wall" ? action.figures.length : 1;
  return { base, foes, dealt, taken, figuresMoved, shot: foes.length === 0 ? shotFrom(scene, figure, base) : 0 };
}

function shotFrom(scene: Scene, figure: Figure, base: Base): number {
  const { shooting, spells } = figure.profile;
  if (figure.profile.missileRange === 0 || distance(figure.base, base) > allowanceToShoot(figure)) return 0;
  if (spells.length > 0 || shooting === 0) return hasTargetFrom(scene, figure, base) ? SPELL_WORTH : 0;
  const there = placedAt(figure, base);
  const [target] = rankedTargets(scene, there, 1);
  return target ? shotWorth(scene, there, target, coverBetween(scene, there, target) ?? 0) : 0;
}
