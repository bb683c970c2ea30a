/**
 * What the policy sees of a move. Everything is measured from the figure and where it would end, and scaled by the
 * figures in play, so one network serves any table, size and profile.
 */

import { aheadOf } from "../../../geometry/base.ts";
import { distance } from "../../../geometry/point.ts";
import type { CommonFigure } from "../../../rules/common.ts";
import type { Candidate } from "../../../rules/ruleset.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf, type Side } from "../../../state/side.ts";
import { heightAt } from "../../../table/surface.ts";
import { clamp01, lead, squash } from "../../value/scaling.ts";
import type { MoveFeatureSource, MoveOutcome } from "./move-feature-source.ts";
import { FAR, gapBetween, type Neighbour, reachProbability, Surroundings, sumOver } from "./surroundings.ts";

/** The features of a move, before the one for each intent. */
export const MOVE_FEATURES = 97;

/** Writes a row of `width` for each candidate. The first must be the script's. */
export function writeMoves(
  source: MoveFeatureSource,
  figure: CommonFigure,
  candidates: readonly Candidate[],
  intents: readonly string[],
  into: Float32Array,
  width: number,
): void {
  const outcomes = candidates.map(({ action }) => source.outcomeOf(figure, action));
  const writer = new MoveWriter(new Surroundings(source, figure), outcomes, into);
  into.fill(0, 0, candidates.length * width);
  writer.situation();
  writer.mover();
  const shared = writer.at;
  for (const [row, outcome] of outcomes.entries()) {
    into.copyWithin(row * width, 0, shared);
    writer.at = row * width + shared;
    writer.move(outcome);
    const intent = intents.indexOf(candidates[row].intent);
    if (intent >= 0) into[writer.at + intent] = 1;
  }
}

class MoveWriter {
  /** Where the next feature goes. */
  at = 0;
  private readonly into: Float32Array;
  private readonly around: Surroundings;
  /** The script's move. */
  private readonly scripted: MoveOutcome;
  /** The best exchange of blows that is on offer. */
  private readonly best: number;
  /** The gap to the nearest enemy, before the move. */
  private readonly gapNow: number;
  /** Brings a cost that is won or lost in one turn near to 1. */
  private readonly scale: number;

  constructor(around: Surroundings, outcomes: readonly MoveOutcome[], into: Float32Array) {
    this.into = into;
    this.around = around;
    this.scripted = outcomes[0];
    this.best = Math.max(...outcomes.map(({ dealt, taken }) => dealt - taken));
    this.gapNow = Math.min(4 * FAR, ...around.enemies.map(({ base }) => gapBetween(around.self.base, base)));
    this.scale = 3 / around.meanCost;
  }

  /** How the game stands. */
  situation(): void {
    const { self, friends, enemies, source } = this.around;
    const { state, battle } = source.scene;
    const { side } = self.figure;
    const own = [self, ...friends];
    const share = (others: readonly Neighbour[], counts: (other: Neighbour) => boolean): number =>
      others.filter(counts).length / (others.length + 1);
    const leadIn = (measure: (other: Neighbour) => number, slack: number): number =>
      lead(sumOver(own, measure), sumOver(enemies, measure), slack);
    const score = (player: Side): number => state.terms[player].score;
    this.put(state.turn / battle.scenario.turns);
    this.put(clamp01(1 - (battle.scenario.turns - state.turn) / 2));
    this.put(share(friends, ({ mayMove }) => mayMove));
    this.put(share(enemies, ({ mayMove }) => mayMove));
    this.put(share(enemies, ({ isFree }) => !isFree));
    this.put(2 * leadIn(({ combat }) => combat.cost, 1));
    this.put(leadIn(({ combat }) => combat.missileHits, 0.5));
    this.put(1 - own.length / battle.members[side].length);
    this.put(1 - enemies.length / battle.members[enemyOf(side)].length);
    this.put(squash((4 * (score(side) - score(enemyOf(side)))) / (Math.abs(score(0)) + Math.abs(score(1)) + 4)));
    this.put(source.routRiskOf(self.figure));
    this.put(sumOver(enemies, ({ figure }) => source.routRiskOf(figure)) / (enemies.length + 0.1));
    this.put(squash(own.length / 12));
    this.put(Number(battle.takesLoot[side]));
    this.put(Number(battle.takesLoot[enemyOf(side)]));
  }

