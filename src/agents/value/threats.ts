// Who could reach, shoot at or help whom, this turn and next. This runs over every pair of figures in every position.

import { enemyOf, SIDES } from "../../state/side.ts";
import type { Combatant } from "./combatant.ts";
import { FAR } from "./combatant.ts";
import type { Position } from "./position.ts";

/** Less free than this, a figure threatens nobody. */
const LEAST_FREEDOM = 0.05;

/** For the attacker in hand: the enemies that it could get at, the chance of that or the harm, and how much each draws it. */
const marks: Combatant[] = [];
const chances: number[] = [];
const appeals: number[] = [];

/** Notes an attacker's approach on each enemy, and gives how many it could reach in one move. */
function addApproach(position: Position, self: Combatant, enemies: readonly Combatant[]): number {
  const { gaps } = position;
  const { mayMove, freedom, row } = self;
  const { reach, meleeHits } = self.combat;
  const hits = freedom * meleeHits;
  const horizon = 2 * reach + 2;
  let least = Infinity;
  let count = 0;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    let way = gaps[row + enemy.id];
    if (way < least) {
      least = way;
      self.threats.nearest = enemy;
    }
    if (way > horizon || freedom < LEAST_FREEDOM) continue;
    if (way < reach + 1.5) way += position.detour(self, enemy);
    if (way < reach + 0.4) {
      marks[count] = enemy;
      chances[count++] = freedom * Math.min(reach + 0.4 - way, 1);
    } else if (way > horizon) continue;
    const { threats } = enemy;
    const soon = hits * Math.min((horizon - way) / 4, 1);
    if (mayMove) {
      threats.hitsSoon += soon;
      if (way - reach < threats.marginNow) threats.marginNow = way - reach;
    } else {
      threats.hitsLater += soon;
      if (freedom > 0.5 && way - reach < threats.marginNext) threats.marginNext = way - reach;
    }
  }
  const { nearest } = self.threats;
  self.threats.gap = Math.min(least, FAR);
  self.threats.way = Math.min(!nearest || least < 0.5 ? least : least + position.detour(self, nearest), FAR);
  return count;
}

/** An enemy draws an attacker more if it is frail, and less if others stand before it. */
function addCharges({ gaps, meleeWounds }: Position, self: Combatant, count: number): void {
  const { threats: own, mayMove, row, id, mightPerWound } = self;
  let appeal = 1e-9;
  let bestDuel = -Infinity;
  for (let index = 0; index < count; index++) {
    const enemy = marks[index];
    const chance = chances[index];
    const gain = chance * meleeWounds[row + enemy.id] * enemy.mightPerWound * enemy.survival;
    const isEngaged = enemy.figure.foes.length > 0;
    const duel = gain - chance * meleeWounds[enemy.row + id] * mightPerWound * (isEngaged ? 0.3 : 1);
    appeals[index] = gain / (1 + (gaps[row + enemy.id] - own.gap) / 2);
    appeal += appeals[index];
    own.targets += chance;
    if (gain > own.prey) own.prey = gain;
    if (isEngaged && gain > own.engagedPrey) own.engagedPrey = gain;
    if (duel > bestDuel) bestDuel = duel;
  }
  own.bestDuel = bestDuel;
  for (let index = 0; index < count; index++) {
    const enemy = marks[index];
    const { threats } = enemy;
    const chance = chances[index];
    const harm = (chance * meleeWounds[row + enemy.id]) / enemy.combat.lives;
    const share = appeals[index] / appeal;
    const riposte = share * chance * meleeWounds[enemy.row + id] * mightPerWound;
    if (mayMove) {
      threats.hitsNow += chance * self.combat.meleeHits;
      threats.harmNow += harm;
      threats.sharedNow += harm * share;
      threats.riposteNow += riposte;
    } else {
      threats.hitsNext += chance * self.combat.meleeHits;
      threats.harmNext += harm;
      threats.sharedNext += harm * share;
      threats.riposteNext += riposte;
    }
  }
}

function addFire(position: Position, self: Combatant, enemies: readonly Combatant[]): void {
  const { gaps, missileWounds } = position;
  const { row, freedom, threats: own } = self;
  const limit = self.combat.range + 3;
  let appeal = 1e-9;
  let count = 0;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    const gap = gaps[row + enemy.id];
    if (gap >= limit) continue;
    const inRange = freedom * Math.min((limit - gap) / 3, 1) * (1 - enemy.locked);
    const harm = (inRange * missileWounds[row + enemy.id]) / enemy.combat.lives;
    enemy.threats.fireInRange += harm;
    const seen = harm * position.pastTerrain(self, enemy);
    const gain = seen * enemy.might;
    marks[count] = enemy;
    chances[count] = seen;
    appeals[count++] = gain * gain;
    appeal += gain * gain;
    if (gain > own.bestShot) own.bestShot = gain;
  }
  for (let index = 0; index < count; index++) {
    const { threats } = marks[index];
    threats.fire += chances[index];
    threats.sharedFire += (chances[index] * appeals[index]) / appeal;
    if (self.mayMove) threats.fireNow += chances[index];
  }
}

/** Notes on each friend what a figure could do for it. */
function addHelp({ gaps }: Position, self: Combatant, friends: readonly Combatant[]): void {
  const { row, mayMove, mightLeft } = self;
  const { reach, leader } = self.combat;
  const hits = self.combat.meleeHits * self.freedom;
  const front = self.threats.gap;
  for (let index = 0; index < friends.length; index++) {
    const friend = friends[index];
    const gap = gaps[row + friend.id];
    if (gap >= 12 || friend === self) continue;
    const { threats } = friend;
    if (leader) threats.leaderGap = gap;
    if (gap < reach) {
      const help = gap < reach - 2 ? hits : hits * (reach - gap) * 0.5;
      if (mayMove) threats.helpNow += help;
      else threats.helpNext += help;
    }
    if (gap >= 9) continue;
    if (gap < 1.5 && !mayMove) threats.touching += gap < 0.5 ? 1 : 1.5 - gap;
    const near = gap < 2 ? mightLeft : mightLeft * (9 - gap) * (1 / 7);
    const ahead = threats.gap - front;
    threats.backing += near;
    if (ahead > 0) threats.screen += ahead > 1.5 ? near : near * ahead * (1 / 1.5);
  }
}

/** Fills in every combatant's `threats`. */
export function measureThreats(position: Position): void {
  const { sides } = position;
  for (const side of sides) for (const { threats } of side) threats.clear();
  for (const side of SIDES) {
    const enemies = sides[enemyOf(side)];
    for (const self of sides[side]) {
      const count = addApproach(position, self, enemies);
      if (count > 0) addCharges(position, self, count);
      if (self.combat.missileHits > 0 && self.freedom >= LEAST_FREEDOM) addFire(position, self, enemies);
    }
  }
  for (const side of sides) for (const self of side) addHelp(position, self, side);
}
