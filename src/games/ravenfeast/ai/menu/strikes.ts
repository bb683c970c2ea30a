import { rankedBy } from "../../../../arrays/ranking.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import { facingsOf, frontAfter, type Strike, strikable, strikeAt } from "../../rules/melee.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { strikeWorth, survivalChance } from "../worth.ts";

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
  return rankedBy(strikes, ({ targets }) => {
    let worth = 0;
    for (const id of targets) {
      const target = scene.state.figures[id];
      worth += strikeWorth(scene, figure, target) * survivalChance(scene, target) + tieBreak(target.base);
    }
    return worth;
  });
}
