// Moves that are not on the menu, made by changing one that is.

import { otherPlace } from "../../../agents/manoeuvres.ts";
import { inMelee } from "../../../rules/figures.ts";
import type { Decision } from "../../../state/game-state.ts";
import { pick, type Random } from "../../../state/random.ts";
import type { FeudalAction, Move } from "../rules/action.ts";
import { inReach } from "../rules/engagement.ts";
import { isPrisoner } from "../rules/models.ts";
import { baseOn } from "../rules/move-rules.ts";
import type { Model, Scene } from "../rules/state.ts";
import { engageAt, inEngagingRange } from "./menu/engaging.ts";
import { moverFor, moveToward } from "./menu/mover.ts";

export function variation(scene: Scene, action: FeudalAction, random: Random): Move | undefined {
  const { topic, figure } = scene.state.pending as Decision;
  const model: Model | undefined = scene.state.figures[figure];
  if (topic !== "move" || !model || inMelee(model) || isPrisoner(model) || model.profile.kind !== "warrior")
    return undefined;
  const move = action.type === "move" ? action : undefined;
  const mover = moverFor(scene, model, move?.dismount);
  const end = baseOn(model, mover, move?.path.at(-1) ?? model.base);
  const targets = inEngagingRange(mover);
  const isEngaging = targets.some(({ base }) => inReach(scene, end, base));
  if (targets.length > 0 && random.below(4) < (isEngaging ? 3 : 1)) {
    const attack = engageAt(mover, pick(random, targets), random.below(241) - 120);
    if (attack) return attack.move;
  }
  const goal = otherPlace(scene.battle.ground.table, model.base, mover.budget, end, random);
  return goal && moveToward(mover, goal);
}
