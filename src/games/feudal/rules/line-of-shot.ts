import { segmentWithin } from "../../../geometry/gap.ts";
import { distance, type Point } from "../../../geometry/point.ts";
import { NONE } from "../../../state/game-state.ts";
import { coverOnLine, sightPoints, terrainAllowsSight } from "../../../table/sight.ts";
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

/** The friend who blocked the last line. In a crowd he usually blocks the next, so he is tried first. No answer depends on it. */
let lastInTheWay = 0;

function isBlockedAsBefore(scene: Scene, shooter: Model, target: Model, aim: Point): boolean {
  const friend: Model | undefined = scene.state.figures[lastInTheWay];
  if (friend?.side !== shooter.side || friend.presence !== "table" || scene.battle.lifeIsCheap[shooter.side])
    return false;
  return segmentWithin(friend.base, shooter.base, aim, 0) && hinders(scene, friend, shooter, target);
}

/** What is on one line, or undefined if that is a friend and the shooter may not risk him. */
function obstructionsOn(scene: Scene, shooter: Model, target: Model, aim: Point): Obstruction[] | undefined {
  const { ground, data, lifeIsCheap } = scene.battle;
  const found: Obstruction[] = [];
  for (const other of scene.state.figures) {
    if (other.presence !== "table" || !segmentWithin(other.base, shooter.base, aim, 0)) continue;
    if (!hinders(scene, other, shooter, target)) continue;
    if (other.side === shooter.side && !lifeIsCheap[shooter.side]) {
      lastInTheWay = other.id;
      return undefined;
    }
    found.push({
      need: data.inTheWay.model,
      model: other.id,
      along: distance(shooter.base, other.base) / distance(shooter.base, aim),
    });
  }
  for (const { kind, along } of coverOnLine(ground, shooter.base, aim))
    found.push({ need: data.inTheWay[kind], model: NONE, along });
  return found.sort((a, b) => a.along - b.along);
}

function chanceToPass(obstructions: readonly Obstruction[]): number {
  return obstructions.reduce((chance, { need }) => chance * chanceOf(need), 1);
}

/** What is in the way on the shooter's best line, nearest first; or the rule that leaves it no line. */
export function lineOfShot(
  scene: Scene,
  shooter: Model,
  target: Model,
): Obstruction[] | "shoot.roll" | "shoot.friends" {
  let best: Obstruction[] | undefined;
  let seen = false;
  for (const aim of sightPoints(shooter.base, target.base)) {
    const blocked = isBlockedAsBefore(scene, shooter, target, aim);
    if ((blocked && seen) || !terrainAllowsSight(scene.battle.ground, shooter.base, target.base, aim)) continue;
    seen = true;
    const line = blocked ? undefined : obstructionsOn(scene, shooter, target, aim);
    if (line?.length === 0) return line;
    if (line && (!best || chanceToPass(line) > chanceToPass(best))) best = line;
  }
  return best ?? (seen ? "shoot.friends" : "shoot.roll");
}
