import { bestBy, rankedBy } from "../../../arrays/ranking.ts";
import { angleBetween, bearing } from "../../../geometry/angle.ts";
import { aheadOf, type Base, placed, pointFrom } from "../../../geometry/base.ts";
import { within } from "../../../geometry/gap.ts";
import { distance, type Point, roundLength, roundPoint } from "../../../geometry/point.ts";
import { inMelee, nearestTo } from "../../../rules/figures.ts";
import { pathWithin } from "../../../table/approach.ts";
import { pathCost } from "../../../table/walker.ts";
import { type Drag, type DraggedMove, SEARCH_RANGE } from "../../common/controls.ts";
import { charge, chargePositionsAt } from "../ai/menu/charges.ts";
import { type Mover, moverFor } from "../ai/menu/mover.ts";
import type { FigureMove, RavenfeastAction } from "../rules/action.ts";
import { walkerTo } from "../rules/figure-move.ts";
import { inShieldwall } from "../rules/figures.ts";
import type { Figure, Scene } from "../rules/state.ts";
import { membersOf } from "../rules/wall.ts";
import { roomBeforeContact, wallPace } from "../rules/wall-moving.ts";

/** A base dropped this near an enemy's is set against it. */
const SNAP = 0.35;

function marchTo(scene: Scene, member: Figure, to: Point): DraggedMove<RavenfeastAction> {
  const wanted = aheadOf(member.base, to);
  const way = wanted < 0 ? -1 : 1;
  const length = roundLength(Math.min(Math.abs(wanted), roomBeforeContact(scene, member, way) - 0.01));
  return {
    action: { type: "wall-move", figure: member.id, distance: way * length },
    path: [pointFrom(member.base, 0, way * length)],
    facing: member.base.facing,
    isIdle: length < 0.01,
    cost: length,
    allowance: wallPace(membersOf(scene, member)),
  };
}

/** The only turn that a wall may make. */
function faceAbout(scene: Scene, member: Figure): DraggedMove<RavenfeastAction> {
  return {
    action: { type: "wall-about", figure: member.id },
    path: [],
    facing: member.base.facing + 180,
    isIdle: false,
    cost: 0,
    allowance: wallPace(membersOf(scene, member)),
  };
}

function walkTo({ scene, figure, budget, blockers }: Mover, end: Base): FigureMove {
  const walker = walkerTo(scene, figure, end);
  const to = roundPoint(end);
  const straight = inMelee(figure) || walker === scene.battle.flyingWalker;
  const going = { walker, planner: walker, blockers, start: figure.base, budget: SEARCH_RANGE * budget };
  const path = distance(figure.base, to) < 0.01 ? [] : ((straight ? undefined : pathWithin(going, to)) ?? [to]);
  return { figure: figure.id, path, facing: end.facing };
}

function snapped(mover: Mover, end: Base): FigureMove | undefined {
  const target = nearestTo(
    end,
    mover.enemies.filter(({ base }) => within(end, base, SNAP)),
  );
  const positions = target && !inMelee(mover.figure) ? chargePositionsAt({ ...mover, budget: Infinity }, target) : [];
  // Dropped on the enemy's very middle, it takes the nearest side that it can reach.
  const isOffCentre = target && distance(end, target.base) > target.base.inner;
  const wanted = isOffCentre
    ? [bestBy(positions, ({ base }) => -distance(base, end))]
    : rankedBy(positions, ({ base }) => -distance(base, mover.figure.base));
  for (const position of wanted) {
    const stride = position && charge(mover, position);
    if (stride) return stride;
  }
  return wanted[0] && walkTo(mover, wanted[0].base);
}

export function draggedMove(scene: Scene, { figure: id, to, facing }: Drag): DraggedMove<RavenfeastAction> {
  const figure = scene.state.figures[id];
  if (inShieldwall(figure)) return facing === undefined ? marchTo(scene, figure, to) : faceAbout(scene, figure);
  const mover = moverFor(scene, figure);
  const enemy = nearestTo(to, mover.enemies);
  const end = placed(figure.base, to, facing ?? (enemy ? bearing(to, enemy.base) : figure.base.facing));
  const stride = (facing === undefined ? snapped(mover, end) : undefined) ?? walkTo(mover, end);
  const cost = pathCost(walkerTo(scene, figure, end), figure.base, stride.path);
  return {
    action: { type: "move", ...stride },
    path: stride.path,
    facing: stride.facing,
    isIdle: stride.path.length === 0 && angleBetween(stride.facing, figure.base.facing) < 0.1,
    cost,
    allowance: mover.budget,
  };
}
