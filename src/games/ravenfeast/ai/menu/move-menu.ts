import { distance, meanPoint } from "../../../../geometry/point.ts";
import { inMelee, nearestTo } from "../../../../rules/figures.ts";
import { placeToHold, placeToReach, wayInto } from "../../../../rules/goals.ts";
import { lyingMarkers } from "../../../../rules/markers.ts";
import { rankedBy, tieBreak } from "../../../../rules/ranking.ts";
import type { Candidate } from "../../../../rules/ruleset.ts";
import { NONE } from "../../../../state/game-state.ts";
import type { RavenfeastAction, Stride } from "../../rules/action.ts";
import { isSurrounded } from "../../rules/contact.ts";
import { inShieldwall } from "../../rules/figures.ts";
import { mayTakeLoot } from "../../rules/loot.ts";
import { stepIntoGap } from "../../rules/movement.ts";
import type { Figure, Scene } from "../../rules/state.ts";
import { joinWallBreach } from "../../rules/wall-forming.ts";
import { faceAboutBreach } from "../../rules/wall-moving.ts";
import { charge, inChargeRange, type Opening, openingsAt } from "./charges.ts";
import { lineOfFire } from "./firing.ts";
import { carryHome, getaway } from "./loot.ts";
import { fallBack, flank, standOff, support, takeCover, takeHeight, withdrawal } from "./manoeuvres.ts";
import { type Mover, moverFor, strideToward, turnToward } from "./mover.ts";
import { joinWall, shieldsNear, wallMarch, wallOf } from "./walls.ts";

type Offer = readonly [intent: string, action: RavenfeastAction | undefined];

const MOST_CHARGES = 8;

export function asMove(stride: Stride | undefined): RavenfeastAction | undefined {
  return stride && { type: "move", figure: stride.figure, path: stride.path, facing: stride.facing };
}

/** The best way onto each side of each enemy in reach. */
function charges(mover: Mover): Offer[] {
  const openings = inChargeRange(mover).flatMap((target) => openingsAt(mover, target, mover.budget));
  const taken: Opening[] = [];
  const offers: Offer[] = [];
  for (const opening of rankedBy(openings, ({ dealt, provoked, base }) => dealt - provoked / 2 + tieBreak(base))) {
    if (taken.length === MOST_CHARGES) break;
    const alike = (other: Opening): boolean =>
      (other.target === opening.target && other.face === opening.face) || distance(other.base, opening.base) < 0.1;
    const stride = taken.some(alike) ? undefined : charge(mover, opening);
    if (!stride) continue;
    taken.push(opening);
    offers.push(["charge", asMove(stride)]);
  }
  return offers;
}

function errands(mover: Mover, enemy: Figure): Offer[] {
  const { scene, figure } = mover;
  const markers = mayTakeLoot(scene, figure) || !scene.battle.takesLoot[figure.side] ? lyingMarkers(scene) : [];
  const hold = placeToHold(scene, figure.side);
  const reach = placeToReach(scene, figure.side);
  return [
    ["carry-loot", figure.marker === NONE ? undefined : asMove(carryHome(mover))],
    ...rankedBy(markers, (at) => -distance(figure.base, at))
      .slice(0, 2)
      .map((at): Offer => ["go-for-loot", asMove(strideToward(mover, at, enemy.base))]),
    ["take-objective", hold && asMove(strideToward(mover, hold.heart, enemy.base))],
    ["take-objective", reach && asMove(strideToward(mover, wayInto(reach, figure.base, 2), enemy.base))],
  ];
}

function looseMoves(mover: Mover, enemy: Figure): Offer[] {
  const { scene, figure } = mover;
  const shields = shieldsNear(scene, figure);
  const host = meanPoint(mover.enemies.map(({ base }) => base));
  const shoots = figure.profile.missileRange > 0;
  return [
    ["line-of-fire", shoots ? asMove(lineOfFire(mover, enemy.base, [0, 45, -45, 90, -90])) : undefined],
    ["shoot-and-retire", shoots ? asMove(lineOfFire(mover, enemy.base, [180, 135, -135])) : undefined],
    ...charges(mover),
    ...errands(mover, enemy),
    ["advance", asMove(strideToward(mover, enemy.base, enemy.base))],
    ["stand-off", asMove(standOff(mover, enemy))],
    ["join-wall", joinWall(mover)],
    ["form-wall", wallOf(scene, shields, host, 4)],
    ["form-wall", wallOf(scene, shields, host, 0)],
    ["support", asMove(support(mover, enemy.base))],
    ["flank", asMove(flank(mover, enemy))],
    ["take-height", asMove(takeHeight(mover, enemy.base))],
    ["take-cover", asMove(takeCover(mover, enemy.base))],
    ["face-enemy", shoots ? asMove(turnToward(mover, enemy.base)) : undefined],
    ["fall-back", asMove(fallBack(mover, enemy.base))],
  ];
}

function wallMoves(scene: Scene, member: Figure): Offer[] {
  const step = stepIntoGap(scene, member);
  return [
    ["fill-gap", step && !joinWallBreach(scene, member, step) ? { type: "join-wall", ...step } : undefined],
    ["wall-advance", wallMarch(scene, member, 1)],
    ["wall-retire", wallMarch(scene, member, -1)],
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
      ["carry-loot", figure.marker === NONE ? undefined : asMove(getaway(mover))],
      hold,
      ["withdraw", asMove(withdrawal(mover))],
    ];
  }
  const enemy = nearestTo(figure.base, mover.enemies);
  return enemy ? [...looseMoves(mover, enemy), hold] : [hold];
}

/** One figure's moves. Two ideas that end in the same place are offered once. */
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
