import { NONE } from "../../../../state/game-state.ts";
import { armourAgainst, meleeAgainst, shootingAgainst } from "../../rules/modifiers.ts";
import type { Blow, Figure, Scene } from "../../rules/state.ts";

/** What a carrier's death adds to its worth, in points. */
export const LOOT_WORTH = 60;

/** What taking one Wound from a figure is worth, in points. A last Wound counts for most: it ends the figure's attacks. */
export function woundWorth({ profile, wounds, marker, fleeing }: Figure): number {
  const whole = profile.cost * (profile.leader ? 1.4 : 1) + (marker === NONE ? 0 : LOOT_WORTH);
  return (whole / Math.max(wounds, 1)) * (fleeing ? 0.6 : 1);
}

/** The chance that one hit gets past a figure's armour. */
export function chanceToWound(scene: Scene, target: Figure, attacker: Figure, blow: Blow): number {
  return 1 - armourAgainst(scene, target, attacker, blow) / 6;
}

/** What one die of an attack adds by its 1 in 36 chance of a death worthy of a song: the Wounds left over. */
function songWorth({ battle }: Scene, target: Figure): number {
  return battle.options.song ? ((target.wounds - 1) * woundWorth(target)) / 36 : 0;
}

/** The points that a figure's melee attacks can expect to take. */
export function strikeWorth(scene: Scene, attacker: Figure, target: Figure, blow: Blow = "strike"): number {
  if (attacker.fleeing) return 0;
  const { attacks } = attacker.profile;
  const wounds = ((attacks * meleeAgainst(scene, attacker, target)) / 6) * chanceToWound(scene, target, attacker, blow);
  // Several attacks on one Wound overlap: two chances of a half kill three times in four.
  const useful = attacks > target.wounds ? wounds * (1 - wounds / (2 * attacks * target.wounds)) : wounds;
  return useful * woundWorth(target) + attacks * songWorth(scene, target);
}

/** The points that a shot can expect to take, through so many pieces of cover. */
export function shotWorth(scene: Scene, shooter: Figure, target: Figure, cover: number): number {
  const wounds = (shootingAgainst(scene, shooter, target) / 6) * chanceToWound(scene, target, shooter, "shoot");
  return (wounds * woundWorth(target) + songWorth(scene, target)) / (1 << cover);
}

/** The chance that a figure outlives the attacks already declared on it, roughly. More of them would be wasted. */
export function stillStanding(scene: Scene, target: Figure): number {
  let expected = 0;
  for (const { attacker, target: victim, blow, dice } of scene.state.declared) {
    if (victim !== target.id) continue;
    const { profile } = scene.state.figures[attacker];
    const hits = (dice * (blow === "shoot" ? profile.shooting : profile.melee)) / 6;
    expected += hits * chanceToWound(scene, target, scene.state.figures[attacker], blow);
  }
  const load = expected / target.wounds;
  return target.wounds === 1 ? 1 / (1 + load + load * load) : 1 / (1 + load * load);
}
