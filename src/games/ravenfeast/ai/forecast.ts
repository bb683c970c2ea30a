// The odds of a turn's shooting, melee and morale, worked out from where the figures have moved to.

import { type CombatStats, FigureForecast, type Forecast } from "../../../agents/value/forecast.ts";
import { clamp01 } from "../../../agents/value/scaling.ts";
import { bestBy, rankedBy } from "../../../arrays/ranking.ts";
import { within } from "../../../geometry/gap.ts";
import { figuresOf, inMelee } from "../../../rules/figures.ts";
import { enemyOf, forBoth, SIDES } from "../../../state/side.ts";
import { attackDice, hitValue, saveValue } from "../rules/attack-dice.ts";
import { moraleFailChance, pastCoverChance, songChance, woundChance } from "../rules/chances.ts";
import type { AttackType } from "../rules/kinds.ts";
import { lossesToHalf, SONG_REACH } from "../rules/losses.ts";
import { canFace } from "../rules/melee.ts";
import type { Profile } from "../rules/profile.ts";
import { mayShootOrCast, shotFault } from "../rules/shooting.ts";
import { coverBetween } from "../rules/sight.ts";
import type { Figure, Scene } from "../rules/state.ts";
import { spearTargets } from "../rules/wall-forming.ts";
import { walkingDistance } from "./menu/mover.ts";
import { shotWorth, strikeWorth } from "./worth.ts";

/** Sight is the costly part of a forecast, so a shooter looks at only its best few targets. */
const TARGETS_TRIED = 5;

/** A Wizard's spells do about as much harm as this many hits a turn. */
const SPELL_HITS = 0.6;

/** Each point off the target's save is worth about this share more hits, against usual Armour. */
const HITS_PER_SAVE_POINT = 0.35;

/** The hits that a figure makes in a round on level ground, counted for more if they are harder to save. */
function hitsOf(profile: Profile, type: AttackType): number {
  const hits = (attackDice(profile, type) * hitValue(profile, type)) / 6;
  return hits * Math.max(1 - HITS_PER_SAVE_POINT * profile.modifiers[type].targetSave, 0);
}

export function combatStatsOf({ battle }: Scene, { profile, wounds }: Figure): CombatStats {
  const caster = profile.spells.length > 0;
  return {
    cost: profile.cost,
    lives: Math.max(wounds, 1),
    fullLives: profile.wounds,
    meleeHits: hitsOf(profile, "strike"),
    missileHits: caster ? SPELL_HITS : hitsOf(profile, "shoot") * (0.25 + profile.range / 24),
    hitsPerWound: 6 / (6 - saveValue(profile, "strike")),
    reach: profile.move,
    range: caster ? battle.data.magic.range : profile.range,
    leader: profile.lossShakesSide,
  };
}

class Forecaster {
  readonly sides: Forecast<Figure>["sides"];
  private readonly scene: Scene;
  private readonly byId: FigureForecast<Figure>[] = [];
  /** The chance that each figure dies a death worthy of a song. */
  private readonly songs: number[];

  constructor(scene: Scene) {
    this.scene = scene;
    this.songs = scene.state.figures.map(() => 0);
    this.sides = forBoth((side) =>
      figuresOf(scene, side).map((figure) => new FigureForecast(figure, combatStatsOf(scene, figure))),
    );
    for (const side of this.sides) for (const forecast of side) this.byId[forecast.figure.id] = forecast;
  }

  shoot(shooter: Figure): void {
    const { scene } = this;
    if (shooter.profile.shooting === 0 || !mayShootOrCast(shooter)) return;
    const inRange = this.sides[enemyOf(shooter.side)].filter(
      ({ figure }) => !inMelee(figure) && within(shooter.base, figure.base, shooter.profile.range),
    );
    const ranked = rankedBy(inRange, ({ figure, survival }) => {
      // A Leader, Hero or Wizard is seldom the closest target.
      return shotWorth(scene, shooter, figure, 0) * survival * (figure.profile.shotOnlyIfClosest ? 0.3 : 1);
    });
    const target = ranked.find(({ figure }, rank) => rank < TARGETS_TRIED && !shotFault(scene, shooter, figure));
    if (!target) return;
    const pastCover = pastCoverChance(coverBetween(scene, shooter, target.figure) ?? 0);
    target.shotFor += this.attack(shooter, target, "shoot", pastCover);
  }

