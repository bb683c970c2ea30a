import { distance } from "../../geometry/point.ts";
import { rankedBy, tieBreak } from "../../rules/ranking.ts";
import type { Stride } from "../../rules/ravenfeast/action.ts";
import { inMelee, inShieldwall } from "../../rules/ravenfeast/figures.ts";
import { charge, headlongAt, inChargeRange, type Opening, openingsAt } from "../../rules/ravenfeast/moves/charges.ts";
import { strikeWorth, woundWorth } from "../../rules/ravenfeast/moves/exchange.ts";
import type { Mover } from "../../rules/ravenfeast/moves/mover.ts";
import type { Figure } from "../../rules/ravenfeast/state.ts";
import { canMove } from "../../rules/ravenfeast/stride.ts";
import { NONE } from "../../state/game-state.ts";
import { inRegion, type Region } from "../../table/area.ts";
import type { Style } from "./styles.ts";

const TARGETS_TRIED = 3;
const PATHS_TRIED = 4;

/** What stopping a carrier for a turn is worth. */
const HOLD_UP = 25;

/** A place that a figure would like to end in, and the points that doing so is worth. */
export interface Anchor {
  readonly place: Region;
  readonly worth: number;
}

/** What it is worth just to be in contact with a free enemy: it cannot shoot, cast or carry. */
function pinWorth(target: Figure): number {
  if (inMelee(target)) return 0;
  const { shooting, spells } = target.profile;
  return shooting * 1.2 + (spells.length > 0 ? 6 : 0) + (target.marker === NONE ? 0 : HOLD_UP);
}

/** The blows of the enemies that could still come at a charger this turn. */
function exposure({ scene, figure, enemies }: Mover, target: Figure): number {
  let blows = 0;
  for (const enemy of enemies) {
    if (enemy === target || !canMove(enemy) || inMelee(enemy) || inShieldwall(enemy)) continue;
    if (distance(enemy.base, target.base) < enemy.profile.move) blows += strikeWorth(scene, enemy, figure);
  }
  return Math.min(blows, woundWorth(figure) * figure.wounds);
}

/** The most rewarding charge, if it is worth more than `threshold`. */
export function bestCharge(mover: Mover, style: Style, threshold: number, anchor?: Anchor): Stride | undefined {
  const { scene, figure, budget } = mover;
  const reachable = inChargeRange(mover);
  if (reachable.length === 0) return undefined;
  const promise = (target: Figure): number =>
    strikeWorth(scene, figure, target) +
    pinWorth(target) -
    (inMelee(target) ? 0 : style.fear * strikeWorth(scene, target, figure)) +
    tieBreak(target.base);
  const targets = rankedBy(reachable, promise);
  for (let first = 0; first < targets.length; first += TARGETS_TRIED) {
    const scored: { opening: Opening; worth: number }[] = [];
    for (const target of targets.slice(first, first + TARGETS_TRIED)) {
      const common = pinWorth(target) - (style.wariness > 0 ? style.wariness * exposure(mover, target) : 0);
      for (const opening of openingsAt(mover, target, budget)) {
        const strays = anchor && !inRegion(anchor.place, opening.base) ? anchor.worth : 0;
        const worth = opening.dealt - style.fear * opening.provoked + common - strays;
        if (worth > threshold) scored.push({ opening, worth });
      }
    }
    // The far side of a target is taken first, which leaves the near side to friends with further to come.
    const ranked = rankedBy(scored, ({ opening, worth }) => worth + distance(figure.base, opening.base) * 0.01);
    for (const { opening } of ranked.slice(0, PATHS_TRIED)) {
      const stride = charge(mover, opening);
      if (stride) return stride;
    }
    for (const { opening } of rankedBy(
      ranked.slice(PATHS_TRIED),
      ({ opening }) => -distance(figure.base, opening.base),
    ).slice(0, 2)) {
      const stride = charge(mover, opening);
      if (stride) return stride;
    }
    const direct = ranked.length > 0 ? headlongAt(mover, ranked[0].opening.target) : undefined;
    const stride = direct && charge(mover, direct);
    if (stride) return stride;
  }
  return undefined;
}
