// The odds of what is left of a turn's spells, shooting, melee and morale, if nobody moves again.

import { likelyTarget } from "../../../agents/value/aiming.ts";
import type { Combatant } from "../../../agents/value/combatant.ts";
import type { Position } from "../../../agents/value/position.ts";
import { logistic } from "../../../agents/value/scaling.ts";
import { aheadOf } from "../../../geometry/base.ts";
import { inMelee } from "../../../rules/figures.ts";
import { SIDES } from "../../../state/side.ts";
import { attackDice } from "../rules/attack-dice.ts";
import { moraleFailChance, songChance, woundChance } from "../rules/chances.ts";
import { canMove } from "../rules/figure-move.ts";
import { inShieldwall } from "../rules/figures.ts";
import type { AttackType } from "../rules/kinds.ts";
import { lossesToHalf } from "../rules/losses.ts";
import { canFace } from "../rules/melee.ts";
import { mayShootOrCast, shotFault } from "../rules/shooting.ts";
import type { Figure, Scene, State, TaskOf } from "../rules/state.ts";
import { spearTargets } from "../rules/wall-forming.ts";

type Fighter = Combatant<Figure>;

/** A Leader, Hero or Wizard is seldom the closest target. */
function appealOfShot({ figure: shooter }: Fighter, { figure: target }: Fighter): number {
  if (inMelee(target) || target.spearing || aheadOf(shooter.base, target.base) < -1) return 0;
  return target.profile.shotOnlyIfClosest ? 0.1 : 1;
}

function appealOfSpell({ figure: wizard }: Fighter, { figure: target }: Fighter): number {
  return aheadOf(wizard.base, target.base) < -1 ? 0 : inMelee(target) ? 0.4 : 1;
}

export class Forecaster {
  /** By id: the chance that it dies a death worthy of a song, and that its morale group would fail a check. */
  private readonly songs: number[] = [];
  readonly fails: number[] = [];

  forecast(position: Position<Figure>): void {
    const { sides } = position;
    const state = position.scene.state as State;
    for (const side of sides) {
      for (const self of side) {
        this.songs[self.id] = 0;
        if (self.figure.wounds === 0) self.risk(0, 0, 0);
      }
    }
    markMovers(position, state);
    for (const attack of state.declared) this.addDeclared(position, attack);
    for (let head = state.agenda; head?.task.kind === "attack"; head = head.rest) this.addDeclared(position, head.task);
    if (state.phase !== "melee") for (const side of sides) for (const self of side) this.shoot(position, self);
    for (const side of sides) for (const self of side) this.strike(position, self);
    for (const side of sides) for (const self of side) addLock(position, self);
    for (const side of sides) this.addRouts(position, side);
  }

  private addDeclared(position: Position<Figure>, { attacker, target, type, dice }: TaskOf<"attack">): void {
    const self = position.members[attacker];
    const victim = position.members[target];
    this.attack(position, self, victim, type, dice);
  }

  private shoot(position: Position<Figure>, self: Fighter): void {
    const { figure } = self;
    const { profile } = figure;
    if (profile.missileRange === 0 || !mayShootOrCast(figure)) return;
    const casts = profile.spells.length > 0;
    if (casts && position.scene.state.phase === "shooting") return;
    const target = likelyTarget(position, self, self.combat.range, "all", casts ? appealOfSpell : appealOfShot);
    if (!target) return;
    if (!casts) {
      const isProtected =
        target.figure.profile.shotOnlyIfClosest && shotFault(position.scene as Scene, figure, target.figure);
      if (!isProtected) this.attack(position, self, target, "shoot", attackDice(profile, "shoot"));
      return;
    }
    const wound = position.missileWounds[self.row + target.id];
    target.risk(1 - wound, wound, 0);
    target.shotFor += wound;
    self.shootsFor += wound * target.mightPerWound;
  }

