import { type Base, placed } from "../../../geometry/base.ts";
import { OVERLAP_TOLERANCE, segmentWithin } from "../../../geometry/gap.ts";
import { type Point, roundPoint } from "../../../geometry/point.ts";
import { nearestOnSegment } from "../../../geometry/segment.ts";
import { exitBy } from "../../../rules/edges.ts";
import { breachBy, exactInches, figuresAlong, inMelee, NO_FOES, nameOf } from "../../../rules/figures.ts";
import { dropLoot } from "../../../rules/markers.ts";
import { roundedPath, staysOnTable } from "../../../rules/paths.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import {
  BARRIER_NAMES,
  CONTACT,
  isRoundable,
  MOVE_TOLERANCE,
  standingBreach,
  touches,
} from "../../../rules/standing.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf } from "../../../state/side.ts";
import { isContactBlocked, isIndoors } from "../../../table/ground.ts";
import { blockOn, pathCost, type Walker } from "../../../table/walker.ts";
import type { FigureMove } from "./action.ts";
import { foesAt, isSurrounded, relocate } from "./contact.ts";
import { leavesByOwnEdge, leavesTable, leaveTable, takeLoot } from "./loot.ts";
import type { Figure, Scene, StateDraft } from "./state.ts";

/** How far a figure may go by itself: half its Move if it is withdrawing, and no more than loot allows. */
export function allowance(figure: Figure): number {
  return limitedByLoot(figure, inMelee(figure) ? figure.profile.move / 2 : figure.profile.move);
}

export function limitedByLoot(figure: Figure, distance: number): number {
  return figure.marker === NONE ? distance : Math.min(distance, figure.profile.ladenMove);
}

/** How far a figure may go and still shoot or cast. */
export function allowanceToShoot({ profile }: Figure): number {
  return profile.move / 2;
}

export function canMove(figure: Figure): boolean {
  return !figure.moved && !figure.clashed && !figure.fleeing;
}

/** How terrain treats a figure on its way to a point. A Flyer walks when it carries loot or goes in or out of doors. */
export function walkerTo({ battle }: Scene, figure: Figure, end: Point): Walker {
  const { ground } = battle;
  const flies =
    figure.profile.flies && figure.marker === NONE && !isIndoors(ground, figure.base) && !isIndoors(ground, end);
  return flies ? battle.flyingWalker : battle.walkers[figure.id];
}

export function baseAfter(figure: Figure, { path, facing }: FigureMove): Base {
  return placed(figure.base, path.length === 0 ? figure.base : path[path.length - 1], facing);
}

/** Why a figure cannot move at all just now. */
export function haltedBreach(scene: Scene, figure: Figure): Breach | undefined {
  if (figure.fleeing) return breachBy(scene, figure, "morale.flee", "is fleeing, and cannot be moved until it rallies");
  if (figure.moved) return breachBy(scene, figure, "move.distance", "has already moved this turn");
  if (figure.clashed) return breachBy(scene, figure, "move.contact", "was touched this turn, and has lost its move");
  return undefined;
}

/** Checks one figure's path and where it ends. Friends that are `leaving` do not count as standing in its place. */
export function moveBreach(scene: Scene, figure: Figure, move: FigureMove, leaving = NO_FOES): Breach | undefined {
  const path = isRoundable(move.facing) ? roundedPath(move.path) : undefined;
  if (!path) return breachBy(scene, figure, "move.distance", "is given a place or a facing that is not a number");
  const end = baseAfter(figure, move);
  const exits = leavesTable(scene, figure, path);
  if (!staysOnTable(scene, path, exits))
    return breachBy(
      scene,
      figure,
      "table.edge",
      `may leave the table only with loot, by its side's own edge${scene.battle.exits?.[figure.side].length ? ", or by an edge that scores" : ""}`,
    );
  return (
    (inMelee(figure) ? withdrawalBreach(scene, figure, path, end) : undefined) ??
    pathBreach(scene, figure, path, end) ??
    (exits ? undefined : standingBreach(scene, figure, end, leaving))
  );
}

function withdrawalBreach(scene: Scene, figure: Figure, path: readonly Point[], end: Base): Breach | undefined {
  if (isSurrounded(scene, figure)) return breachBy(scene, figure, "move.surrounded", "has enemies on all four sides");
  if (path.length !== 1) return breachBy(scene, figure, "move.withdraw", "can leave melee only in one straight line");
  if (foesAt(scene, figure, end).length === 0) return undefined;
  return breachBy(scene, figure, "move.withdraw", "must end a withdrawal clear of every enemy");
}

