import { bestBy, rankedBy } from "../../../../arrays/ranking.ts";
import { FRONT } from "../../../../geometry/arc.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import { inShieldwall } from "../../rules/figures.ts";
import { facingsOf, frontAfter, type Strike, strikable, strikeAt } from "../../rules/melee.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { strikeWorth, survivalChance } from "../worth.ts";

function worthOf(scene: Scene, figure: Figure, target: Figure): number {
  return strikeWorth(scene, figure, target) * survivalChance(scene, target) + tieBreak(target.base);
}

/** Turns to the most rewarding enemy in contact. A figure in a wall cannot turn, and has its choice ahead. */
export function bestStrike(scene: Scene, figure: Figure): Strike {
  const foes = inShieldwall(figure) ? [] : figure.foes.map((foe) => scene.state.figures[foe]);
  const victim = bestBy(foes, (foe) => worthOf(scene, figure, foe));
  if (!victim) return rankedStrikes(scene, figure)[0];
  const strike = strikeAt(
    scene,
    figure,
    frontAfter(scene, figure, victim.id) === FRONT ? undefined : victim.id,
    victim,
  );
  return strike.targets[0] === victim.id ? strike : rankedStrikes(scene, figure)[0];
}

/** A figure's different ways to face and share out its attacks, the most rewarding first. */
export function rankedStrikes(scene: Scene, figure: Figure): Strike[] {
  const strikes: Strike[] = [];
  for (const face of facingsOf(scene, figure)) {
    for (const victim of strikable(scene, figure, frontAfter(scene, figure, face))) {
      const strike = strikeAt(scene, figure, face, victim);
      const same = ({ targets }: Strike): boolean => targets.every((id, attack) => id === strike.targets[attack]);
      // Two facings with the same targets differ only under `flanks`, where a blow from behind is harder to save.
      if (!strikes.some((other) => same(other) && (other.face === face || !scene.battle.options.flanks)))
        strikes.push(strike);
    }
  }
  return rankedBy(strikes, ({ targets }) =>
    targets.reduce((sum, id) => sum + worthOf(scene, figure, scene.state.figures[id]), 0),
  );
}
