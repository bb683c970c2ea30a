import { rankedBy } from "../../../arrays/ranking.ts";
import { distance, distanceSquared } from "../../../geometry/point.ts";
import { figuresNear, figuresOf, inMelee, nearestFew } from "../../../rules/figures.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import type { Move } from "../rules/action.ts";
import { couchesLance } from "../rules/charge.ts";
import { engagesAll, REACH } from "../rules/engagement.ts";
import { canSupport } from "../rules/fight.ts";
import { isMounted, isNear } from "../rules/models.ts";
import type { Model } from "../rules/state.ts";
import { exchangeWith } from "./estimates.ts";
import { charge, type Engagement, engage, inEngagingRange, support } from "./menu/engaging.ts";
import type { Mover } from "./menu/mover.ts";
import type { Style } from "./styles.ts";

const TARGETS_TRIED = 4;
/** In a crowd, only so many of the nearest enemies are weighed. */
const TARGETS_WEIGHED = 8;
const MOST_JOINERS = 4;

/** What it costs to engage a second enemy as well as the target. */
const EXTRA_FOE = 1.2;

/** What it is worth to stop an enemy from shooting, or from charging. */
const STOPPING_WORTH = 1;

export interface Attack {
  readonly move: Move;
  readonly worth: number;
}

function worthOf({ scene, model, enemies }: Mover, style: Style, target: Model, strength: number): number {
  const { dealt, taken } = exchangeWith(scene, model, target, strength);
  const stopsThreat = !inMelee(target) && (target.profile.missiles.length > 0 || couchesLance(target));
  let joiners = 0;
  // The side with the Drop moves first, so only then can the enemy answer this turn.
  if (scene.state.first === model.side && !inMelee(target)) {
    for (const enemy of enemies) {
      if (enemy !== target && !inMelee(enemy) && distanceSquared(enemy.base, target.base) < 36 && engagesAll(enemy))
        joiners++;
      if (joiners === MOST_JOINERS) break;
    }
  }
  return dealt - style.fear * taken + (stopsThreat ? STOPPING_WORTH : 0) - style.wariness * joiners;
}

/** The most rewarding way into a fight, if any is worth more than `threshold`. */
export function bestAttack(mover: Mover, style: Style, threshold: number): Attack | undefined {
  const lance = couchesLance(mover.model);
  const inRange = inEngagingRange(mover);
  if (inRange.length === 0) return undefined;
  const rated = nearestFew(mover.start, inRange, TARGETS_WEIGHED).map((target) => ({
    target,
    plain: worthOf(mover, style, target, 0),
  }));
  const ranked = rankedBy(
    rated,
    ({ target, plain }) => plain + tieBreak(target.base) - distance(mover.start, target.base) * 0.02,
  );
  let best: Attack | undefined;
  const consider = (engagement: Engagement | undefined, plain: number): void => {
    // A climb risks a fall, and is made only when there is no way round.
    if (!engagement || (engagement.hurdle === "climb" && mover.scene.battle.ground.stairs.all.length > 0)) return;
    const base = engagement.charge > 0 ? worthOf(mover, style, engagement.target, engagement.charge) : plain;
    const odds = engagement.hurdle && base > 0 ? (isMounted(mover.model) ? 0.8 : 0.4) : 1;
    const worth = base * odds - engagement.extra * EXTRA_FOE;
    if (worth > (best?.worth ?? threshold)) best = { move: engagement.move, worth };
  };
  for (const { target, plain } of lance ? ranked : []) consider(charge(mover, target), plain);
  for (const { target, plain } of ranked.slice(0, TARGETS_TRIED)) {
    if (plain > (best?.worth ?? threshold)) consider(engage(mover, target), plain);
  }
  return best;
}

/** What the Attack that a spear lends is worth. */
export const SUPPORT_WORTH = 1.2;

/** A spear's move to stand behind an engaged friend who has no supporter; `stay` if it is behind one already. */
export function lendSupport(mover: Mover): Move | "stay" | undefined {
  const { scene, model, budget } = mover;
  if (!canSupport(model)) return undefined;
  const isSupported = (friend: Model): boolean =>
    figuresNear(scene, friend.base, REACH, model.side, model.id).some(
      (other) => other.moved && canSupport(other) && isNear(other, friend, REACH),
    );
  const unsupported = figuresOf(scene, model.side).filter(
    (friend) => inMelee(friend) && isNear(model, friend, budget + REACH) && !isSupported(friend),
  );
  for (const friend of rankedBy(unsupported, ({ base }) => -distance(model.base, base)).slice(0, 2)) {
    const move = isNear(model, friend, 1) ? "stay" : support(mover, friend);
    if (move) return move;
  }
  return undefined;
}