function pathBreach(scene: Scene, figure: Figure, path: readonly Point[], end: Base): Breach | undefined {
  const walker = walkerTo(scene, figure, end);
  const cost = pathCost(walker, figure.base, path);
  if (cost > allowance(figure) + MOVE_TOLERANCE) return tooFar(scene, figure, path, walker, cost);
  if (walker === scene.battle.flyingWalker) return undefined;
  let from: Point = figure.base;
  for (const to of path) {
    const breach = enemyInTheWay(scene, figure, from, to, end);
    if (breach) return breach;
    from = to;
  }
  return undefined;
}

function tooFar(scene: Scene, figure: Figure, path: readonly Point[], walker: Walker, cost: number): Breach {
  const block = path.map((to, leg) => blockOn(walker, path[leg - 1] ?? figure.base, to)).find(Boolean);
  if (block) return breachBy(scene, figure, "move.terrain", `cannot pass ${BARRIER_NAMES[block.kind]}`);
  const limit = allowance(figure);
  const cause = `may move ${exactInches(limit)}, and this path costs ${exactInches(cost)}`;
  const length = pathCost(scene.battle.flyingWalker, figure.base, path);
  if (length <= limit + MOVE_TOLERANCE) return breachBy(scene, figure, "move.terrain", `${cause} over this terrain`);
  if (inMelee(figure)) return breachBy(scene, figure, "move.withdraw", cause);
  return breachBy(scene, figure, limit < figure.profile.move ? "loot.carry" : "move.distance", cause);
}

/** A leg may not pass through an enemy, and may touch one only if the move ends against it. */
export function enemyInTheWay(scene: Scene, figure: Figure, from: Point, to: Point, end: Base): Breach | undefined {
  const radius = figure.base.inner;
  for (const enemy of figuresAlong(scene, from, to, radius + CONTACT, enemyOf(figure.side))) {
    if (!segmentWithin(enemy.base, from, to, radius + CONTACT)) continue;
    if (segmentWithin(enemy.base, from, to, radius - 2 * OVERLAP_TOLERANCE)) {
      return breachBy(scene, figure, "move.through", `cannot pass through ${nameOf(scene, enemy)}`);
    }
    if (figure.foes.includes(enemy.id) || touches(scene, end, enemy.base)) continue;
    if (isContactBlocked(scene.battle.ground, nearestOnSegment(enemy.base, from, to), enemy.base)) continue;
    return breachBy(scene, figure, "move.contact", `touches ${nameOf(scene, enemy)} on the way, and must stop there`);
  }
  return undefined;
}

/** Moves a figure along a legal path, with all that follows: contact, taking loot, or leaving with it. */
export function makeMove(draft: StateDraft, move: FigureMove, manner?: "withdraw" | "wall"): void {
  const figure = draft.edit(move.figure);
  const path = move.path.map(roundPoint);
  const end = baseAfter(figure, move);
  const walker = manner === "wall" ? draft.battle.walkers[figure.id] : walkerTo(draft, figure, end);
  const withLoot = leavesByOwnEdge(draft, figure, path);
  const exit = exitBy(draft, figure, path);
  const exits = withLoot || exit !== undefined;
  if (exit && !withLoot) dropLoot(draft, figure.id);
  const engagedBefore = figure.foes;
  figure.spent = pathCost(walker, figure.base, path);
  figure.moved = true;
  relocate(draft, figure.id, end);
  const met = engagedBefore.length === 0 ? figure.foes : figure.foes.filter((foe) => !engagedBefore.includes(foe));
  const engages = exits ? NO_FOES : met;
  for (const foe of engages) draft.edit(foe).clashed = true;
  if (engages.length > 0) {
    figure.clashed = true;
    figure.charging = true;
  }
  draft.emit?.({
    type: "moved",
    figure: figure.id,
    manner: manner ?? (walker === draft.battle.flyingWalker ? "fly" : "walk"),
    path,
    facing: end.facing,
    engages,
  });
  if (exits) leaveTable(draft, figure.id, withLoot, exit);
  else takeLoot(draft, figure.id);
}
