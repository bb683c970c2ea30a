import { rankedBy } from "../../../../arrays/ranking.ts";
import { gap } from "../../../../geometry/gap.ts";
import { figuresOf, inMelee, nearestTo } from "../../../../rules/figures.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import { enemyOf, type Side } from "../../../../state/side.ts";
import type { FigureMove, GroupChoice } from "../../rules/action.ts";
import { mayFollow } from "../../rules/groups.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { fallBack } from "../menu/manoeuvres.ts";
import type { Mover } from "../menu/mover.ts";

/** A side is outmatched with less than this share of the enemy's points on the table. */
const OUTMATCHED = 0.5;

/** Whether a side wins unless the enemy reaches its goal or wipes it out, so that losses short of that do not count. */
export function winsAtTurnLimit({ battle }: Scene, side: Side): boolean {
  return battle.scenario.winnerAtLimit === side;
}

/**
 * Morale groups small enough that one failed roll cannot rout the side. A figure follows the cheapest chief
 * with better Morale than its own, and the Leader stands alone. More figures flee this way, but seldom all.
 */
export function smallGroups(scene: Scene, side: Side): GroupChoice[] {
  const steady = figuresOf(scene, side).filter((figure) => !figure.fleeing);
  const chiefs: Figure[] = [];
  return rankedBy(steady, ({ profile, base }) => profile.morale * 1e4 - profile.cost + tieBreak(base)).map((figure) => {
    const { morale, lossShakesSide } = figure.profile;
    const chief = chiefs.find((other) => other.profile.morale > morale && mayFollow(figure, other));
    if (!chief && !lossShakesSide) chiefs.push(figure);
    return { figure: figure.id, chief: (chief ?? figure).id };
  });
}

/** Whether a beaten side does best to keep out of reach until time runs out. */
export function shouldKeepAway(scene: Scene, side: Side): boolean {
  if (!winsAtTurnLimit(scene, side) || scene.state.markers.some(({ status }) => status === "carried")) return false;
  const cost = (owner: Side): number => figuresOf(scene, owner).reduce((sum, { profile }) => sum + profile.cost, 0);
  return cost(side) < OUTMATCHED * cost(enemyOf(side));
}

export function keepAway(mover: Mover): FigureMove | undefined {
  const { base } = mover.figure;
  const danger = nearestTo(
    base,
    mover.enemies.filter((enemy) => !inMelee(enemy)),
  );
  return danger && gap(base, danger.base) < danger.profile.move + 1 ? fallBack(mover, danger.base) : undefined;
}
