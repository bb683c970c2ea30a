// What the value reads of Ravenfeast.

import type { Combatant, CombatStats } from "../../../agents/value/combatant.ts";
import type { FeatureWriter } from "../../../agents/value/feature-writer.ts";
import type { FeatureSet } from "../../../agents/value/features.ts";
import { lootProgress, lootRunsOf } from "../../../agents/value/loot.ts";
import type { Assessor, LootCarrying, Position } from "../../../agents/value/position.ts";
import { squash } from "../../../agents/value/scaling.ts";
import { aheadOf } from "../../../geometry/base.ts";
import { distance } from "../../../geometry/point.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Side } from "../../../state/side.ts";
import { AIMS, coverOnLine, sightPoint, terrainAllowsSight } from "../../../table/sight.ts";
import type { Walker } from "../../../table/walker.ts";
import { attackDice, hitValue, saveValue } from "../rules/attack-dice.ts";
import { chanceUnder, pastCoverChance } from "../rules/chances.ts";
import { walkerTo } from "../rules/figure-move.ts";
import { inShieldwall } from "../rules/figures.ts";
import type { AttackType } from "../rules/kinds.ts";
import { lossesToHalf } from "../rules/losses.ts";
import type { Profile } from "../rules/profile.ts";
import { isHidden } from "../rules/shooting.ts";
import type { Figure, Scene, State } from "../rules/state.ts";
import { mayStandInWall } from "../rules/wall.ts";
import { combatStatsOf } from "./combat-stats.ts";
import { Forecaster } from "./forecast.ts";

/** About the chance that a Wizard's spell does as much as wound its target. */
const SPELL_WOUNDS = 0.3;

/** The wounds that an attack can expect, on level ground and with no shieldwall. */
function plainWounds(attacker: Profile, target: Profile, type: AttackType): number {
  const save = saveValue(target, type, target.armour, attacker.modifiers[type].targetSave);
  const hits = chanceUnder(hitValue(attacker, type), attacker.modifiers[type].rerollsHits);
  return attackDice(attacker, type) * hits * (1 - chanceUnder(save, target.modifiers[type].rerollsSaves));
}

class RavenfeastAssessor implements Assessor<Figure> {
  readonly carrying: LootCarrying<Figure> = {
    fetches: ({ profile, fleeing }) => profile.infantry && !fleeing,
    pace: ({ profile }) => profile.move,
    ladenPace: ({ profile }) => profile.ladenMove,
  };
  private readonly forecaster = new Forecaster();

  isInPlay({ presence }: Figure): boolean {
    return presence === "table";
  }

  countsOffTable({ battle }: Scene, { presence, side }: Figure): boolean {
    return presence === "reserve" || (presence === "left" && Boolean(battle.exits?.[side].length));
  }

  combatStatsOf(scene: Scene, figure: Figure): CombatStats {
    const combat = combatStatsOf(scene, figure);
    if (figure.marker !== NONE) return withReach(combat, Math.min(figure.profile.ladenMove, combat.reach));
    return combat;
  }

  walkerOf(scene: Scene, figure: Figure): Walker {
    return walkerTo(scene, figure, figure.base);
  }

  meleeWounds(_scene: Scene, attacker: Figure, target: Figure): number {
    return plainWounds(attacker.profile, target.profile, "strike");
  }

  missileWounds(_scene: Scene, { profile }: Figure, target: Figure): number {
    return profile.spells.length > 0 ? SPELL_WOUNDS : plainWounds(profile, target.profile, "shoot");
  }

  pastTerrain(scene: Scene, shooter: Figure, target: Figure): number {
    const { ground } = scene.battle;
    const casts = shooter.profile.spells.length > 0;
    if (!casts && isHidden(scene, target)) return 0;
    let best = 0;
    for (let part = 0; part < AIMS.length && best < 1; part++) {
      const aim = sightPoint(shooter.base, target.base, AIMS[part]);
      if (!terrainAllowsSight(ground, shooter.base, target.base, aim)) continue;
      best = Math.max(best, casts ? 1 : pastCoverChance(scene.battle, coverOnLine(ground, shooter.base, aim).length));
    }
    return best;
  }

  forecast(position: Position<Figure>): void {
    this.forecaster.forecast(position);
  }

  describeFigure(
    { scene }: Position<Figure>,
    { id, figure, threats }: Combatant<Figure>,
    into: Float32Array,
    from: number,
  ): number {
    let at = from;
    const { profile, base } = figure;
    const enemy = threats.nearest?.figure.base;
    const facing = enemy ? aheadOf(base, enemy) / (distance(base, enemy) + 1e-9) : 0;
    const isWalled = inShieldwall(figure);
    into[at++] = isWalled ? 1 : 0;
    into[at++] = isWalled ? facing : 0;
    into[at++] = isWalled ? facing * squash(threats.harmNow + threats.harmNext + threats.fire) : 0;
    into[at++] = !isWalled && (scene as Scene).battle.options.shieldwall && mayStandInWall(profile) ? 1 : 0;
    into[at++] = profile.missileRange > 0 ? facing : 0;
    into[at++] = 2 * this.forecaster.fails[id] - 1;
    into[at++] = figure.fleeing ? 1 : 0;
    into[at++] = profile.commands ? 1 : 0;
    into[at++] = profile.spells.length > 0 ? 1 : 0;
    into[at++] = profile.flies ? 1 : 0;
    into[at++] = !profile.infantry ? 1 : 0;
    return at;
  }

  describeSide(position: Position<Figure>, side: Side, out: FeatureWriter): void {
    const scene = position.scene as Scene;
    const { phase, first, halved, pending } = scene.state;
    let commanders = 0;
    for (const { figure, survival } of position.sides[side]) if (figure.profile.commands) commanders += survival;
    out.flag(halved[side]);
    out.put(halved[side] ? 0 : 2 / (1 + Math.max(lossesToHalf(scene, side), 0)));
    out.put(commanders / 2);
    out.flag(phase === "initiative");
    out.flag(phase === "initiative" && pending.kind === "decision" && pending.side === side);
    out.flag(phase === "movement" && first === side);
    out.flag(phase === "melee");
  }

  prizesInSight(position: Position<Figure>, side: Side): number {
    return position.scene.state.terms[side].loot + lootProgress(lootRunsOf(position, side), position.turnsLeft);
  }
}

function withReach(combat: CombatStats, reach: number): CombatStats {
  const { cost, lives, meleeHits, missileHits, hitsPerWound, range, leader } = combat;
  return { cost, lives, meleeHits, missileHits, hitsPerWound, reach, range, leader };
}

export const FEATURES: FeatureSet<Figure> = { forFigure: 11, forSide: 7, newAssessor: () => new RavenfeastAssessor() };

/** Whether no dice are half thrown, and no minor choice is waiting. */
export function isQuiet({ turn, pending, agenda }: State): boolean {
  if (turn === 0 || !agenda) return false;
  if (pending.kind === "decision") return !pending.minor;
  const { task } = agenda;
  if (task.kind === "roll-off") return task.toBeat === null;
  return task.kind === "attack" && !task.hits && (task.type === "shoot" || task.type === "strike");
}
