// The odds of what is left of a turn's shooting and fighting, if nobody moves again.

import { likelyTarget } from "../../../agents/value/aiming.ts";
import type { Combatant } from "../../../agents/value/combatant.ts";
import type { Position } from "../../../agents/value/position.ts";
import { clamp01 } from "../../../agents/value/scaling.ts";
import { bestBy } from "../../../arrays/ranking.ts";
import { inMelee } from "../../../rules/figures.ts";
import { NONE } from "../../../state/game-state.ts";
import type { Both } from "../../../state/side.ts";
import { enemyOf, SIDES } from "../../../state/side.ts";
import { cannotRetreat } from "../rules/blows.ts";
import { couchesLance } from "../rules/charge.ts";
import { inReach, isHeld, REACH } from "../rules/engagement.ts";
import { canSupport, drawWinnerOf, rollsDice } from "../rules/fight.ts";
import type { Scores } from "../rules/fight-chances.ts";
import { diceChances, NO_DICE } from "../rules/fight-chances.ts";
import { isAbove } from "../rules/fight-dice.ts";
import { attackDiceOf, HITS_WHEN_BLOCKED } from "../rules/fight-roll.ts";
import { isMounted, isNear, isReady } from "../rules/models.ts";
import { canMove } from "../rules/movement.ts";
import { shotsOf } from "../rules/roll-chains.ts";
import { weaponFault } from "../rules/shooting.ts";
import { splitBy } from "../rules/splitting.ts";
import type { Model, Scene } from "../rules/state.ts";
import { blowChance } from "../rules/wound-chances.ts";
import { likelyArm, woundWorth } from "./estimates.ts";
import { hitsOf, pooledScores } from "./fight-odds.ts";

type Fighter = Combatant<Model>;

/** A wound on a horse counts for this share of one on its rider. */
const MOUNT_WOUND = 0.5;

/** One side's dice in a fight. */
interface Pool {
  readonly scores: Scores;
  /** The chance that one of its Hits wounds. */
  readonly wounds: number;
}

/** What a fight may bring a model, short of wounds. */
export class Fortunes {
  wins = 0;
  loses = 0;
  floored = 0;
  /** The Hits that it can expect while mounted, which may fall on the horse. */
  hitsInSaddle = 0;
  /** The might that its lance could destroy on a charge, and the harm that lances could do to it, now and next turn. */
  lanceReady = 0;
  lancesNow = 0;
  lancesNext = 0;

  clear(): void {
    this.wins = 0;
    this.loses = 0;
    this.floored = 0;
    this.hitsInSaddle = 0;
    this.lanceReady = 0;
    this.lancesNow = 0;
    this.lancesNext = 0;
  }
}

function appealOfShot({ figure: shooter }: Fighter, { figure: target }: Fighter): number {
  if (inMelee(target) || target.peaceful) return 0;
  const { seenWithin } = target.profile.effects;
  if (seenWithin !== null && !isNear(shooter, target, seenWithin)) return 0;
  return isMounted(target) ? (1 + MOUNT_WOUND) / 2 : 1;
}

export class Forecaster {
  /** By id. */
  readonly fortunes: Fortunes[] = [];
  private supporters: Model[] = [];
  /** The last melee that was split: its models, and the fights. */
  private engaged: readonly Model[] = [];
  private split: readonly (readonly number[])[] = [];

  forecast(position: Position<Model>): void {
    const { sides } = position;
    const scene = position.scene as Scene;
    const { phase } = scene.state;
    while (this.fortunes.length < position.members.length) this.fortunes.push(new Fortunes());
    markMovers(position, scene);
    this.supporters = [];
    for (const side of sides) {
      for (const self of side) {
        const { figure } = self;
        this.fortunes[self.id].clear();
        if (figure.stance === "unconscious") self.locked = 0.5;
        if (phase !== "fight" && figure.profile.missiles.length > 0) shoot(position, self);
        if (canSupport(figure)) this.supporters.push(figure);
      }
    }
    for (const fight of this.fightsToCome(scene)) this.fight(position, fight);
    for (const side of sides) for (const self of side) if (couchesLance(self.figure)) this.addLance(position, self);
  }

  private fightsToCome(scene: Scene): readonly (readonly number[])[] {
    const { figures, agenda, hands, fights } = scene.state;
    const kind = agenda?.task.kind;
    if (kind === "weapon" || kind === "attack-dice") return [hands.map(({ figure }) => figure), ...fights];
    const engaged = figures.filter(inMelee);
    if (engaged.length !== this.engaged.length || engaged.some((model, index) => model !== this.engaged[index])) {
      this.engaged = engaged;
      this.split = splitBy(scene, () => 0);
    }
    return this.split;
  }

  private fight(position: Position<Model>, ids: readonly number[]): void {
    const scene = position.scene as Scene;
    const sides: Both<Model[]> = [[], []];
    for (const id of ids) sides[scene.state.figures[id].side].push(scene.state.figures[id]);
    const [first, second] = sides;
    const [own, theirs] = [this.poolOf(scene, first, second), this.poolOf(scene, second, first)];
    const [won, lost] = hitsOf(own.scores, theirs.scores, drawWinnerOf(first, second));
    const decided = this.strike(position, first, own, second, won) + this.strike(position, second, theirs, first, lost);
    for (const id of ids) {
      const self = position.members.at(id);
      if (self && isHeld(scene, self.figure)) self.locked = Math.max(1 - decided, self.locked);
    }
  }

