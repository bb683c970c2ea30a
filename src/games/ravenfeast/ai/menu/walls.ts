import { rankedBy } from "../../../../arrays/ranking.ts";
import { bearing, headingOf } from "../../../../geometry/angle.ts";
import { type Base, placed, pointFrom } from "../../../../geometry/base.ts";
import { distance, dot, meanPoint, offset, type Point, rightOf, roundLength } from "../../../../geometry/point.ts";
import { figuresOf, idsOf } from "../../../../rules/figures.ts";
import { canStand } from "../../../../rules/standing.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import type { ActionOf, FigureMove, FormWall } from "../../rules/action.ts";
import { foesAt } from "../../rules/contact.ts";
import { canMove } from "../../rules/figure-move.ts";
import { inShieldwall } from "../../rules/figures.ts";
import { stepIntoGap } from "../../rules/movement.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { memberAhead, membersOf } from "../../rules/wall.ts";
import { formWallBreach, joinWallBreach, mayFormWall } from "../../rules/wall-forming.ts";
import { roomBeforeContact, wallMoveBreach, wallPace } from "../../rules/wall-moving.ts";
import { type Mover, moverFor, moveTo } from "./mover.ts";

/** From one member's centre to the next. */
const FILE_WIDTH = 1.02;

const WIDEST_FRONT = 6;
const GATHERING_RANGE = 6;

/** The figures near one that could form a wall with it now, itself included. */
export function shieldsNear(scene: Scene, figure: Figure): Figure[] {
  const ready = (other: Figure): boolean => mayFormWall(scene, other) && canMove(other);
  if (!ready(figure)) return [];
  return figuresOf(scene, figure.side).filter(
    (other) => ready(other) && distance(figure.base, other.base) <= GATHERING_RANGE,
  );
}

/** Forms a wall of some figures, `advance` inches toward a point and facing it. Those who cannot get there are left out. */
export function formWallToward(
  scene: Scene,
  shields: readonly Figure[],
  lookAt: Point,
  advance: number,
): FormWall | undefined {
  let recruits = shields;
  while (recruits.length >= scene.battle.data.values.smallestWall) {
    const members = idsOf(recruits);
    const places = wallPlaces(recruits, lookAt, advance);
    const strides: FigureMove[] = [];
    for (const [figure, base] of places) {
      const free = canStand(scene, figure, base, members) && foesAt(scene, figure, base).length === 0;
      const move = free ? moveTo(moverFor(scene, figure), base, [], members) : undefined;
      if (move) strides.push(move);
    }
    if (strides.length === recruits.length) {
      const action: FormWall = { type: "form-wall", figures: strides.map(({ figure }) => figure), strides };
      return formWallBreach(scene, recruits[0].side, action) ? undefined : action;
    }
    recruits = recruits.filter(({ id }) => strides.some((move) => move.figure === id));
  }
  return undefined;
}

/** The best armour in front and spears behind, each rank in the order that its men already stand. */
function wallPlaces(recruits: readonly Figure[], lookAt: Point, advance: number): [Figure, Base][] {
  const middle = meanPoint(recruits.map(({ base }) => base));
  const facing = bearing(middle, lookAt);
  const right = rightOf(headingOf(facing));
  const centre = placed(recruits[0].base, offset(middle, headingOf(facing), advance), facing);
  const byRank = rankedBy(
    recruits,
    ({ profile, base }) => (profile.strikesFromSecondRank ? 0 : 10) + profile.armour + tieBreak(base),
  );
  const width = Math.max(Math.min(recruits.length, WIDEST_FRONT), Math.ceil(recruits.length / 2));
  return [byRank.slice(0, width), byRank.slice(width)].flatMap((rank, depth) => {
    const firstFile = Math.floor((width - rank.length) / 2) - (width - 1) / 2;
    return rankedBy(rank, ({ base }) => -dot(base, right)).map((figure, file): [Figure, Base] => [
      figure,
      placed(figure.base, pointFrom(centre, (firstFile + file) * FILE_WIDTH, -depth * FILE_WIDTH), facing),
    ]);
  });
}

/** Steps into the nearest free place in a wall's front rank or, for a spear, behind it. */
export function joinWall(mover: Mover): ActionOf<"join-wall"> | undefined {
  const { scene, figure } = mover;
  if (!mayFormWall(scene, figure)) return undefined;
  const places = figuresOf(scene, figure.side)
    .filter((member) => inShieldwall(member) && distance(member.base, figure.base) <= mover.budget + FILE_WIDTH)
    .filter((member) => !memberAhead(scene, member))
    .flatMap(({ base }) => {
      const beside = [pointFrom(base, FILE_WIDTH, 0), pointFrom(base, -FILE_WIDTH, 0)];
      const points = figure.profile.strikesFromSecondRank ? [...beside, pointFrom(base, 0, -FILE_WIDTH)] : beside;
      return points.map((point) => placed(figure.base, point, base.facing));
    })
    .filter((base) => canStand(scene, figure, base));
  for (const base of rankedBy(places, (place) => -distance(figure.base, place))) {
    const move = moveTo(mover, base, foesAt(scene, figure, base));
    if (move && !joinWallBreach(scene, figure, move)) return { type: "join-wall", ...move };
  }
  return undefined;
}

export function fillGap(scene: Scene, member: Figure): ActionOf<"join-wall"> | undefined {
  const step = stepIntoGap(scene, member);
  return step && !joinWallBreach(scene, member, step) ? { type: "join-wall", ...step } : undefined;
}

/** The longest legal move of a wall, forward for 1 or back for -1, of at most `most` inches. */
export function longestWallMove(
  scene: Scene,
  member: Figure,
  way: 1 | -1,
  most = Infinity,
): ActionOf<"wall-move"> | undefined {
  const full = Math.min(wallPace(membersOf(scene, member)), roomBeforeContact(scene, member, way) - 0.01, most);
  for (const share of [1, 2 / 3, 1 / 3]) {
    const length = roundLength(full * share * way);
    if (full * share < 0.04) break;
    if (!wallMoveBreach(scene, member, length)) return { type: "wall-move", figure: member.id, distance: length };
  }
  return undefined;
}
