import { inMelee, nearestTo } from "../../../../rules/figures.ts";
import { edgeToLeaveBy, isTimeToRun } from "../../../../rules/goals.ts";
import { NONE } from "../../../../state/game-state.ts";
import { whollyInRegion } from "../../../../table/area.ts";
import { distanceFromEdge } from "../../../../table/table.ts";
import type { FigureMove, RavenfeastAction } from "../../rules/action.ts";
import { inShieldwall } from "../../rules/figures.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { carryHome, exitWithLoot, runForEdge, stepOff } from "../menu/loot.ts";
import { asAction } from "../menu/move-menu.ts";
import { type Mover, marchToward, moverFor } from "../menu/mover.ts";
import { bestCharge } from "./charges.ts";
import { fighterMove } from "./fighter.ts";
import { markerToFetch, moveOntoMarker } from "./loot.ts";
import { moveForLastTurn, placeToKeep, raceGoal } from "./objectives.ts";
import { prefersMissiles, shooterMove } from "./shooter.ts";
import type { Style } from "./styles.ts";
import { keepAway, shouldKeepAway } from "./survival.ts";
import { formWallIfThreatened, moveInWall } from "./walls.ts";

/** A charge must be worth this much to keep a raider from its marker. */
const RAIDER_CHARGE_THRESHOLD = 14;

/** One figure's move, by the first rule of thumb that applies; undefined to hold. */
export function chooseMove(scene: Scene, style: Style, figure: Figure): RavenfeastAction | undefined {
  if (inShieldwall(figure)) return moveInWall(scene, figure);
  if (figure.marker !== NONE) return asAction((inMelee(figure) ? exitWithLoot : carryHome)(moverFor(scene, figure)));
  const getaway = escapeOf(scene, figure);
  if (getaway) return asAction(getaway);
  // A free attack allows no save, so it nearly always costs more than staying.
  if (inMelee(figure)) return undefined;
  const mover = moverFor(scene, figure);
  const nearest = nearestTo(figure.base, mover.enemies);
  if (!nearest) return undefined;
  const race = raceGoal(mover);
  if (race)
    return whollyInRegion(race.place, figure.base) ? undefined : asAction(marchToward(mover, race.goal, nearest.base));
  return formWallIfThreatened(mover, style, nearest) ?? asAction(moveOutsideWall(mover, style, nearest));
}

function moveOutsideWall(mover: Mover, style: Style, nearest: Figure): FigureMove | undefined {
  const { figure } = mover;
  if (shouldKeepAway(mover.scene, figure.side)) return keepAway(mover);
  const marker = markerToFetch(mover);
  if (marker) {
    const move =
      moveOntoMarker(mover, marker) ??
      bestCharge(mover, style, RAIDER_CHARGE_THRESHOLD) ??
      marchToward(mover, marker, nearest.base);
    if (move) return move;
  }
  const lastTurn = moveForLastTurn(mover);
  if (lastTurn) {
    const there = whollyInRegion(lastTurn.preferred.place, figure.base);
    return (
      bestCharge(mover, style, 0, lastTurn.preferred) ??
      (there ? undefined : marchToward(mover, lastTurn.goal, nearest.base))
    );
  }
  if (prefersMissiles(figure)) {
    const aim = shooterMove(mover, style);
    if (aim) return aim === "stay" ? undefined : aim;
  }
  return (
    (mover.blockers.length > 0 ? bestCharge(mover, style, style.threshold, placeToKeep(mover)) : undefined) ??
    fighterMove(mover, style, nearest)
  );
}

function escapeOf(scene: Scene, figure: Figure): FigureMove | undefined {
  const edge = edgeToLeaveBy(scene, figure);
  if (
    !edge ||
    !isTimeToRun(scene, figure, distanceFromEdge(scene.battle.ground.table, edge, figure.base) / figure.profile.move)
  )
    return undefined;
  const mover = moverFor(scene, figure);
  return stepOff(mover) ?? (inMelee(figure) ? undefined : runForEdge(mover));
}
