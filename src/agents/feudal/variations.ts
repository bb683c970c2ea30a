// Moves that are not on the menu, made by changing one that is.
import type { FeudalAction, Move } from "../../rules/feudal/action.ts";
import { inReach } from "../../rules/feudal/engagement.ts";
import { isPrisoner } from "../../rules/feudal/models.ts";
import { baseOn } from "../../rules/feudal/move-rules.ts";
import { engageAt, inEngagingRange } from "../../rules/feudal/moves/engaging.ts";
import { moverFor, moveToward } from "../../rules/feudal/moves/mover.ts";
import type { Model, Scene } from "../../rules/feudal/state.ts";
import { inMelee } from "../../rules/figures.ts";
import type { Decision } from "../../state/game-state.ts";
import { pick, type Random } from "../../state/random.ts";
import { pointNear } from "../nearby.ts";

export function variation(scene: Scene, action: FeudalAction, random: Random): Move | undefined {
  const { topic, figure } = scene.state.pending as Decision;
  const model: Model | undefined = scene.state.figures[figure];
  if (topic !== "move" || !model || inMelee(model) || isPrisoner(model) || model.profile.kind !== "warrior")
    return undefined;
  const move = action.type === "move" ? action : undefined;
  const mover = moverFor(scene, model, move?.dismount);
  const end = baseOn(model, mover, move?.path.at(-1) ?? model.base);
  const targets = inEngagingRange(mover);
  if (targets.some(({ base }) => inReach(scene, end, base)) && random.below(3) > 0) {
    const attack = engageAt(mover, pick(random, targets), random.below(241) - 120);
    if (attack) return attack.move;
  }
  const goal = pointNear(scene.battle.ground.table, end, random);
  return goal && moveToward(mover, goal);
}
