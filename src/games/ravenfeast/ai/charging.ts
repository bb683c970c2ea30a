import { distance, meanPoint, type Point } from "../../../geometry/point.ts";
import { figuresOf, inMelee } from "../../../rules/figures.ts";
import { rankedBy, tieBreak } from "../../../rules/ranking.ts";
import { NONE } from "../../../state/game-state.ts";
import { inRegion, type Region } from "../../../table/area.ts";
import type { Stride } from "../rules/action.ts";
import { inShieldwall } from "../rules/figures.ts";
import { attackDice } from "../rules/modifiers.ts";
import type { Figure, Scene } from "../rules/state.ts";
import { canMove } from "../rules/stride.ts";
import { charge, headlongAt, inChargeRange, type Opening, openingsAt } from "./menu/charges.ts";
import { strikeWorth, woundWorth } from "./menu/exchange.ts";
import type { Mover } from "./menu/mover.ts";
import type { Style } from "./styles.ts";

const TARGETS_AT_ONCE = 2;
const PATHS_TRIED = 4;

/** What stopping a carrier for a turn is worth. */
const HOLD_UP = 50;

/** What each enemy die costs by its chance of starting a rout. */
const ROUT_RISK = 5;

/** For each inch run. Taking a target's far side leaves the near side to friends with further to come. */
const FAR_SIDE = 0.2;

/** A target this near the middle of a side's figures draws nobody astray. */
const CLOSE_ORDER = 4;

/** A place that a figure would like to end in, and the points that doing so is worth. */
export interface Anchor {
  readonly place: Region;
  readonly worth: number;
}

/** What it is worth just to be in contact with a free enemy: it cannot shoot, cast or carry. */
function pinWorth(target: Figure): number {
  if (inMelee(target)) return 0;
  const { shooting, spells } = target.profile;
  return shooting * 2.5 + (spells.length > 0 ? 12 : 0) + (target.marker === NONE ? 0 : HOLD_UP);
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

/** What charging a target is worth, wherever the charger ends up against it. */
function appeal(style: Style, target: Figure, body: Point): number {
  const astray = Math.max(distance(body, target.base) - CLOSE_ORDER, 0);
  return pinWorth(target) + (inMelee(target) ? style.gang : 0) - style.stray * astray;
}

/** The enemy dice that a charge sets rolling. Each may bring a death worthy of a song, and so a rout. */
function diceProvoked({ state }: Scene, { foes }: Opening): number {
  return foes.reduce(
    (dice, id) => dice + (inMelee(state.figures[id]) ? 0 : attackDice(state.figures[id].profile, "strike")),
    0,
  );
}

function firstReachable(mover: Mover, openings: readonly Opening[]): Stride | undefined {
  const near = rankedBy(openings.slice(PATHS_TRIED), ({ base }) => -distance(mover.figure.base, base));
  for (const opening of [...openings.slice(0, PATHS_TRIED), ...near.slice(0, 2)]) {
    const stride = charge(mover, opening);
    if (stride) return stride;
  }
  const direct = openings.length > 0 ? headlongAt(mover, openings[0].target) : undefined;
  return direct && charge(mover, direct);
}

/** The most rewarding charge, if it is worth more than `threshold`. */
export function bestCharge(mover: Mover, style: Style, threshold: number, anchor?: Anchor): Stride | undefined {
  const { scene, figure, budget } = mover;
  const reachable = inChargeRange(mover);
  if (reachable.length === 0) return undefined;
  const body = meanPoint(figuresOf(scene, figure.side).map(({ base }) => base));
  const targets = rankedBy(reachable, (target) => {
    const reply = inMelee(target) ? 0 : style.fear * strikeWorth(scene, target, figure);
    return strikeWorth(scene, figure, target) - reply + appeal(style, target, body) + tieBreak(target.base);
  });
  for (let first = 0; first < targets.length; first += TARGETS_AT_ONCE) {
    const scored: { opening: Opening; worth: number }[] = [];
    for (const target of targets.slice(first, first + TARGETS_AT_ONCE)) {
      const common = appeal(style, target, body) - style.wariness * exposure(mover, target);
      for (const opening of openingsAt(mover, target, budget)) {
        const leaves = anchor && !inRegion(anchor.place, opening.base) ? anchor.worth : 0;
        const risk = style.fear * (opening.provoked + ROUT_RISK * diceProvoked(scene, opening));
        const worth = opening.dealt - risk + common - leaves;
        if (worth > threshold) scored.push({ opening, worth: worth + distance(figure.base, opening.base) * FAR_SIDE });
      }
    }
    const stride = firstReachable(
      mover,
      rankedBy(scored, ({ worth }) => worth).map(({ opening }) => opening),
    );
    if (stride) return stride;
  }
  return undefined;
}
