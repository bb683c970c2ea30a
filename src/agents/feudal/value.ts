import { isMounted, modelsOf } from "../../rules/feudal/models.ts";
import { isOutOfAction, leaderOf, lossesToSpare } from "../../rules/feudal/pluck.ts";
import type { Model, Scene } from "../../rules/feudal/state.ts";
import { placeFor, shareIn, termsFor } from "../../rules/scoring.ts";
import { NONE } from "../../state/game-state.ts";
import { enemyOf, type Side } from "../../state/side.ts";
import { chanceFrom } from "../tactics.ts";

/** What is left of a model, in pounds. */
function remaining({ battle }: Scene, model: Model): number {
  const { cost, wounds, power, faith } = model.profile;
  const vigour = (model.wounds + model.faith / 2 + model.power / 3) / (wounds + faith / 2 + power / 3);
  const unhorsed = battle.mounts[model.id] !== NONE && !isMounted(model);
  return cost * (0.4 + 0.6 * vigour) * (unhorsed ? 0.8 : 1) * (model.stance === "standing" ? 1 : 0.7);
}

function strength(scene: Scene, side: Side): number {
  const models = modelsOf(scene, scene.battle.members[side]).filter((model) => !isOutOfAction(model));
  return models.reduce((sum, model) => sum + remaining(scene, model), 0);
}

/** About how many more blows a warband can take before it runs, counting the tests that it should pass. */
function stayingPower(scene: Scene, side: Side): number {
  return Math.max(lossesToSpare(scene, side), 0) + (leaderOf(scene, side) ? 4 : 1.5);
}

function score(scene: Scene, side: Side): number {
  const shares = termsFor(scene, side, "share").map(({ place }) => shareIn(scene, side, placeFor(scene, side, place)));
  return shares.reduce((sum, share) => sum + share, scene.state.terms[side].score);
}

/** A guess at a side's chance of winning: by strength and nerve, and near the turn limit by the score. */
export function winningChance(scene: Scene, side: Side): number {
  const lead = (measure: (scene: Scene, side: Side) => number): number => {
    const [own, theirs] = [measure(scene, side), measure(scene, enemyOf(side))];
    return (own - theirs) / (own + theirs + 1);
  };
  const late = 1 / Math.max(scene.battle.scenario.turns - scene.state.turn + 1, 1);
  return chanceFrom((6 * lead(strength) + 4 * lead(stayingPower)) * (1 - late / 2) + 8 * late * lead(score));
}