  private poolOf(scene: Scene, models: readonly Model[], enemies: readonly Model[]): Pool {
    const victim = victimOf(enemies).profile;
    let scores = NO_DICE;
    let successes = 0;
    let wounds = 0;
    for (const model of models) {
      if (!rollsDice(model)) continue;
      const { profile, onset } = model;
      const arm = likelyArm(model, model.charge);
      const supporter = this.supporters.find(
        ({ side, base }) => side === model.side && inReach(scene, base, model.base),
      );
      if (supporter) this.supporters = this.supporters.filter((other) => other !== supporter);
      const advantages = { onset, higher: isAbove(scene, model, enemies), supported: supporter !== undefined };
      const chances = diceChances(profile, arm, attackDiceOf(profile, arm, advantages));
      scores = pooledScores(scores, chances.scores);
      successes += chances.mean;
      if (model.stance === "standing") wounds += chances.mean * blowChance(scene, model, arm, victim);
    }
    return { scores, wounds: successes === 0 ? 0 : wounds / successes };
  }

  /** Deals the winners' Hits, given the chance of each number of them, and gives their chance of winning. */
  private strike(
    { members }: Position<Model>,
    winners: readonly Model[],
    pool: Pool,
    losers: readonly Model[],
    hits: readonly number[],
  ): number {
    const victim = victimOf(losers);
    const each = cannotRetreat(victim) ? HITS_WHEN_BLOCKED : 1;
    const wound = pool.wounds;
    const noWound = 1 - pool.wounds;
    let none = 1;
    let one = 0;
    let two = 0;
    let wins = hits[0];
    let expected = 0;
    let riskNone = hits[0];
    let riskOne = 0;
    let riskTwo = 0;
    for (let count = 1; count < hits.length; count++) {
      for (let roll = 0; roll < each; roll++) {
        two = two * noWound + one * wound;
        one = one * noWound + none * wound;
        none *= noWound;
      }
      wins += hits[count];
      expected += hits[count] * count;
      riskNone += hits[count] * none;
      riskOne += hits[count] * one;
      riskTwo += hits[count] * two;
    }
    const struck = members.at(victim.id);
    struck?.risk(1 - wins + riskNone, riskOne, riskTwo);
    const destroyed = struck ? (wins - riskNone) * struck.mightPerWound : 0;
    for (const { id } of winners) {
      if (id >= members.length) continue;
      members[id].strikesFor += destroyed / winners.length;
      this.fortunes[id].wins = wins;
    }
    const tramples = winners.some(isMounted);
    for (const loser of losers) {
      const fortunes = this.fortunes.at(loser.id);
      if (!fortunes) continue;
      fortunes.loses = wins;
      if (isMounted(loser)) fortunes.hitsInSaddle = loser === victim ? expected : 0;
      else if (tramples) fortunes.floored = wins;
    }
    return wins;
  }

  /** A charge needs a clear run of at least half a move. */
  private addLance(position: Position<Model>, self: Fighter): void {
    const free = self.mayMove ? 1 : self.outlives * (1 - self.locked);
    const pace = self.combat.reach - REACH;
    const own = this.fortunes[self.id];
    for (const enemy of position.sides[enemyOf(self.figure.side)]) {
      const gap = position.gaps[self.row + enemy.id];
      const runUp = free * clamp01(2 * (gap - pace / 2) + 1) * clamp01(self.combat.reach - gap + 0.4);
      if (runUp === 0 || position.detour(self, enemy) > 0.5) continue;
      const wounds = runUp * position.meleeWounds[self.row + enemy.id];
      own.lanceReady = Math.max(own.lanceReady, wounds * enemy.mightPerWound);
      if (self.mayMove) this.fortunes[enemy.id].lancesNow += wounds / enemy.combat.lives;
      else this.fortunes[enemy.id].lancesNext += wounds / enemy.combat.lives;
    }
  }
}

function victimOf(losers: readonly Model[]): Model {
  return losers.length === 1
    ? losers[0]
    : (bestBy(losers, (model) => woundWorth(model) / model.profile.grit) ?? losers[0]);
}

function markMovers({ sides }: Position<Model>, scene: Scene): void {
  const { phase, agenda, first } = scene.state;
  if (phase !== "drop" && phase !== "move") return;
  const activation = agenda?.task.kind === "move" ? agenda.task : undefined;
  const isOrdinary = activation?.caller === NONE;
  for (const side of SIDES) {
    if (isOrdinary && side !== activation.side && side === first) continue;
    for (const self of sides[side]) {
      const isListed = activation ? activation.order.includes(self.id) : phase === "move" && side === first;
      self.mayMove = canMove(scene, self.figure) && (isListed || !isOrdinary || side !== activation.side);
      self.movesNext = self.mayMove && isListed;
    }
  }
}

function shoot(position: Position<Model>, self: Fighter): void {
  const { figure } = self;
  if (figure.shot || !isReady(figure) || inMelee(figure)) return;
  const arm = figure.profile.missiles.find((missile) => !weaponFault(figure, missile));
  const blockers = (position.scene as Scene).battle.lifeIsCheap[figure.side] ? "none" : "friends";
  const target = arm && likelyTarget(position, self, arm.range, blockers, appealOfShot);
  if (!target) return;
  const shots = shotsOf(arm);
  const wounds =
    position.missileWounds[self.row + target.id] * position.pastTerrain(self, target) * appealOfShot(self, target);
  self.shootsFor += wounds * target.mightPerWound * target.outlives;
  target.shotFor += wounds;
  for (let shot = 0; shot < shots; shot++) target.risk(1 - wounds / shots, wounds / shots, 0);
}
