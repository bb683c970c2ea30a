import { bestBy } from "../../../arrays/ranking.ts";
import { distance, type Point } from "../../../geometry/point.ts";
import { figuresOf, inMelee } from "../../../rules/figures.ts";
import { lyingMarkers } from "../../../rules/markers.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf } from "../../../state/side.ts";
import { distanceFromEdge } from "../../../table/table.ts";
import type { Move } from "../rules/action.ts";
import { isMounted, isReady } from "../rules/models.ts";
import { lossesToSpare } from "../rules/pluck.ts";
import { isHero } from "../rules/profile.ts";
import type { Model, Scene } from "../rules/state.ts";
import { roundTheMelee } from "./menu/crowds.ts";
import { goHome, leave, placesToSearch } from "./menu/manoeuvres.ts";
import { type Mover, marchToward, routeLength } from "./menu/mover.ts";
import type { Style } from "./styles.ts";

/** Anyone on foot turns aside for a prize this near, once the enemy is beaten. */
const IN_PASSING = 12;

/** Winning comes first: a model that leaves counts as lost, so it goes only when its side can spare it. */
export function takeHome(mover: Mover): Move | undefined {
  const { scene, model } = mover;
  const spare = lossesToSpare(scene, model.side);
  // A side that must already test to stay is no worse off for one more gone.
  const safe = spare > 2 || spare <= 0 || (spare === 2 && lossesToSpare(scene, enemyOf(model.side)) < spare);
  const last = figuresOf(scene, model.side).length <= 2;
  return (safe && !last ? leave(mover) : undefined) ?? goHome(mover);
}

/** The inches to a prize, and for loot those of the way home too, which at half pace count double. */
function errandLength(scene: Scene, model: Model, prize: Point): number {
  const edge = scene.battle.takesLoot[model.side] ? scene.state.edges[model.side] : null;
  return distance(model.base, prize) + (edge ? 2 * distanceFromEdge(scene.battle.ground.table, edge, prize) : 0);
}

/** The prize that a model is sent for, if it is one of the few that its side spares: those cheapest and nearest. */
function errandOf({ scene, model }: Mover, style: Style, prizes: readonly Point[]): Point | undefined {
  const done = scene.battle.takesLoot[model.side] ? scene.state.markers.length - prizes.length : 0;
  if (done >= style.errands || !canRun(model)) return undefined;
  let runners = figuresOf(scene, model.side).filter(canRun);
  let left = prizes;
  for (let errand = done; errand < style.errands; errand++) {
    const prizeFor = (runner: Model): Point => bestBy(left, (prize) => -errandLength(scene, runner, prize)) ?? left[0];
    const sent = bestBy(
      runners,
      (runner) =>
        -errandLength(scene, runner, prizeFor(runner)) -
        runner.profile.cost / 2 -
        (runner.moved ? runner.profile.move : 0),
    );
    const prize = sent && prizeFor(sent);
    if (!sent || sent === model || left.length === 1) return sent === model ? prize : undefined;
    runners = runners.filter((runner) => runner !== sent);
    left = left.filter((other) => other !== prize);
  }
  return undefined;
}

function canRun(model: Model): boolean {
  return isReady(model) && !isHero(model.profile) && !inMelee(model) && model.marker === NONE;
}

/** A move toward loot, or toward a building where the captive may be. */
export function runErrand(mover: Mover, style: Style): Move | undefined {
  const { scene, model } = mover;
  if (isMounted(model) || model.peaceful) return undefined;
  const prizes = scene.battle.takesLoot[model.side] ? lyingMarkers(scene) : placesToSearch(scene, model);
  if (prizes.length === 0) return undefined;
  const won = lossesToSpare(scene, enemyOf(model.side)) <= 0 && lossesToSpare(scene, model.side) > 1;
  const prize =
    errandOf(mover, style, prizes) ?? (won ? bestBy(prizes, (at) => -routeLength(mover, at), -IN_PASSING) : undefined);
  return prize && (roundTheMelee(mover, prize) ?? marchToward(mover, prize));
}
