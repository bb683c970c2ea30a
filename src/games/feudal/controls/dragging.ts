import { bearing } from "../../../geometry/angle.ts";
import { within } from "../../../geometry/gap.ts";
import { distance, type Point, roundPoint } from "../../../geometry/point.ts";
import { nearestTo } from "../../../rules/figures.ts";
import { pathWithin } from "../../../table/approach.ts";
import { pathCost } from "../../../table/walker.ts";
import { type Drag, type DraggedMove, SEARCH_RANGE } from "../../common/controls.ts";
import { charge, engage, engageAt } from "../ai/menu/engaging.ts";
import { type Mover, moverFor } from "../ai/menu/mover.ts";
import type { FeudalAction, Move } from "../rules/action.ts";
import { REACH } from "../rules/engagement.ts";
import { isMounted } from "../rules/models.ts";
import { baseOn } from "../rules/move-rules.ts";
import type { Scene } from "../rules/state.ts";

/** Dropped on an enemy, a model takes the best way in, with its lance if it can. Dropped beside him, it comes from that side. */
function attackAt(mover: Mover, to: Point): Move | undefined {
  const end = baseOn(mover.model, mover, to);
  const target = nearestTo(
    to,
    mover.enemies.filter(({ base }) => within(end, base, REACH)),
  );
  if (!target) return undefined;
  if (distance(to, target.base) < target.base.outer) return (charge(mover, target) ?? engage(mover, target))?.move;
  return engageAt(mover, target, bearing(target.base, to) - bearing(target.base, mover.start))?.move;
}

function walkTo(mover: Mover, point: Point): Move {
  const to = roundPoint(point);
  const path =
    distance(mover.start, to) < 0.01 ? [] : (pathWithin({ ...mover, budget: SEARCH_RANGE * mover.budget }, to) ?? [to]);
  return { type: "move", figure: mover.model.id, path, ...(mover.dismount && { dismount: true }) };
}

export function draggedMove(scene: Scene, { figure, to, facing, dismount }: Drag): DraggedMove<FeudalAction> {
  const model = scene.state.figures[figure];
  const mover = moverFor(scene, model, dismount && isMounted(model));
  // A round base has no facing, so to turn it is no attack on whoever is in reach.
  const attack = facing === undefined ? attackAt(mover, to) : undefined;
  const action = attack ?? walkTo(mover, to);
  const { path } = action;
  const isIdle = !attack && path.length === 0;
  return { action, path, facing: 0, isIdle, cost: pathCost(mover.walker, mover.start, path), allowance: mover.budget };
}
