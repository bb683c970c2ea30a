import { rankedBy } from "../../../../arrays/ranking.ts";
import { distance, meanPoint } from "../../../../geometry/point.ts";
import { inMelee, nearestTo } from "../../../../rules/figures.ts";
import { placeToHold, placeToReach, pointInside } from "../../../../rules/goals.ts";
import { lyingMarkers } from "../../../../rules/markers.ts";
import type { Candidate } from "../../../../rules/ruleset.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import { NONE } from "../../../../state/game-state.ts";
import type { FigureMove, RavenfeastAction } from "../../rules/action.ts";
import { isSurrounded } from "../../rules/contact.ts";
import { inShieldwall } from "../../rules/figures.ts";
import { mayTakeLoot } from "../../rules/loot.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { faceAboutBreach } from "../../rules/wall-moving.ts";
import { type ChargePosition, charge, chargePositionsAt, inChargeRange } from "./charges.ts";
import { lineOfFire } from "./firing.ts";
import { carryHome, exitWithLoot, runForEdge, stepOff } from "./loot.ts";
import { fallBack, flank, standOff, support, takeCover, takeHeight, withdrawal } from "./manoeuvres.ts";
import { type Mover, moverFor, moveToward, turnToward } from "./mover.ts";
import { fillGap, formWallToward, joinWall, longestWallMove, shieldsNear } from "./walls.ts";

type Offer = readonly [intent: string, action: RavenfeastAction | undefined];

const MOST_CHARGES = 8;

export function asAction(move: FigureMove | undefined): RavenfeastAction | undefined {
  return move && { type: "move", figure: move.figure, path: move.path, facing: move.facing };
}

/** The best way onto each side of each enemy in reach. */
function charges(mover: Mover): Offer[] {
  const positions = inChargeRange(mover).flatMap((target) => chargePositionsAt(mover, target));
  const taken: ChargePosition[] = [];
  const offers: Offer[] = [];
  for (const position of rankedBy(positions, ({ dealt, provoked, base }) => dealt - provoked / 2 + tieBreak(base))) {
    if (taken.length === MOST_CHARGES) break;
    const alike = (other: ChargePosition): boolean =>
      (other.target === position.target && other.face === position.face) || distance(other.base, position.base) < 0.1;
    const move = taken.some(alike) ? undefined : charge(mover, position);
    if (!move) continue;
    taken.push(position);
    offers.push(["charge", asAction(move)]);
  }
  return offers;
}

function objectiveMoves(mover: Mover, enemy: Figure): Offer[] {
  const { scene, figure } = mover;
  const markers = mayTakeLoot(scene, figure) || !scene.battle.takesLoot[figure.side] ? lyingMarkers(scene) : [];
  const hold = placeToHold(scene, figure.side);
  const reach = placeToReach(scene, figure.side);
  return [
    ["carry-loot", figure.marker === NONE ? undefined : asAction(carryHome(mover))],
    ...rankedBy(markers, (at) => -distance(figure.base, at))
      .slice(0, 2)
      .map((at): Offer => ["go-for-loot", asAction(moveToward(mover, at, enemy.base))]),
    ["leave", asAction(stepOff(mover))],
    ["run-for-edge", asAction(runForEdge(mover))],
    ["take-objective", hold && asAction(moveToward(mover, hold.centre, enemy.base))],
    ["take-objective", reach && asAction(moveToward(mover, pointInside(reach, figure.base, 2), enemy.base))],
  ];
}

function movesOutsideWall(mover: Mover, enemy: Figure): Offer[] {
  const { scene, figure } = mover;
  const shields = shieldsNear(scene, figure);
  const enemyCentre = meanPoint(mover.enemies.map(({ base }) => base));
  const shoots = figure.profile.missileRange > 0;
  return [
    ["line-of-fire", shoots ? asAction(lineOfFire(mover, enemy.base, [0, 45, -45, 90, -90])) : undefined],
    ["shoot-and-retire", shoots ? asAction(lineOfFire(mover, enemy.base, [180, 135, -135])) : undefined],
    ...charges(mover),
    ...objectiveMoves(mover, enemy),
    ["advance", asAction(moveToward(mover, enemy.base, enemy.base))],
    ["stand-off", asAction(standOff(mover, enemy))],
    ["join-wall", joinWall(mover)],
    ["form-wall", formWallToward(scene, shields, enemyCentre, 4)],
    ["form-wall", formWallToward(scene, shields, enemyCentre, 0)],
    ["support", asAction(support(mover, enemy.base))],
    ["flank", asAction(flank(mover, enemy))],
    ["take-height", asAction(takeHeight(mover, enemy.base))],
    ["take-cover", asAction(takeCover(mover, enemy.base))],
    ["face-enemy", shoots ? asAction(turnToward(mover, enemy.base)) : undefined],
    ["fall-back", asAction(fallBack(mover, enemy.base))],
  ];
}

function wallMoves(scene: Scene, member: Figure): Offer[] {
  return [
    ["fill-gap", fillGap(scene, member)],
    ["wall-advance", longestWallMove(scene, member, 1)],
    ["wall-retire", longestWallMove(scene, member, -1)],
    ["wall-about", faceAboutBreach(scene, member) ? undefined : { type: "wall-about", figure: member.id }],
  ];
}

function offersFor(scene: Scene, figure: Figure): Offer[] {
  const hold: Offer = ["hold", { type: "hold", figure: figure.id }];
  if (inShieldwall(figure)) return [hold, ...wallMoves(scene, figure)];
  const mover = moverFor(scene, figure);
  if (inMelee(figure)) {
    if (isSurrounded(scene, figure)) return [hold];
    return [
      ["carry-loot", figure.marker === NONE ? undefined : asAction(exitWithLoot(mover))],
      ["leave", asAction(stepOff(mover))],
      hold,
      ["withdraw", asAction(withdrawal(mover))],
    ];
  }
  const enemy = nearestTo(figure.base, mover.enemies);
  return enemy ? [...movesOutsideWall(mover, enemy), hold] : [hold];
}

/** One figure's moves. Two that end in the same place are offered once. */
export function moveMenu(scene: Scene, figure: Figure): Candidate<RavenfeastAction>[] {
  const menu: Candidate<RavenfeastAction>[] = [];
  for (const [intent, action] of offersFor(scene, figure)) {
    if (action && !menu.some((offered) => endAlike(offered.action, action))) menu.push({ action, intent });
  }
  return menu;
}

function endAlike(a: RavenfeastAction, b: RavenfeastAction): boolean {
  if (a.type !== "move" || b.type !== "move") return false;
  const [endA, endB] = [a.path.at(-1), b.path.at(-1)];
  return endA !== undefined && endB !== undefined && distance(endA, endB) < 0.01 && a.facing === b.facing;
}
