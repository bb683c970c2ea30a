import { rankedBy } from "../../../arrays/ranking.ts";
import { segmentWithin } from "../../../geometry/gap.ts";
import { distance, type Point } from "../../../geometry/point.ts";
import { BOTH_SIDES } from "../../../rules/figure-index.ts";
import { figuresAlong } from "../../../rules/figures.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf } from "../../../state/side.ts";
import { AIMS, coverOnLine, sightPoint, terrainAllowsSight } from "../../../table/sight.ts";
import { heightAt } from "../../../table/surface.ts";
import { chanceOf } from "./die-chances.ts";
import { isPrisoner, isSolid } from "./models.ts";
import type { InTheWay } from "./roll-chains.ts";
import type { Model, Scene } from "./state.ts";

export interface Obstruction extends InTheWay {
  /** How far along the line it is, from 0 to 1. */
  readonly along: number;
}

function standsInTheWay(model: Model): boolean {
  return (
    model.stance === "standing" &&
    !isPrisoner(model) &&
    (isSolid(model) || (model.profile.kind === "monk" && model.presence === "table"))
  );
}

/** Whether a model that a line passes through counts as in the way. */
function hinders({ battle }: Scene, other: Model, shooter: Model, target: Model): boolean {
  if (other.id === shooter.id || other.id === target.id || target.foes.includes(other.id)) return false;
  return standsInTheWay(other) && heightAt(battle.ground, shooter.base) <= heightAt(battle.ground, other.base);
}

function isOnLine(scene: Scene, other: Model, shooter: Model, target: Model, aim: Point): boolean {
  return segmentWithin(other.base, shooter.base, aim, 0) && hinders(scene, other, shooter, target);
}

/** The friend who blocked the last line. In a crowd he usually blocks the next, so he is tried first. No answer depends on it. */
let lastInTheWay = 0;

function isBehindFriend(scene: Scene, shooter: Model, target: Model, aim: Point): boolean {
  const last = scene.state.figures.at(lastInTheWay);
  if (last?.side === shooter.side && isOnLine(scene, last, shooter, target, aim)) return true;
  for (const friend of figuresAlong(scene, shooter.base, aim, 0, shooter.side, shooter.id)) {
    if (!isOnLine(scene, friend, shooter, target, aim)) continue;
    lastInTheWay = friend.id;
    return true;
  }
  return false;
}

/** Whether terrain leaves a line open, and no friend whom the shooter may not risk is on it. */
function isOpen(scene: Scene, shooter: Model, target: Model, aim: Point): boolean {
  const { ground, lifeIsCheap } = scene.battle;
  if (!lifeIsCheap[shooter.side] && isBehindFriend(scene, shooter, target, aim)) return false;
  return terrainAllowsSight(ground, shooter.base, target.base, aim);
}

function obstructionsOn(scene: Scene, shooter: Model, target: Model, aim: Point): Obstruction[] {
  const { ground, data, lifeIsCheap } = scene.battle;
  const side = lifeIsCheap[shooter.side] ? BOTH_SIDES : enemyOf(shooter.side);
  const found: Obstruction[] = [];
  for (const other of figuresAlong(scene, shooter.base, aim, 0, side, shooter.id, target.id)) {
    if (!isOnLine(scene, other, shooter, target, aim)) continue;
    const along = distance(shooter.base, other.base) / distance(shooter.base, aim);
    found.push({ need: data.inTheWay.model, model: other.id, along });
  }
  for (const { kind, along } of coverOnLine(ground, shooter.base, aim))
    found.push({ need: data.inTheWay[kind], model: NONE, along });
  return rankedBy(found, ({ along }) => -along);
}

function chanceToPass(obstructions: readonly Obstruction[]): number {
  return obstructions.reduce((chance, { need }) => chance * chanceOf(need), 1);
}

export function hasLine(scene: Scene, shooter: Model, target: Model): boolean {
  for (const part of AIMS) if (isOpen(scene, shooter, target, sightPoint(shooter.base, target.base, part))) return true;
  return false;
}

/** What is in the way on the shooter's best line, nearest first; undefined if it has none. */
export function lineOfShot(scene: Scene, shooter: Model, target: Model): Obstruction[] | undefined {
  let best: Obstruction[] | undefined;
  for (const part of AIMS) {
    const aim = sightPoint(shooter.base, target.base, part);
    if (!isOpen(scene, shooter, target, aim)) continue;
    const line = obstructionsOn(scene, shooter, target, aim);
    if (line.length === 0) return line;
    if (!best || chanceToPass(line) > chanceToPass(best)) best = line;
  }
  return best;
}

/** The rule that leaves a shooter no line, if it has none. */
export function lineFault(scene: Scene, shooter: Model, target: Model): "shoot.roll" | "shoot.friends" | undefined {
  if (hasLine(scene, shooter, target)) return undefined;
  const isSeen = AIMS.some((part) =>
    terrainAllowsSight(scene.battle.ground, shooter.base, target.base, sightPoint(shooter.base, target.base, part)),
  );
  return isSeen ? "shoot.friends" : "shoot.roll";
}