  private strike(position: Position<Figure>, self: Fighter): void {
    const { figure } = self;
    if (figure.fleeing || figure.acted) return;
    const foes = inMelee(figure) || !inShieldwall(figure) ? figure.foes : spearTargets(position.scene as Scene, figure);
    let victim: Fighter | undefined;
    let most = -1;
    for (const id of foes) {
      const foe = position.members[id];
      const worth = position.meleeWounds[self.row + foe.id] * foe.mightPerWound * foe.outlives;
      if (worth <= most || !canFace(figure, foe.figure)) continue;
      victim = foe;
      most = worth;
    }
    if (victim) this.attack(position, self, victim, "strike", attackDice(figure.profile, "strike"));
  }

  /** Adds an attack's dice to its target's risks. */
  private attack(position: Position<Figure>, self: Fighter, target: Fighter, type: AttackType, dice: number): void {
    const scene = position.scene as Scene;
    const pastCover = type === "shoot" ? position.pastTerrain(self, target) : 1;
    const wound = woundChance(scene, self.figure, target.figure, type) * pastCover;
    const song = songChance(scene.battle, type) * pastCover;
    const destroyed = dice * wound * target.mightPerWound * target.outlives;
    for (let die = 0; die < dice; die++) target.risk(1 - wound, Math.max(wound - song, 0), 0);
    this.songs[target.id] += dice * song;
    if (type === "shoot") {
      target.shotFor += dice * wound;
      self.shootsFor += destroyed;
    } else self.strikesFor += destroyed;
  }

  /** A group is lost if it has to check, fails, and then fails to rally. Each figure follows the best chief in reach. */
  private addRouts(position: Position<Figure>, side: readonly Fighter[]): void {
    if (side.length === 0) return;
    const scene = position.scene as Scene;
    const { gaps } = position;
    const { songReach } = scene.battle.data.values;
    const noCheck = scene.battle.options.morale ? noCheckChance(scene, side) : 1;
    for (const self of side) {
      const { figure } = self;
      let chief = figure;
      let songs = 0;
      for (let index = 0; index < side.length; index++) {
        const friend = side[index];
        const gap = gaps[self.row + friend.id];
        if (gap > 2 * songReach + 1 || friend === self) continue;
        const { morale } = friend.figure.profile;
        if (morale > chief.profile.morale && gap <= morale + 0.1) chief = friend.figure;
        songs += this.songs[friend.id] * Math.min((2 * songReach + 1 - gap) / (songReach + 1), 1);
      }
      const fails = moraleFailChance(chief);
      const checks = figure.moraleCheck === "due" ? 1 : 1 - noCheck / (1 + songs);
      this.fails[self.id] = fails;
      self.routs = figure.fleeing ? fails : checks * fails * fails;
    }
  }
}

function markMovers({ sides }: Position<Figure>, { phase, pending, first }: State): void {
  if (phase !== "initiative" && phase !== "movement") return;
  const active = phase === "movement" && pending.kind === "decision" ? pending.side : undefined;
  for (const side of SIDES) {
    if (active !== undefined && side !== active && side === first) continue;
    for (const self of sides[side]) {
      self.mayMove = canMove(self.figure) && !inMelee(self.figure);
      self.movesNext = self.mayMove && side === active;
    }
  }
}

/** The chance that a side keeps its Leader, and does not fall to half. */
function noCheckChance(scene: Scene, side: readonly Fighter[]): number {
  const owner = side[0].figure.side;
  let noCheck = 1;
  let deaths = 0;
  let variance = 0.02;
  for (const { combat, outlives } of side) {
    deaths += 1 - outlives;
    variance += outlives * (1 - outlives);
    if (combat.leader) noCheck = outlives;
  }
  if (scene.state.halved[owner]) return noCheck;
  return noCheck * logistic((1.7 * (lossesToHalf(scene, owner) - 0.5 - deaths)) / Math.sqrt(Math.max(variance, 0.02)));
}

/** A figure stays in melee unless all its foes die. */
function addLock({ members }: Position<Figure>, self: Fighter): void {
  let freed = 1;
  for (const foe of self.figure.foes) freed *= 1 - members[foe].outlives;
  self.locked = 1 - freed;
}
