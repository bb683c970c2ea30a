import { rankedBy } from "../../../arrays/ranking.ts";
import { bearing } from "../../../geometry/angle.ts";
import { type Base, placed } from "../../../geometry/base.ts";
import { gap } from "../../../geometry/gap.ts";
import { between, directionTo, distance, offset } from "../../../geometry/point.ts";
import { closestTo, enemiesOf, inTurnOrder } from "../../../rules/figures.ts";
import { dropLoot } from "../../../rules/markers.ts";
import { canStand, isTaken } from "../../../rules/standing.ts";
import { isOnTable } from "../../../table/table.ts";
import { reachAlong } from "../../../table/walker.ts";
import { foesAt, relocate } from "./contact.ts";
import { enemyInTheWay, walkerTo } from "./figure-move.ts";
import { remove } from "./losses.ts";
import type { AutomaticStep, Figure, Scene, StateDraft } from "./state.ts";
import { leaveWall } from "./wall.ts";

/** The steps, in inches, by which a flight is shortened until the figure can stand. */
const BACK_OFF = 0.25;

/** Those who have just failed a check run, each from where its nearest enemy stood before anyone ran. */
export const flee: AutomaticStep<"flee"> = {
  begin(draft, { alreadyFleeing }) {
    if (!draft.state.figures.some(({ fleeing }) => fleeing)) return;
    const runners = inTurnOrder(draft).filter(({ id, fleeing }) => fleeing && !alreadyFleeing.includes(id));
    const flights = runners.map((runner) => {
      const enemy = closestTo(runner.base, enemiesOf(draft, runner));
      return { id: runner.id, threat: enemy?.base, headStart: enemy ? gap(runner.base, enemy.base) : 0 };
    });
    // Those furthest from the enemy go first, and so leave room for the rest.
    for (const { id, threat } of rankedBy(flights, ({ headStart }) => headStart)) {
      dropLoot(draft, id);
      leaveWall(draft, id);
      if (threat) run(draft, id, threat);
    }
  },
};

function run(draft: StateDraft, id: number, threat: Base): void {
  const figure = draft.state.figures[id];
  const destination = endOfFlight(draft, figure, threat);
  const end = destination ?? turnedAway(draft, figure, threat);
  if (!end) return;
  relocate(draft, id, end);
  draft.emit?.({
    type: "moved",
    figure: id,
    manner: "flee",
    path: destination ? [{ x: end.x, y: end.y }] : [],
    facing: end.facing,
    engages: [],
  });
  if (!isOnTable(draft.battle.ground.table, end)) remove(draft, id, "fled", "morale.flee");
}

/** A figure that is boxed in still turns its back, if its base fits and touches no new enemy. */
function turnedAway(scene: Scene, figure: Figure, threat: Base): Base | undefined {
  const turned = placed(figure.base, figure.base, bearing(threat, figure.base));
  const meetsNobody = foesAt(scene, figure, turned).every((foe) => figure.foes.includes(foe));
  return meetsNobody && canStand(scene, figure, turned) ? turned : undefined;
}

/** The furthest place on the line of flight that the figure can reach and stand in; undefined if it is boxed in. */
function endOfFlight(scene: Scene, figure: Figure, threat: Base): Base | undefined {
  const { base, profile } = figure;
  const facing = bearing(threat, base);
  const goal = offset(base, directionTo(threat, base), profile.move);
  const walker = walkerTo(scene, figure, goal);
  const furthest = reachAlong(walker, base, goal, profile.move);
  const length = distance(base, furthest);
  for (let run = length; run > 0; run -= BACK_OFF) {
    const point = between(base, furthest, run / length);
    if (isOnTable(scene.battle.ground.table, point, 0.01) && isTaken(scene, figure, base, point)) continue;
    const end = placed(base, point, facing);
    if (
      walker === scene.battle.flyingWalker
        ? walkerTo(scene, figure, end) !== walker
        : enemyInTheWay(scene, figure, base, end, end)
    )
      continue;
    if (!isOnTable(scene.battle.ground.table, end)) return end;
    if (canStand(scene, figure, end) && foesAt(scene, figure, end).length === 0) return end;
  }
  return undefined;
}
