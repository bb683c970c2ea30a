import { rankedBy } from "../../../../arrays/ranking.ts";
import { bearing, headingOf } from "../../../../geometry/angle.ts";
import type { Base } from "../../../../geometry/base.ts";
import { within } from "../../../../geometry/gap.ts";
import { distance, offset, type Point } from "../../../../geometry/point.ts";
import { enemiesOf, inMelee } from "../../../../rules/figures.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import type { FigureMove } from "../../rules/action.ts";
import { allowanceToShoot } from "../../rules/figure-move.ts";
import { shotFault } from "../../rules/shooting.ts";
import { coverBetween } from "../../rules/sight.ts";
import { spellFault } from "../../rules/spells.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { shotWorth, survivalChance } from "../worth.ts";
import { type Mover, moveTo, placedAt, unengagedPlace } from "./mover.ts";

/** Lines of sight are costly, and a shooter who can see none of the nearest few enemies seldom sees another. */
const NEAREST_TRIED = 3;

/** The enemies that a figure is likeliest to get a shot or a spell at, after moving so far. */
function likelyTargets({ figure, enemies }: Mover, inches: number): Figure[] {
  const { missileRange, spells } = figure.profile;
  const open = enemies.filter(
    (enemy) => (spells.length > 0 || !inMelee(enemy)) && within(figure.base, enemy.base, missileRange + inches),
  );
  const remoteness = ({ base, profile }: Figure): number =>
    distance(figure.base, base) + (profile.shotOnlyIfClosest ? 1 : 0);
  return rankedBy(open, (enemy) => -remoteness(enemy), NEAREST_TRIED);
}

/** Whether a figure could shoot at or cast at any of some enemies, if it stood on `base`. */
export function hasTargetFrom(scene: Scene, figure: Figure, base: Base, targets = enemiesOf(scene, figure)): boolean {
  const there = placedAt(figure, base);
  const faultOf = figure.profile.spells.length > 0 ? spellFault : shotFault;
  return targets.some((enemy) => !faultOf(scene, there, enemy));
}

/** A half move that ends with a target in sight. `angles` are tried in order, in degrees off the line to `lookAt`. */
export function lineOfFire(mover: Mover, lookAt: Point, angles: readonly number[]): FigureMove | undefined {
  const { scene, figure } = mover;
  const budget = Math.min(allowanceToShoot(figure), mover.budget);
  const targets = likelyTargets(mover, budget);
  if (targets.length === 0) return undefined;
  const ahead = bearing(figure.base, lookAt);
  for (const angle of angles) {
    const end = unengagedPlace(mover, offset(figure.base, headingOf(ahead + angle), budget - 0.01), lookAt);
    if (!end || !hasTargetFrom(scene, figure, end, targets)) continue;
    const move = moveTo({ scene, figure, budget, enemies: mover.enemies, blockers: mover.blockers }, end);
    if (move) return move;
  }
  return undefined;
}

/** Up to `most` enemies that a shooter may shoot at, the most rewarding first. */
export function rankedTargets(scene: Scene, shooter: Figure, most: number): Figure[] {
  const inRange = enemiesOf(scene, shooter).filter(
    (enemy) => !inMelee(enemy) && within(shooter.base, enemy.base, shooter.profile.range + 1e-9),
  );
  const worth = (target: Figure, cover: number): number =>
    shotWorth(scene, shooter, target, cover) * survivalChance(scene, target) + tieBreak(target.base);
  // Sight is the costly part, and cover only lowers a shot's worth, so the search stops at enough clear shots.
  const found: { target: Figure; cover: number }[] = [];
  let clear = 0;
  for (const target of rankedBy(inRange, (enemy) => worth(enemy, 0))) {
    if (shotFault(scene, shooter, target)) continue;
    const cover = coverBetween(scene, shooter, target) ?? 0;
    found.push({ target, cover });
    if ((cover === 0 && ++clear === most) || found.length === most + 2) break;
  }
  return rankedBy(found, ({ target, cover }) => worth(target, cover))
    .slice(0, most)
    .map(({ target }) => target);
}
