import { distance, type Point } from "../../geometry/point.ts";
import type { Move } from "../../rules/feudal/action.ts";
import { isMounted, isReady } from "../../rules/feudal/models.ts";
import { goHome, leave, placesToSearch } from "../../rules/feudal/moves/manoeuvres.ts";
import { type Mover, moveToward, routeLength } from "../../rules/feudal/moves/mover.ts";
import { lossesToSpare } from "../../rules/feudal/pluck.ts";
import { isHero } from "../../rules/feudal/profile.ts";
import type { Model } from "../../rules/feudal/state.ts";
import { figuresOf } from "../../rules/figures.ts";
import { lyingMarkers } from "../../rules/markers.ts";
import { bestBy, rankedBy } from "../../rules/ranking.ts";
import { NONE } from "../../state/game-state.ts";
import { enemyOf } from "../../state/side.ts";
import type { Style } from "./styles.ts";

/** Anyone on foot turns aside for a prize this near, once the enemy is beaten. */
const IN_PASSING = 12;

/** Winning comes first: a model that leaves counts as lost, so it goes only when its side can spare it. */
export function takeHome(mover: Mover): Move | undefined {
  const { scene, model } = mover;
  const spare = lossesToSpare(scene, model.side);
  const safe = spare > 3 || (spare > 1 && lossesToSpare(scene, enemyOf(model.side)) < spare);
  return (safe ? leave(mover) : undefined) ?? goHome(mover);
}

/** Whether a model is one of the few that its side sends after prizes: the cheapest on foot. */
function isSpared({ scene, model }: Mover, style: Style, prizes: readonly Point[]): boolean {
  const friends = figuresOf(scene, model.side);
  const busy = scene.battle.takesLoot[model.side]
    ? scene.state.markers.filter(({ status }) => status !== "lying").length
    : 0;
  const nearness = ({ base }: Model): number => Math.min(...prizes.map((at) => distance(base, at)));
  const able = friends.filter((friend) => isReady(friend) && !isHero(friend.profile) && friend.marker === NONE);
  return rankedBy(able, (friend) => -friend.profile.cost - nearness(friend) / 2)
    .slice(0, Math.max(style.errands - busy, 0))
    .includes(model);
}

/** A move toward loot, or toward a building where the captive may be. */
export function runErrand(mover: Mover, style: Style): Move | undefined {
  const { scene, model } = mover;
  if (isMounted(model) || model.peaceful) return undefined;
  const prizes = scene.battle.takesLoot[model.side] ? lyingMarkers(scene) : placesToSearch(scene, model);
  if (prizes.length === 0) return undefined;
  const spared = isSpared(mover, style, prizes);
  const won = lossesToSpare(scene, enemyOf(model.side)) <= 0 && lossesToSpare(scene, model.side) > 2;
  if (!spared && !won) return undefined;
  const prize = bestBy(prizes, (at) => -routeLength(mover, at), spared ? -Infinity : -IN_PASSING);
  return prize && moveToward(mover, prize);
}