  /** Who is moving, and what the script would have it do. */
  mover(): void {
    const { self, meanCost } = this.around;
    const { combat } = self;
    const { base, foes, dealt, taken, shot } = this.scripted;
    this.put(squash(combat.cost / meanCost / 2));
    this.put(combat.meleeHits);
    this.put(2 * combat.missileHits);
    this.put(combat.hitsPerWound / 4);
    this.put(combat.lives / 3);
    this.put(combat.reach / 8);
    this.put(Number(combat.leader));
    this.put(Number(!self.isFree));
    this.put(Number(foes.length > 0));
    this.put(squash(this.scale * (dealt - taken)));
    this.put(squash(4 * this.scale * shot));
    this.put(distance(self.base, base) / (combat.reach + 1));
  }

  move(outcome: MoveOutcome): void {
    const { base } = outcome;
    const { self, source, goals } = this.around;
    const stride = self.combat.reach + 1;
    this.put(Number(outcome === this.scripted));
    this.put(clamp01(1 - distance(base, this.scripted.base) / 4));
    this.put(distance(self.base, base) / stride);
    this.put(Number(heightAt(source.scene.battle.ground, base) > 0));
    this.put(squash(4 * this.scale * outcome.shot));
    this.put(Number(outcome.shot > 0));
    this.put(squash((outcome.figuresMoved - 1) / 4));
    this.opportunities(outcome);
    this.dangers(outcome);
    this.company(outcome);
    this.melee(outcome);
    for (const inchesTo of goals) {
      const [before, after] = inchesTo ? [inchesTo(self.base), inchesTo(base)] : [0, 0];
      this.put(inchesTo ? clamp01(1 - after) : 0);
      this.put(Math.min(after, FAR) / FAR);
      this.put((before - after) / stride);
    }
  }

  /** What it could do from there next turn. */
  private opportunities({ base, foes }: MoveOutcome): void {
    const { self, enemies, fronts } = this.around;
    const { combat } = self;
    let [nearest, facing, inReach, prey, helped, fight] = [4 * FAR, 0, 0, 0, 0, 0];
    for (const enemy of enemies) {
      const gap = gapBetween(base, enemy.base);
      if (gap < nearest) [nearest, facing] = [gap, aheadOf(base, enemy.base) / (distance(base, enemy.base) + 1e-9)];
      const reached = foes.length > 0 ? 0 : reachProbability(combat.reach, gap);
      inReach += reached;
      prey = Math.max(prey, reached * enemy.costPerHit);
      helped = Math.max(helped, reached * (enemy.reachedNext + enemy.reachedNow));
      if (!enemy.isFree) fight = Math.max(fight, reached);
    }
    this.put(Math.min(nearest, FAR) / FAR);
    this.put(clamp01(1 - nearest / combat.reach / 2));
    this.put((this.gapNow - nearest) / (combat.reach + 1));
    this.put(facing);
    this.put(squash(inReach / 2));
    this.put(squash(this.scale * prey * combat.meleeHits));
    this.put(squash(helped / 2));
    this.put(fight);
    this.put(foes.length > 0 ? 0 : 2 * combat.missileHits * clamp01(combat.range - nearest + 1));
    for (const front of fronts) this.put(front < FAR - 1 ? squash((front - nearest) / 4) : 0);
  }

  /** What could be done to it there, this turn and next. */
  private dangers({ base, foes }: MoveOutcome): void {
    const { self, enemies } = this.around;
    let [margin, now, invited, next, shared, later, fire] = [FAR, 0, 0, 0, 0, 0, 0];
    for (const { figure, base: theirs, combat, isFree, mayMove, targets } of enemies) {
      if (!isFree || foes.includes(figure.id)) continue;
      const gap = gapBetween(base, theirs);
      const hits = combat.meleeHits * reachProbability(combat.reach, gap);
      margin = Math.min(margin, gap - combat.reach);
      shared += hits / (1 + targets);
      if (mayMove) {
        now += hits;
        invited += hits * clamp01(1 - targets);
        later += combat.meleeHits * reachProbability(2 * combat.reach, gap);
      } else next += hits;
      if (foes.length === 0) fire += combat.missileHits * clamp01((combat.range - gap) / 3 + 1);
    }
    this.put(squash(margin / 2));
    this.put(squash(now / 2));
    this.put(squash(invited));
    this.put(squash(next / 2));
    this.put(squash(shared));
    this.put(squash(later / 3));
    this.put(squash(fire));
    this.put(squash((this.scale * self.costPerHit * now) / 2));
    this.put(squash((this.scale * self.costPerHit * shared) / 2));
    this.put(squash((this.scale * self.costPerHit * fire) / 2));
  }