  strike(attacker: Figure): void {
    const { scene } = this;
    if (attacker.fleeing) return;
    const foes = inMelee(attacker) ? attacker.foes : spearTargets(scene, attacker);
    if (foes.length === 0) return;
    const id = bestBy(foes, (foe) => {
      const { figure, survival } = this.byId[foe];
      if (!canFace(attacker, figure)) return -Infinity;
      return foes.length === 1 ? 0 : strikeWorth(scene, attacker, figure) * survival;
    });
    if (id !== undefined) this.attack(attacker, this.byId[id], "strike", 1);
  }

  /** Adds an attack's dice to its target's risks, and returns the wounds to expect from them. */
  private attack(attacker: Figure, target: FigureForecast<Figure>, type: AttackType, pastCover: number): number {
    const dice = attackDice(attacker.profile, type);
    const wound = woundChance(this.scene, attacker, target.figure, type) * pastCover;
    const song = songChance(this.scene.battle, type) * pastCover;
    for (let die = 0; die < dice; die++) target.risk(1 - wound, Math.max(wound - song, 0), 0);
    this.songs[target.figure.id] += dice * song;
    return dice * wound;
  }

  /** A group is lost if it has to check, fails, and then fails to rally. */
  addRouts(forecasts: readonly FigureForecast<Figure>[]): void {
    const { battle, state } = this.scene;
    if (forecasts.length === 0) return;
    const noCheck = battle.options.morale ? this.noCheckChance(forecasts) : 1;
    const attacked = forecasts.filter(({ figure }) => this.songs[figure.id] > 0);
    for (const forecast of forecasts) {
      const { figure } = forecast;
      const fails = moraleFailChance(state.figures[figure.chief]);
      let songs = 0;
      for (const { figure: victim } of attacked) {
        const isNear = victim.chief === figure.chief || within(victim.base, figure.base, SONG_REACH);
        if (isNear && victim !== figure) songs += this.songs[victim.id];
      }
      forecast.routs = figure.fleeing ? fails : (1 - noCheck / (1 + songs)) * fails * fails;
    }
  }

  /** The chance that a side keeps its Leader, and does not fall to half. */
  private noCheckChance(forecasts: readonly FigureForecast<Figure>[]): number {
    const { state } = this.scene;
    const { side } = forecasts[0].figure;
    let [noCheck, deaths] = [1, 0];
    for (const { combat, survival } of forecasts) {
      deaths += 1 - survival;
      if (combat.leader) noCheck = survival;
    }
    if (state.halved[side]) return noCheck;
    return noCheck * (1 - clamp01((deaths - lossesToHalf(this.scene, side) + 1) / 1.5));
  }

  /** A figure stays in melee unless all its foes die. */
  addLock(forecast: FigureForecast<Figure>): void {
    let freed = 1;
    for (const foe of forecast.figure.foes) freed *= 1 - this.byId[foe].survival;
    forecast.locked = 1 - freed;
  }
}

export function forecastOf(scene: Scene): Forecast<Figure> {
  const { turn, phase } = scene.state;
  const diceToCome = phase !== "initiative";
  const forecaster = new Forecaster(scene);
  const { sides } = forecaster;
  for (const side of SIDES) {
    for (const { figure } of diceToCome ? sides[side] : []) {
      if (phase !== "melee") forecaster.shoot(figure);
      forecaster.strike(figure);
    }
  }
  for (const side of sides) for (const forecast of side) forecaster.addLock(forecast);
  for (const side of sides) forecaster.addRouts(side);
  return {
    sides,
    diceToCome,
    turnsLeft: scene.battle.scenario.turns - (diceToCome ? turn : turn - 1),
    walk: (figure, to) => walkingDistance(scene, figure, to),
  };
}
