// Moves that are not on the menu, made by changing one that is.

import { otherPlace } from "../../../agents/manoeuvres.ts";
import { FACES } from "../../../geometry/arc.ts";
import { meanPoint, type Point } from "../../../geometry/point.ts";
import { enemiesOf, inMelee, nearestTo } from "../../../rules/figures.ts";
import type { Decision } from "../../../state/game-state.ts";
import { pick, type Random } from "../../../state/random.ts";
import type { FormWall, RavenfeastAction } from "../rules/action.ts";
import { foesAt } from "../rules/contact.ts";
import { baseAfter } from "../rules/figure-move.ts";
import { inShieldwall } from "../rules/figures.ts";
import type { Figure, Scene } from "../rules/state.ts";
import { charge, inChargeRange, positionAt } from "./menu/charges.ts";
import { asAction } from "./menu/move-menu.ts";
import { type Mover, moverFor, moveToward } from "./menu/mover.ts";
import { formWallToward, longestWallMove, shieldsNear } from "./menu/walls.ts";

/** How far off the middle of a side a charger may stand. The last two meet little more than a corner. */
const ASIDE = [0, 0, 1, -1, 1.9, -1.9];
const PLACES_TRIED = 6;

function anyCharge(mover: Mover, random: Random): RavenfeastAction | undefined {
  const targets = inChargeRange(mover);
  for (let tries = 0; tries < PLACES_TRIED && targets.length > 0; tries++) {
    const position = positionAt(mover, pick(random, targets), pick(random, FACES), pick(random, ASIDE));
    const move = position && charge(mover, position);
    if (move) return asAction(move);
  }
  return undefined;
}

function stepNear(mover: Mover, end: Point, random: Random): RavenfeastAction | undefined {
  const goal = otherPlace(mover.scene.battle.ground.table, mover.figure.base, mover.budget, end, random);
  const enemy = goal && nearestTo(goal, mover.enemies);
  return goal && enemy && asAction(moveToward(mover, goal, enemy.base));
}

/** A wall that stands further on or further back, or faces a little aside. */
function otherWall(scene: Scene, figure: Figure, random: Random): FormWall | undefined {
  const enemies = enemiesOf(scene, figure).map(({ base }) => base);
  const lookAt = meanPoint([meanPoint(enemies), pick(random, enemies)]);
  return formWallToward(scene, shieldsNear(scene, figure), lookAt, random.below(14) / 2 - 1.5);
}

export function variation(scene: Scene, action: RavenfeastAction, random: Random): RavenfeastAction | undefined {
  const { topic, figure: id } = scene.state.pending as Decision;
  const figure: Figure | undefined = scene.state.figures[id];
  if (topic !== "move" || !figure || inMelee(figure) || enemiesOf(scene, figure).length === 0) return undefined;
  if (inShieldwall(figure))
    return longestWallMove(scene, figure, random.below(3) === 0 ? -1 : 1, (1 + random.below(5)) / 2);
  if (action.type === "form-wall") return otherWall(scene, figure, random);
  const mover = moverFor(scene, figure);
  const end = "path" in action ? baseAfter(figure, action) : figure.base;
  const charging = foesAt(scene, figure, end).length > 0;
  return (random.below(4) < (charging ? 3 : 1) ? anyCharge(mover, random) : undefined) ?? stepNear(mover, end, random);
}