  /** The friends that it would have near. */
  private company({ base }: MoveOutcome): void {
    const { self, friends, centre } = this.around;
    let [touching, near, helpNow, helpNext, toLeader] = [0, 0, 0, 0, 0];
    for (const { base: theirs, combat, isFree, mayMove } of friends) {
      const gap = gapBetween(base, theirs);
      // A friend that has yet to move will not be there for long.
      if (!mayMove) touching += clamp01(1.5 - gap);
      near += clamp01((6 - gap) / 4);
      if (mayMove) helpNow += combat.meleeHits * reachProbability(combat.reach, gap);
      else if (isFree) helpNext += combat.meleeHits * reachProbability(combat.reach, gap);
      if (combat.leader) toLeader = clamp01(1 - gap / 12);
    }
    const astray = distance(base, centre);
    this.put(squash(touching / 2));
    this.put(squash(near / 4));
    this.put(squash(helpNow / 2));
    this.put(squash(helpNext / 2));
    this.put(toLeader);
    this.put(Math.min(astray, FAR) / FAR);
    this.put((distance(self.base, centre) - astray) / (self.combat.reach + 1));
  }

  private melee({ foes, dealt, taken }: MoveOutcome): void {
    const { scale } = this;
    const { self, source } = this.around;
    const met = foes.length === 0 ? [] : this.around.enemies.filter(({ figure }) => foes.includes(figure.id));
    const most = (measure: (other: Neighbour) => number): number =>
      met.reduce((greatest, other) => Math.max(greatest, measure(other)), 0);
    const fighting = ({ figure }: Neighbour): Neighbour[] =>
      this.around.friends.filter((friend) => figure.foes.includes(friend.figure.id));
    this.put(Number(foes.length > 0));
    this.put(Number(foes.length > 1));
    this.put(squash(scale * dealt));
    this.put(squash(scale * taken));
    this.put(squash(scale * (dealt - taken - this.best)));
    this.put(most(({ strengthPerCost }) => squash(2 * dealt * strengthPerCost)));
    this.put(squash(2 * taken * self.strengthPerCost));
    this.put(most(({ combat }) => squash((2 * dealt) / (combat.cost + 1))));
    this.put(most(({ figure }) => source.routRiskOf(figure)));
    this.put(Number(foes.some((foe) => this.scripted.foes.includes(foe))));
    this.put(most(({ figure }) => Number(figure.foes.length === 1)));
    this.put(most(({ figure }) => Number(figure.foes.length === 2)));
    this.put(most(({ figure }) => Number(figure.foes.length > 2)));
    this.put(most(({ struck, combat }) => squash((2 * struck) / (combat.hitsPerWound * combat.lives))));
    this.put(most(({ reachedNow }) => squash(reachedNow / 2)));
    this.put(most(({ shotAt }) => squash(shotAt)));
    this.put(most((other) => Number(fighting(other).some(({ figure }) => figure.foes.length > 1))));
    this.put(most(({ combat }) => squash(combat.meleeHits)));
    this.put(most(({ combat, isFree }) => (isFree ? 2 * combat.missileHits : 0)));
    this.put(most(({ combat, mayMove }) => (mayMove ? combat.meleeHits : 0)));
    this.put(most(({ combat, isFree }) => (isFree ? combat.reach / 12 : 0)));
    this.put(most(({ combat }) => Number(combat.leader)));
    this.put(most(({ figure }) => Number(figure.marker !== NONE)));
  }

  private put(value: number): void {
    this.into[this.at++] = value;
  }
}
