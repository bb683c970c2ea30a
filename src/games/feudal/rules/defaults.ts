// The choices in a fight that are made for a player who makes none. They go by the chance of a wound, and nothing else.

import { bestBy } from "../../../arrays/ranking.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import type { Blow } from "./action.ts";
import { diceChances, hitsBetween, type Scores } from "./fight-chances.ts";
import { attackDiceOf, strengthOf } from "./fight-roll.ts";
import { modelsOf } from "./models.ts";
import type { Arm } from "./profile.ts";
import type { Model, Scene } from "./state.ts";
import { hitsToDeal, strikersOf } from "./strikers.ts";
import type { Victory } from "./task.ts";
import { blowChance } from "./wound-chances.ts";

/** The chances of each number of Hits for a model, and against it, alone against an enemy's first weapon. */
export function hitsInDuel(model: Model, arm: Arm, enemy: Model): ReturnType<typeof hitsBetween> {
  const scoresOf = ({ profile, onset }: Model, held: Arm): Scores =>
    diceChances(profile, held, attackDiceOf(profile, held, { onset, higher: false, supported: false })).scores;
  return hitsBetween(scoresOf(model, arm), scoresOf(enemy, enemy.profile.arms[0]), 0);
}

/** The wounds that a model can expect to deal in such a duel, less those that it can expect to take. */
function woundsGained(scene: Scene, model: Model, arm: Arm, enemy: Model): number {
  const enemyArm = enemy.profile.arms[0];
  const [dealt, taken] = hitsInDuel(model, arm, enemy).map((chances) =>
    chances.reduce((sum, chance, hits) => sum + chance * hits, 0),
  );
  return (
    dealt * blowChance(scene, model, arm, enemy.profile) - taken * blowChance(scene, enemy, enemyArm, model.profile)
  );
}

/** Of weapons that do equally well, the stronger. */
export function defaultArm(scene: Scene, model: Model, enemy: Model): Arm {
  const { arms } = model.profile;
  return (
    bestBy(arms, (arm) => woundsGained(scene, model, arm, enemy) + strengthOf(arm, model.charge) * 1e-9) ?? arms[0]
  );
}

/** Each Hit in turn goes where it is likeliest to deal a loser his first wound. None is aimed at a mount. */
export function defaultBlows(scene: Scene, victory: Victory): Blow[] {
  const strikers = strikersOf(scene, victory).map(({ model, arm, dice }) => ({ model, arm, dice }));
  if (strikers.length === 1 && victory.losers.length === 1) {
    const blow = { by: strikers[0].model.id, target: victory.losers[0], mount: false };
    return new Array<Blow>(hitsToDeal(strikers, victory)).fill(blow);
  }
  const losers = modelsOf(scene, victory.losers).map((model) => ({ model, unhurt: 1 }));
  const options = strikers.flatMap((striker) =>
    losers.map((loser) => {
      const { model, arm } = striker;
      return { striker, loser, chance: blowChance(scene, model, model.profile.arms[arm], loser.model.profile) };
    }),
  );
  const blows: Blow[] = [];
  for (let left = hitsToDeal(strikers, victory); left > 0; left--) {
    const best = bestBy(options, ({ striker, loser, chance }) =>
      striker.dice > 0 ? chance * loser.unhurt + tieBreak(loser.model.base) : -Infinity,
    );
    if (!best) break;
    best.striker.dice--;
    best.loser.unhurt *= 1 - best.chance;
    blows.push({ by: best.striker.model.id, target: best.loser.model.id, mount: false });
  }
  return blows;
}
