import { beyondFace, FRONT, opposite } from "../../../geometry/arc.ts";
import { crosses } from "../../../table/ground.ts";
import { heightAt } from "../../../table/surface.ts";
import { MAX_RATING } from "./data.ts";
import { inShieldwall } from "./figures.ts";
import type { Blow, Figure, Scene } from "./state.ts";

const WALL_BONUS = 2;

function isAbove({ battle }: Scene, figure: Figure, other: Figure): boolean {
  const { ground } = battle;
  return battle.options.hills && heightAt(ground, figure.base) > heightAt(ground, other.base);
}

/** What a figure needs to hit in melee. */
export function meleeAgainst(scene: Scene, attacker: Figure, target: Figure): number {
  const { options, ground } = scene.battle;
  let value = attacker.profile.melee;
  if (isAbove(scene, target, attacker)) value--;
  if (options.flanks) {
    if (ground.obstacles.some((obstacle) => crosses(obstacle, attacker.base, target.base))) value--;
    if (attacker.foes.length >= 2) value--;
  }
  return Math.max(value, 1);
}

export function shootingAgainst(scene: Scene, shooter: Figure, target: Figure): number {
  return Math.min(shooter.profile.shooting + (isAbove(scene, shooter, target) ? 1 : 0), MAX_RATING);
}

/** Whether a shieldwall stands between a member and an attacker. It protects its front only. */
export function isSheltered(target: Figure, attacker: Figure): boolean {
  return inShieldwall(target) && beyondFace(target.base, FRONT, attacker.base) > 1e-9;
}

function isStruckFromBehind(target: Figure, attacker: Figure): boolean {
  return beyondFace(target.base, opposite(target.front), attacker.base) > 1e-9;
}

/** What a figure needs to save one hit. Against a Mighty blow it can be 0: no save. */
export function armourAgainst({ battle }: Scene, target: Figure, attacker: Figure, blow: Blow): number {
  let value = target.profile.armour;
  if ((blow === "shoot" || blow === "strike") && isSheltered(target, attacker)) {
    value = Math.min(value + WALL_BONUS, MAX_RATING);
  }
  if (blow !== "strike" && blow !== "paranoia") return value;
  if (battle.options.flanks && isStruckFromBehind(target, attacker)) value = Math.max(value - 1, 1);
  return attacker.profile.mighty ? value - 1 : value;
}
