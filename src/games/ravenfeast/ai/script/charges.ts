import { rankedBy } from "../../../../arrays/ranking.ts";
import { distance, meanPoint, type Point } from "../../../../geometry/point.ts";
import { figuresOf, inMelee } from "../../../../rules/figures.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import { NONE } from "../../../../state/game-state.ts";
import { inRegion, type Region } from "../../../../table/area.ts";
import type { FigureMove } from "../../rules/action.ts";
import { attackDice } from "../../rules/attack-dice.ts";
import { canMove } from "../../rules/figure-move.ts";
import { inShieldwall } from "../../rules/figures.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { type ChargePosition, charge, chargePositionsAt, inChargeRange, straightChargeAt } from "../menu/charges.ts";
import type { Mover } from "../menu/mover.ts";
import { strikeWorth, woundWorth } from "../worth.ts";
import type { Style } from "./styles.ts";

const TARGETS_AT_ONCE = 2;
const PATHS_TRIED = 4;

/** What stopping a carrier for a turn is worth. */
const CARRIER_PIN_WORTH = 50;

/** The cost of each enemy die, for the chance that it starts a rout. */
const ROUT_RISK = 5;

/** A longer run is preferred: taking a target's far side leaves the near side to friends with further to come. */
const WORTH_PER_INCH_RUN = 0.2;

/** A charge at a target this near the middle of the charger's side does not count as straying. */
const MAIN_BODY_RADIUS = 4;

/** A place that a figure would like to end in, and the points that doing so is worth. */
export interface PreferredPlace {
  readonly place: Region;
  readonly worth: number;
}

/** What it is worth just to be in contact with a free enemy: it cannot shoot, cast or carry. */
function pinWorth(target: Figure): number {
  if (inMelee(target)) return 0;
  const { shooting, spells } = target.profile;
  return shooting * 2.5 + (spells.length > 0 ? 12 : 0) + (target.marker === NONE ? 0 : CARRIER_PIN_WORTH);
}

/** The points that a charger risks to enemies who could still reach it this turn. */
function exposure({ scene, figure, enemies }: Mover, target: Figure): number {
  let worth = 0;
  for (const enemy of enemies) {
    if (enemy === target || !canMove(enemy) || inMelee(enemy) || inShieldwall(enemy)) continue;
    if (distance(enemy.base, target.base) < enemy.profile.move) worth += strikeWorth(scene, enemy, figure);
  }
  return Math.min(worth, woundWorth(figure) * figure.wounds);
}

/** What charging a target is worth, wherever the charger ends up against it. */
function targetBonus(style: Style, target: Figure, body: Point): number {
  const astray = Math.max(distance(body, target.base) - MAIN_BODY_RADIUS, 0);
  return pinWorth(target) + (inMelee(target) ? style.gangUpBonus : 0) - style.strayPenalty * astray;
}

/** The dice of the enemies that a charge brings into melee. Each may bring a death worthy of a song, and so a rout. */
function diceProvoked({ state }: Scene, { foes }: ChargePosition): number {
  return foes.reduce(
    (dice, id) => dice + (inMelee(state.figures[id]) ? 0 : attackDice(state.figures[id].profile, "strike")),
    0,
  );
}

function firstReachable(mover: Mover, positions: readonly ChargePosition[]): FigureMove | undefined {
  const near = rankedBy(positions.slice(PATHS_TRIED), ({ base }) => -distance(mover.figure.base, base));
  for (const position of [...positions.slice(0, PATHS_TRIED), ...near.slice(0, 2)]) {
    const move = charge(mover, position);
    if (move) return move;
  }
  const direct = positions.length > 0 ? straightChargeAt(mover, positions[0].target) : undefined;
  return direct && charge(mover, direct);
}

/** The most rewarding charge, if it is worth more than `threshold`. */
export function bestCharge(
  mover: Mover,
  style: Style,
  threshold: number,
  preferred?: PreferredPlace,
): FigureMove | undefined {
  const { scene, figure, budget } = mover;
  const reachable = inChargeRange(mover);
  if (reachable.length === 0) return undefined;
  const body = meanPoint(figuresOf(scene, figure.side).map(({ base }) => base));
  const targets = rankedBy(reachable, (target) => {
    const reply = inMelee(target) ? 0 : style.replyWeight * strikeWorth(scene, target, figure);
    return strikeWorth(scene, figure, target) - reply + targetBonus(style, target, body) + tieBreak(target.base);
  });
  for (let first = 0; first < targets.length; first += TARGETS_AT_ONCE) {
    const scored: { position: ChargePosition; worth: number }[] = [];
    for (const target of targets.slice(first, first + TARGETS_AT_ONCE)) {
      const common = targetBonus(style, target, body) - style.exposureWeight * exposure(mover, target);
      for (const position of chargePositionsAt(mover, target, budget)) {
        const leaves = preferred && !inRegion(preferred.place, position.base) ? preferred.worth : 0;
        const risk = style.replyWeight * (position.provoked + ROUT_RISK * diceProvoked(scene, position));
        const worth = position.dealt - risk + common - leaves;
        if (worth > threshold)
          scored.push({ position, worth: worth + distance(figure.base, position.base) * WORTH_PER_INCH_RUN });
      }
    }
    const move = firstReachable(
      mover,
      rankedBy(scored, ({ worth }) => worth).map(({ position }) => position),
    );
    if (move) return move;
  }
  return undefined;
}
