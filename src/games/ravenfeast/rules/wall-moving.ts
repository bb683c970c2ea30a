import { placed } from "../../../geometry/base.ts";
import { distance, offset, type Point, roundPoint } from "../../../geometry/point.ts";
import { slideUntilTouch } from "../../../geometry/sweep.ts";
import { breachBy, exactInches, figuresAlong, idsOf, inMelee } from "../../../rules/figures.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { CONTACT, MOVE_TOLERANCE, standingBreach } from "../../../rules/standing.ts";
import { enemyOf } from "../../../state/side.ts";
import { legCost } from "../../../table/walker.ts";
import { enemyInTheWay, haltedBreach, limitedByLoot, makeMove } from "./figure-move.ts";
import type { Figure, Scene, StateDraft } from "./state.ts";
import { membersOf } from "./wall.ts";

/** Half the slowest member's Move. */
export function wallPace(members: readonly Figure[]): number {
  return members.reduce((pace, member) => Math.min(pace, limitedByLoot(member, member.profile.move / 2)), Infinity);
}

/** Members' facings may differ by a few degrees, so the wall follows that of the member whose id it has. */
function wallStep({ state }: Scene, member: Figure, length: number): Point {
  return roundPoint(offset({ x: 0, y: 0 }, state.figures[member.wall].base.forward, length));
}

/** How far a wall can go, forward for 1 or back for -1, before a member's base meets an enemy's. Beyond its pace, it may be too high. */
export function roomBeforeContact(scene: Scene, member: Figure, way: 1 | -1): number {
  const direction = offset({ x: 0, y: 0 }, scene.state.figures[member.wall].base.forward, way);
  const members = membersOf(scene, member);
  const pace = wallPace(members);
  let room = Infinity;
  for (const { base } of members) {
    const ahead = offset(base, direction, pace + CONTACT);
    for (const enemy of figuresAlong(scene, base, ahead, base.outer, enemyOf(member.side)))
      room = Math.min(room, slideUntilTouch(base, direction, enemy.base));
  }
  return room;
}

export function wallMoveBreach(scene: Scene, member: Figure, length: number): Breach | undefined {
  const members = membersOf(scene, member);
  const engaged = members.find(inMelee);
  if (engaged) return breachBy(scene, engaged, "wall.move", "is in melee, so its wall may only face about or dissolve");
  const pace = wallPace(members);
  if (!(Math.abs(length) <= pace + MOVE_TOLERANCE)) {
    return {
      rule: "wall.move",
      message: `this wall may move ${exactInches(pace)}, not ${exactInches(Math.abs(length))}`,
    };
  }
  if (Math.abs(length) > roomBeforeContact(scene, member, length < 0 ? -1 : 1) + MOVE_TOLERANCE) {
    return { rule: "wall.move", message: "a wall stops where it first meets an enemy" };
  }
  const step = wallStep(scene, member, length);
  const leaving = idsOf(members);
  for (const figure of members) {
    const { base } = figure;
    const end = placed(base, offset(base, step, 1), base.facing);
    if (legCost(scene.battle.walkers[figure.id], base, end) > distance(base, end) + MOVE_TOLERANCE) {
      return breachBy(scene, figure, "wall.move", "would take its wall through rough ground or over an obstacle");
    }
    const breach =
      haltedBreach(scene, figure) ??
      enemyInTheWay(scene, figure, base, end, end) ??
      standingBreach(scene, figure, end, leaving);
    if (breach) return breach;
  }
  return undefined;
}

export function moveWall(draft: StateDraft, member: Figure, length: number): void {
  const step = wallStep(draft, member, length);
  for (const { id, base } of membersOf(draft, member)) {
    makeMove(draft, { figure: id, path: [offset(base, step, 1)], facing: base.facing }, "wall");
  }
}

export function faceAboutBreach(scene: Scene, member: Figure): Breach | undefined {
  const moved = membersOf(scene, member).find((figure) => figure.moved);
  return moved && breachBy(scene, moved, "wall.move", "has had its move, so its wall cannot face about");
}

export function faceAbout(draft: StateDraft, member: Figure): void {
  for (const { id, base } of membersOf(draft, member)) {
    makeMove(draft, { figure: id, path: [], facing: base.facing + 180 }, "wall");
  }
}
