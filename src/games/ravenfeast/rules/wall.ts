import { angleBetween } from "../../../geometry/angle.ts";
import { aheadOf, type Base, besideOf } from "../../../geometry/base.ts";
import { within } from "../../../geometry/gap.ts";
import { figuresNear } from "../../../rules/figures.ts";
import { NONE } from "../../../state/game-state.ts";
import { isContactBlocked } from "../../../table/ground.ts";
import { inShieldwall } from "./figures.ts";
import type { Profile } from "./profile.ts";
import type { Figure, Scene, StateDraft } from "./state.ts";

const MAX_GAP = 0.1;
const MAX_ANGLE = 5;

/** How far a member may stand out of line, or out of its file. */
const MAX_OFFSET = 0.25 + 1e-9;

function closeAndParallel({ battle }: Scene, a: Base, b: Base): boolean {
  return (
    within(a, b, MAX_GAP + 1e-9) &&
    angleBetween(a.facing, b.facing) <= MAX_ANGLE &&
    !isContactBlocked(battle.ground, a, b)
  );
}

/** Each base is compared with all the others, since comparing only neighbours would let a wall curve. */
export function facesWith(base: Base, others: readonly Base[]): boolean {
  return others.every((other) => angleBetween(base.facing, other.facing) <= MAX_ANGLE);
}

export function sideBySide(scene: Scene, a: Base, b: Base): boolean {
  return Math.abs(aheadOf(a, b)) + Math.abs(aheadOf(b, a)) <= 2 * MAX_OFFSET && closeAndParallel(scene, a, b);
}

export function directlyBehind(scene: Scene, behind: Base, ahead: Base): boolean {
  return (
    aheadOf(ahead, behind) < 0 &&
    Math.abs(besideOf(ahead, behind)) <= MAX_OFFSET &&
    closeAndParallel(scene, behind, ahead)
  );
}

function adjoins(scene: Scene, a: Base, b: Base): boolean {
  return sideBySide(scene, a, b) || directlyBehind(scene, a, b) || directlyBehind(scene, b, a);
}

export function mayStandInWall({ infantry, locksShields, flies }: Profile): boolean {
  return infantry && locksShields && !flies;
}

export function membersOf({ battle, state }: Scene, member: Figure): Figure[] {
  const members: Figure[] = [];
  for (const id of battle.members[member.side]) {
    if (state.figures[id].wall === member.wall) members.push(state.figures[id]);
  }
  return members;
}

/** The member that a second-rank figure stands behind; undefined for one in the front rank. */
export function memberAhead(scene: Scene, member: Figure): Figure | undefined {
  return figuresNear(scene, member.base, MAX_GAP, member.side, member.id).find(
    (other) => other.wall === member.wall && directlyBehind(scene, member.base, other.base),
  );
}

/** The connected components of the graph whose edges are `linked`. */
export function connectedParts<T>(items: readonly T[], linked: (a: T, b: T) => boolean): T[][] {
  const parts: T[][] = [];
  const left = new Set(items);
  for (const first of left) {
    const part = [first];
    left.delete(first);
    for (const reached of part) {
      for (const other of left) {
        if (!linked(reached, other)) continue;
        left.delete(other);
        part.push(other);
      }
    }
    parts.push(part);
  }
  return parts;
}

export function leaveWall(draft: StateDraft, id: number): void {
  const figure = draft.state.figures[id];
  if (!inShieldwall(figure)) return;
  const rest = membersOf(draft, figure).filter((member) => member.id !== id);
  breakRanks(draft, [figure]);
  regroupWall(draft, rest);
}

/** Sorts members into the walls that they now make. A part with no three abreast is a wall no longer. */
export function regroupWall(draft: StateDraft, members: readonly Figure[]): void {
  for (const part of connectedParts(members, (a, b) => adjoins(draft, a.base, b.base))) {
    const ranks = connectedParts(part, (a, b) => sideBySide(draft, a.base, b.base));
    if (ranks.every((rank) => rank.length < draft.battle.data.values.smallestWall)) breakRanks(draft, part);
    else for (const member of part) draft.edit(member.id).wall = part[0].id;
  }
}

export function breakRanks(draft: StateDraft, members: readonly Figure[]): void {
  for (const { id } of members) {
    const member = draft.edit(id);
    member.wall = NONE;
    member.spearing = false;
  }
  const standing = members.filter(({ id }) => draft.state.figures[id].presence === "table");
  if (standing.length === 0) return;
  draft.emit?.({ type: "condition", figures: standing.map(({ id }) => id), condition: "shieldwall", on: false });
}
