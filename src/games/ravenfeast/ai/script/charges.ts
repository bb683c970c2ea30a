import { rankedBy } from "../../../../arrays/ranking.ts";
import { beyondFace, depthTo, FACES, type Face } from "../../../../geometry/arc.ts";
import { distance, type Point } from "../../../../geometry/point.ts";
import { figuresOf, inMelee, middleOf } from "../../../../rules/figures.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import { NONE } from "../../../../state/game-state.ts";
import { inRegion, type Region } from "../../../../table/area.ts";
import type { FigureMove } from "../../rules/action.ts";
import { attackDice } from "../../rules/attack-dice.ts";
import { canMove } from "../../rules/figure-move.ts";
import { inShieldwall } from "../../rules/figures.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import {
  type ChargePosition,
  charge,
  inChargeRange,
  type Opening,
  openingAt,
  positionIn,
  straightChargeAt,
} from "../menu/charges.ts";
import type { Mover } from "../menu/mover.ts";
import { strikeWorth, woundWorth } from "../worth.ts";
import type { Style } from "./styles.ts";

const PATHS_TRIED = 4;

/** About what it adds to a run to go round to the far side of the target. */
const ROUND_THE_TARGET = 1;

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
  const most = woundWorth(figure) * figure.wounds;
  let worth = 0;
  for (const enemy of enemies) {
    if (enemy === target || !canMove(enemy) || inMelee(enemy) || inShieldwall(enemy)) continue;
    if (distance(enemy.base, target.base) < enemy.profile.move) worth += strikeWorth(scene, enemy, figure);
    if (worth >= most) return most;
  }
  return worth;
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

/** The most rewarding charge, if it is worth more than `threshold`. */
export function bestCharge(
  mover: Mover,
  style: Style,
  threshold: number,
  preferred?: PreferredPlace,
): FigureMove | undefined {
  const { scene, figure } = mover;
  const reachable = inChargeRange(mover);
  if (reachable.length === 0) return undefined;
  const body = middleOf(figuresOf(scene, figure.side));
  const prospects = reachable.map((target): Prospect => {
    const bonus = targetBonus(style, target, body);
    const reply = inMelee(target)
      ? 0
      : strikeWorth(scene, target, figure) + ROUT_RISK * attackDice(target.profile, "strike");
    return { target, bonus, worth: strikeWorth(scene, figure, target) - style.replyWeight * reply + bonus };
  });
  for (const prospect of rankedBy(prospects, ({ target, worth }) => worth + tieBreak(target.base))) {
    const move = chargeAt(mover, style, prospect, threshold, preferred);
    if (move) return move;
  }
  return undefined;
}

/** A target, and what charging it seems worth before a place against it has been found. */
interface Prospect {
  readonly target: Figure;
  readonly bonus: number;
  readonly worth: number;
}

/** The openings against a target, the longest run first. */
function openingsAt(mover: Mover, target: Figure): Opening[] {
  const openings: Opening[] = [];
  const add = (face: Face, hand: number): void => {
    const opening = openingAt(mover, target, face, hand);
    const isBehind =
      opening && beyondFace(target.base, face, mover.figure.base) < -depthTo(target.base, face) - opening.run / 2;
    if (opening && opening.run + (isBehind ? ROUND_THE_TARGET : 0) <= mover.budget) openings.push(opening);
  };
  for (const face of FACES) {
    add(face, 0);
    add(face, 1);
    add(face, -1);
  }
  return rankedBy(openings, ({ run, aside }) => run - 2 * Math.abs(aside));
}

/** Takes the first place that is as good as the target promised, and failing that the best of the rest. */
function chargeAt(
  mover: Mover,
  style: Style,
  { target, bonus, worth: promised }: Prospect,
  threshold: number,
  preferred: PreferredPlace | undefined,
): FigureMove | undefined {
  // A wall is weaker from behind than it looks from where the charger stands.
  const isPlain = !inShieldwall(target) && !mover.scene.battle.options.flanks;
  if (isPlain && promised <= threshold) return undefined;
  const exposed = style.exposureWeight * exposure(mover, target);
  if (isPlain && promised - exposed <= threshold) return undefined;
  const worthOf = (position: ChargePosition): number => {
    const leaves = preferred && !inRegion(preferred.place, position.base) ? preferred.worth : 0;
    const risk = style.replyWeight * (position.provoked + ROUT_RISK * diceProvoked(mover.scene, position));
    return position.dealt - risk + bonus - leaves;
  };

  const lesser: ChargePosition[] = [];
  let tried = 0;
  const openings = openingsAt(mover, target);
  for (let index = 0; index < openings.length; index++) {
    // After a few ways round have failed, only the nearest place is likely to be reached.
    if (tried >= PATHS_TRIED && index < openings.length - 1) continue;
    const position = positionIn(mover, openings[index]);
    const worth = position ? worthOf(position) : -Infinity;
    if (!position || worth - exposed <= threshold) continue;
    if (!isPlain || worth < promised - 1e-9) lesser.push(position);
    else {
      tried++;
      const move = charge(mover, position);
      if (move) return move;
    }
  }
  const ranked = rankedBy(
    lesser,
    (position) => worthOf(position) + WORTH_PER_INCH_RUN * distance(mover.figure.base, position.base),
  );
  for (const position of ranked.slice(0, PATHS_TRIED)) {
    const move = charge(mover, position);
    if (move) return move;
  }
  const direct = straightChargeAt(mover, target);
  return direct && worthOf(direct) - exposed > threshold ? charge(mover, direct) : undefined;
}
