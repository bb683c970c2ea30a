import { rankedBy } from "../../../../arrays/ranking.ts";
import { beyondFace, depthTo, FACES, type Face, faceToward, opposite } from "../../../../geometry/arc.ts";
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
import { type ChargePosition, charge, HANDS, inChargeRange, positionAt, straightChargeAt } from "../menu/charges.ts";
import type { Mover } from "../menu/mover.ts";
import { strikeWorth, woundWorth } from "../worth.ts";
import type { Style } from "./styles.ts";

const PATHS_TRIED = 3;

/** About what it adds to a run to go round to the far side of the target, past its depth. */
const ROUND_THE_TARGET = 1.5;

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
  const reachable = inChargeRange(mover).filter(({ foes, profile }) => foes.length < FACES.length || !profile.infantry);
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

/** The sides of a target that a charger might get to, the furthest first. */
function facesInReach({ figure, budget }: Mover, target: Figure): Face[] {
  const nearest = faceToward(target.base, figure.base);
  const spare = budget - distance(figure.base, target.base);
  const beside = FACES[(nearest + 1) % 4];
  const [further, nearer] =
    beyondFace(target.base, beside, figure.base) < -depthTo(target.base, beside)
      ? [beside, opposite(beside)]
      : [opposite(beside), beside];
  if (spare > ROUND_THE_TARGET + depthTo(target.base, nearest)) return [opposite(nearest), further, nearer, nearest];
  return spare > 0.5 ? [further, nearer, nearest] : [nearer, nearest];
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
  const faces = facesInReach(mover, target);
  for (const face of faces) {
    // After a few ways round have failed, only the nearest side is likely to be reached.
    if (tried >= PATHS_TRIED && face !== faces[faces.length - 1]) continue;
    for (let hand = 0; hand < HANDS.length; hand++) {
      const position = positionAt(mover, target, face, HANDS[hand]);
      const worth = position ? worthOf(position) : -Infinity;
      if (!position || worth - exposed <= threshold) continue;
      if (!isPlain || worth < promised - 1e-9) {
        lesser.push(position);
        continue;
      }
      tried++;
      const move = charge(mover, position);
      if (move) return move;
      if (face !== faces[faces.length - 1]) break;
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
