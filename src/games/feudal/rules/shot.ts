import { bestBy } from "../../../arrays/ranking.ts";
import { gap } from "../../../geometry/gap.ts";
import { tieBreak } from "../../../rules/tie-break.ts";
import { NONE } from "../../../state/game-state.ts";
import { tasksBetween } from "./dice.ts";
import { reengage } from "./engagement.ts";
import { lineOfShot } from "./line-of-shot.ts";
import { breakPeace, isMounted, isOnTheTable, isReady, modelsOf } from "./models.ts";
import type { Arm } from "./profile.ts";
import { type InTheWay, type Missile, missileChain, RIDER_TEST } from "./roll-chains.ts";
import type { AutomaticStep, Model, Scene } from "./state.ts";
import type { Task } from "./task.ts";

/** A shot into a fight may fall on the friend there who is nearest to the shooter. */
export function missileAt(scene: Scene, shooter: Model, arm: Arm, target: Model, line: readonly InTheWay[]): Missile {
  const nearest = bestBy(target.foes, (id) => {
    const { base } = scene.state.figures[id];
    return id === shooter.id ? -Infinity : tieBreak(base) - gap(shooter.base, base);
  });
  return { shooter: shooter.profile, arm, target: target.profile, line, friend: nearest ?? NONE };
}

export const shot: AutomaticStep<"shot"> = {
  begin(draft, { figure, target: id, missile: arm }) {
    const [shooter, target] = modelsOf(draft, [figure, id]);
    // Where two riders meet, the first free shot may have felled the second shooter.
    const line = isReady(shooter) && isOnTheTable(target) ? lineOfShot(draft, shooter, target) : undefined;
    if (!line) return;
    draft.edit(id).shotAt = true;
    draft.emit?.({ type: "declared", figure, act: "shoot", target: id });
    if (shooter.peaceful) {
      breakPeace(draft, figure);
      reengage(draft, figure);
    }
    const missile = missileAt(draft, shooter, shooter.profile.missiles[arm], target, line);
    const strikes = (victim: number): Task[] => [{ kind: "missile-hit", by: figure, target: victim, arm }];
    const ends = { onTarget: strikes(id), missed: [], onOther: strikes };
    draft.next(missileChain(tasksBetween(figure, id), draft.battle.data, missile, ends));
  },
};

export const missileHit: AutomaticStep<"missile-hit"> = {
  begin(draft, { by, target, arm }) {
    const { figures } = draft.state;
    const { strength } = figures[by].profile.missiles[arm];
    const hit = (mount: boolean): Task[] => [{ kind: "hit", by, target, mount, strength, source: "shot", arm }];
    draft.next(isMounted(figures[target]) ? tasksBetween(by, target)(RIDER_TEST, hit(false), hit(true)) : hit(false));
  },
};
