import { rankedBy } from "../../../../arrays/ranking.ts";
import { distance, type Point } from "../../../../geometry/point.ts";
import { figuresOf, inMelee, nearestTo } from "../../../../rules/figures.ts";
import { placeToHold } from "../../../../rules/goals.ts";
import { lyingMarkers } from "../../../../rules/markers.ts";
import type { Candidate } from "../../../../rules/ruleset.ts";
import { tieBreak } from "../../../../rules/tie-break.ts";
import { NONE } from "../../../../state/game-state.ts";
import type { FeudalAction, Move } from "../../rules/action.ts";
import { couchesLance } from "../../rules/charge.ts";
import { isMounted, isPrisoner } from "../../rules/models.ts";
import type { Model, Scene } from "../../rules/state.ts";
import { exchangeWith } from "../estimates.ts";
import { roundTheMelee } from "./crowds.ts";
import { charge, engage, inEngagingRange, support } from "./engaging.ts";
import { lineOfFire } from "./firing.ts";
import {
  closeTo,
  fallBack,
  flank,
  followGuards,
  goalToRunTo,
  goHome,
  hasPrize,
  leave,
  placesToSearch,
  remount,
  stepOff,
  takeHeight,
  threatRange,
} from "./manoeuvres.ts";
import { type Mover, moverFor, moveToward, standUp } from "./mover.ts";

type Offer = readonly [intent: string, move: Move | undefined];

const MOST_TARGETS = 4;

function attacks(mover: Mover): Offer[] {
  const { scene, model } = mover;
  const targets = rankedBy(inEngagingRange(mover), (target) => {
    const { dealt, taken } = exchangeWith(scene, model, target, 0);
    return dealt - taken + tieBreak(target.base);
  });
  return targets.slice(0, MOST_TARGETS).flatMap((target): Offer[] => [
    ["charge", charge(mover, target)?.move],
    ["engage", engage(mover, target)?.move],
  ]);
}

function errands(mover: Mover): Offer[] {
  const { scene, model } = mover;
  const onFoot = isMounted(model) ? moverFor(scene, model, true) : mover;
  const visit = (intent: string, places: readonly Point[]): Offer[] =>
    rankedBy(places, (at) => -distance(model.base, at))
      .slice(0, 2)
      .map((at) => [intent, moveToward(distance(model.base, at) < 8 ? onFoot : mover, at)]);
  const place = placeToHold(scene, model.side);
  const goal = goalToRunTo(mover);
  return [
    ["carry-off", hasPrize(scene, model) ? (leave(mover) ?? goHome(mover)) : undefined],
    ...visit("go-for-loot", scene.battle.takesLoot[model.side] && model.marker === NONE ? lyingMarkers(scene) : []),
    ...visit("search", placesToSearch(scene, model)),
    ["take-objective", place && moveToward(mover, place.centre)],
    ["leave", stepOff(mover)],
    [scene.battle.exits ? "run-for-edge" : "take-objective", goal && moveToward(mover, goal)],
    ["remount", remount(mover)],
  ];
}

function manoeuvres(mover: Mover, enemy: Model): Offer[] {
  const { scene, model, budget } = mover;
  const { arms, missiles } = model.profile;
  const fighter = arms.some(({ effects }) => effects.supports)
    ? nearestTo(
        model.base,
        figuresOf(scene, model.side).filter((friend) => friend !== model && inMelee(friend)),
      )
    : undefined;
  const shoots = missiles.length > 0;
  return [
    ["support", fighter && support(mover, fighter)],
    ["line-of-fire", shoots ? lineOfFire(mover, enemy.base, [0, 50, -50, 90, -90], budget / 2) : undefined],
    ["advance", moveToward(mover, enemy.base)],
    ["go-round", mover.enemies.some(inMelee) ? roundTheMelee(mover) : undefined],
    ["line-up-charge", couchesLance(model) ? closeTo(mover, enemy, budget) : undefined],
    ["stand-off", closeTo(mover, enemy, threatRange(scene, enemy))],
    ["flank", flank(mover, enemy, 1)],
    ["flank", flank(mover, enemy, -1)],
    ["take-height", takeHeight(mover)],
    ["fall-back", fallBack(mover, enemy.base)],
  ];
}

function offersFor(mover: Mover, dashing: boolean): Offer[] {
  const { model } = mover;
  if (isPrisoner(model)) return [["follow-guards", followGuards(mover)]];
  const enemy = nearestTo(model.base, mover.enemies);
  if (!enemy) return [["stand-up", standUp(mover)]];
  if (model.profile.kind !== "warrior")
    return [
      ["fall-back", fallBack(mover, enemy.base)],
      ["advance", moveToward(mover, enemy.base)],
    ];
  return [
    ...(dashing ? [] : attacks(mover)),
    ...errands(mover),
    ...manoeuvres(mover, enemy),
    ["stand-up", standUp(mover)],
  ];
}

/** One model's moves, and then `usual`, which holds. Two ideas that end in the same place are offered once. */
export function moveMenu(scene: Scene, model: Model, usual: FeudalAction, dashing: boolean): Candidate<FeudalAction>[] {
  const menu: Candidate<Move>[] = [];
  const endOf = ({ path }: Move): Point => path.at(-1) ?? model.base;
  for (const [intent, move] of offersFor(moverFor(scene, model), dashing)) {
    const offered = (other: Candidate<Move>): boolean =>
      move !== undefined && distance(endOf(other.action), endOf(move)) < 0.01 && other.action.charge === move.charge;
    if (move && !menu.some(offered)) menu.push({ action: move, intent });
  }
  return [...menu, { action: usual, intent: "hold" }];
}
