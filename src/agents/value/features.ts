/**
 * What the value network sees: a row of features for each figure, and one for each side. All are measured from that
 * figure or side, and scaled by the figures in play, so one network serves any table, size and profile.
 */

import type { CommonFigure, CommonScene, CommonState } from "../../rules/common.ts";
import { termsFor } from "../../rules/scoring.ts";
import type { Both, Side } from "../../state/side.ts";
import { enemyOf, forBoth } from "../../state/side.ts";
import type { Combatant } from "./combatant.ts";
import { FAR, mightOf } from "./combatant.ts";
import type { FeatureWriter } from "./feature-writer.ts";
import type { LootRun } from "./loot.ts";
import { lootRunsOf } from "./loot.ts";
import { describeLootOfFigure, describeLootOfSide, LOOT_FIGURE_FEATURES, LOOT_SIDE_FEATURES } from "./loot-features.ts";
import { OBJECTIVE_FIGURE_FEATURES, OBJECTIVE_SIDE_FEATURES, Objectives } from "./objectives.ts";
import type { Assessor } from "./position.ts";
import { Position } from "./position.ts";
import { clamp01, lead, squash } from "./scaling.ts";
import { measureThreats } from "./threats.ts";

/** Raised whenever a feature is added, dropped or changed, since a model means nothing on other features. */
export const FEATURES_VERSION = 2;

/** What a game gives the value network to read. */
export interface FeatureSet<F extends CommonFigure = CommonFigure> {
  /** How many features of its own it adds, to those of every game. */
  readonly forFigure: number;
  readonly forSide: number;
  newAssessor(): Assessor<F>;
}

const COMMON_FIGURE_FEATURES = 56 + OBJECTIVE_FIGURE_FEATURES + LOOT_FIGURE_FEATURES;
const COMMON_SIDE_FEATURES = 23 + OBJECTIVE_SIDE_FEATURES + LOOT_SIDE_FEATURES;

export function figureWidth({ forFigure }: FeatureSet): number {
  return COMMON_FIGURE_FEATURES + forFigure;
}

export function sideWidth({ forSide }: FeatureSet): number {
  return COMMON_SIDE_FEATURES + forSide;
}

/** Sums over one side, of what it can expect to have left after this turn. */
class Totals {
  heads = 1e-9;
  cost = 0;
  meleeHits = 0;
  missileHits = 0;
  hitsToKill = 0;
  might = 0;
  speed = 0;
  leader = 0;
  /** These are of the figures as they stand. */
  mightNow = 1e-9;
  yetToMove = 0;
  movingNext = 0;
  locked = 0;
  x = 0;
  y = 0;
  gap = 0;

  constructor(side: readonly Combatant[]) {
    for (const self of side) {
      const { combat, survival, might, mightLeft } = self;
      this.heads += survival;
      this.cost += combat.cost * survival;
      this.meleeHits += combat.meleeHits * survival;
      this.missileHits += combat.missileHits * survival;
      this.hitsToKill += combat.hitsPerWound * combat.lives * survival;
      this.might += mightLeft;
      this.speed += mightLeft * combat.reach;
      if (combat.leader) this.leader = survival;
      this.mightNow += might;
      if (self.mayMove) this.yetToMove += might;
      if (self.movesNext) this.movingNext += might;
      this.locked += might * self.locked;
      this.x += might * self.x;
      this.y += might * self.y;
      this.gap += might * self.threats.gap;
    }
    this.x /= this.mightNow;
    this.y /= this.mightNow;
    this.gap /= this.mightNow;
  }

  /** From the middle of the side. */
  distanceTo({ x, y }: Combatant): number {
    return Math.sqrt((x - this.x) * (x - this.x) + (y - this.y) * (y - this.y));
  }
}

const NO_RUNS: readonly LootRun[] = [];

/** Describes the positions of one game. */
export class Features {
  readonly position: Position;
  /** Whether a script plays each side. So the value can learn from scripts' games without taking on their play. */
  areScripted: Both<boolean> = [false, false];
  readonly objectives = new Objectives();
  private readonly scoresLoot: Both<boolean>;
  private runs: Both<readonly LootRun[]> = [NO_RUNS, NO_RUNS];
  private totals: Both<Totals> = [new Totals([]), new Totals([])];

  constructor(scene: CommonScene, set: FeatureSet) {
    this.position = new Position(scene, set.newAssessor());
    this.scoresLoot = forBoth((side) => termsFor(scene, side, "loot").length > 0);
  }

  follow(state: CommonState): void {
    const { position, scoresLoot } = this;
    position.follow(state);
    measureThreats(position);
    if (scoresLoot[0] || scoresLoot[1])
      this.runs = forBoth((side) => (scoresLoot[side] ? lootRunsOf(position, side) : NO_RUNS));
    this.objectives.measure(position, this.runs);
    this.totals = [new Totals(position.sides[0]), new Totals(position.sides[1])];
  }

  /** The first seat's log-odds of winning by strength and score alone. The network learns what to add to it. */
  get roughLogOdds(): number {
    const [own, theirs] = this.totals;
    const counts = this.position.scene.battle.scenario.winnerAtLimit === undefined;
    const soon = 1 / (1 + this.position.turnsLeft / 4);
    return (
      5 * lead(own.might + this.mightOffTable(0), theirs.might + this.mightOffTable(1), 0.2) +
      (counts ? 2 * soon * squash(this.objectives.leadOf(0)) : 0)
    );
  }

  private mightOffTable(side: Side): number {
    const { scene, assessor } = this.position;
    const { battle, state } = scene;
    if (!battle.exits && battle.scenario.seats[side].restArrive === undefined) return 0;
    let might = 0;
    for (const id of battle.members[side])
      if (assessor.countsOffTable(scene, state.figures[id]))
        might += mightOf(assessor.combatStatsOf(scene, state.figures[id]));
    return might;
  }

  /** How much a figure counts in its side's sum: half by its might, and half as one head. An even side's add up to 1. */
  weightOf({ might }: Combatant): number {
    const { meanMight, sides } = this.position;
    return (1 + might / meanMight) / (sides[0].length + sides[1].length);
  }

  /** Writes a row from a place on, and gives the place after it. A `FeatureWriter` is too slow for so many. */
  describeFigure(self: Combatant, into: Float32Array, from: number): number {
    const { position } = this;
    let at = this.describeProfile(self, into, from);
    at = this.describeForecast(self, into, at);
    at = this.describeDangers(self, into, at);
    at = this.describeOpenings(self, into, at);
    at = this.describeCompany(self, into, at);
    at = this.objectives.describeFigure(position, self, into, at);
    at = describeLootOfFigure(self, this.runs, into, at);
    return position.assessor.describeFigure(position, self, into, at);
  }

  describeSide(side: Side, out: FeatureWriter): void {
    const { position } = this;
    const { scene, turnsLeft, meanMight, sides } = position;
    const [own, theirs] = [this.totals[side], this.totals[enemyOf(side)]];
    const total = own.might + theirs.might + 0.5;
    const might = lead(own.might, theirs.might, 0.2);
    const { pending } = scene.state;
    out.put(3 * might);
    out.put((might * Math.sqrt(total / meanMight)) / 1.5);
    out.put(3 * lead(own.heads, theirs.heads, 0.5));
    out.put(3 * lead(own.cost, theirs.cost, 5));
    out.put(3 * lead(own.meleeHits, theirs.meleeHits, 0.2));
    out.put(3 * lead(own.hitsToKill, theirs.hitsToKill, 0.5));
    out.put((10 * own.missileHits) / total);
    out.put(own.speed / (own.might + 0.1) / 6 - 1);
    out.put(own.leader);
    out.put(own.heads / scene.battle.members[side].length);
    out.put(2 / (1 + own.heads));
    out.put(squash(sides[side].length / 12));
    out.put((10 * (own.mightNow - own.might)) / total);
    out.put(own.yetToMove / own.mightNow);
    out.put(own.movingNext / own.mightNow);
    out.put(own.locked / own.mightNow);
    out.put(own.gap / 12);
    out.flag(pending.kind === "decision" && pending.side === side);
    out.put(Math.min(turnsLeft, 20) / 10);
    out.put(1 / (1 + turnsLeft / 2));
    out.flag(turnsLeft === 0);
    out.put((3 * might) / (1 + turnsLeft / 2));
    this.objectives.describeSide(position, side, out);
    describeLootOfSide(position, side, this.runs[side], out);
    position.assessor.describeSide(position, side, out);
    out.flag(this.areScripted[side]);
  }

  private describeProfile({ combat, might }: Combatant, into: Float32Array, from: number): number {
    let at = from;
    const { meanMight, meanCost } = this.position;
    into[at++] = 2 * squash(might / meanMight / 2) - 0.8;
    into[at++] = 2 * squash(combat.cost / meanCost / 2) - 0.8;
    into[at++] = combat.meleeHits - 0.6;
    into[at++] = 4 * combat.missileHits;
    into[at++] = combat.hitsPerWound / 3 - 0.7;
    into[at++] = (combat.lives - 1) / 2;
    into[at++] = combat.reach / 6 - 1;
    into[at++] = combat.range / 18;
    into[at++] = combat.leader ? 1 : 0;
    return at;
  }

  private describeForecast(self: Combatant, into: Float32Array, from: number): number {
    let at = from;
    const { meanMight, turnsLeft } = this.position;
    const foes = self.figure.foes.length;
    into[at++] = 3 * (1 - self.survival);
    into[at++] = (3 * (self.might - self.mightLeft)) / meanMight;
    into[at++] = 3 * self.shotFor;
    into[at++] = 5 * self.routs;
    into[at++] = (3 * self.strikesFor) / meanMight;
    into[at++] = (6 * self.shootsFor) / meanMight;
    into[at++] = self.locked;
    into[at++] = foes > 0 ? 1 : 0;
    into[at++] = foes > 1 ? (foes - 1) / 2 : 0;
    into[at++] = self.mayMove ? 1 : 0;
    into[at++] = self.movesNext ? 1 : 0;
    into[at++] = 1 / (1 + turnsLeft / 2);
    return at;
  }

  private describeDangers({ threats }: Combatant, into: Float32Array, from: number): number {
    let at = from;
    into[at++] = squash(threats.hitsNow / 2);
    into[at++] = squash(threats.harmNow);
    into[at++] = 2 * squash(threats.sharedNow);
    into[at++] = squash((2 * threats.riposteNow) / this.position.meanMight);
    into[at++] = squash(threats.hitsNext / 2);
    into[at++] = squash(threats.harmNext);
    into[at++] = 2 * squash(threats.sharedNext);
    into[at++] = squash((2 * threats.riposteNext) / this.position.meanMight);
    into[at++] = squash(threats.hitsSoon / 4);
    into[at++] = squash(threats.hitsLater / 4);
    into[at++] = clamp01(1 - (threats.marginNow + 3) / 6);
    into[at++] = clamp01(1 - (threats.marginNext + 3) / 6);
    into[at++] = squash(2 * threats.fire);
    into[at++] = squash(5 * threats.sharedFire);
    into[at++] = squash(2 * threats.fireNow);
    into[at++] = squash(2 * threats.fireInRange);
    return at;
  }

  private describeOpenings({ threats, combat }: Combatant, into: Float32Array, from: number): number {
    let at = from;
    const scale = 3 / this.position.meanMight;
    into[at++] = squash(threats.targets / 3);
    into[at++] = scale * threats.prey;
    into[at++] = scale * threats.engagedPrey;
    into[at++] = scale * threats.bestDuel;
    into[at++] = 2 * scale * threats.bestShot;
    into[at++] = threats.way / 12 - 0.5;
    into[at++] = squash((threats.way - combat.reach) / 3);
    into[at++] = combat.range > 0 ? squash((combat.range - threats.gap) / 4) : 0;
    return at;
  }

  private describeCompany(self: Combatant, into: Float32Array, from: number): number {
    let at = from;
    const { meanMight, scene } = this.position;
    const { threats, x, y } = self;
    const { width, depth } = scene.battle.ground.table;
    const own = this.totals[self.figure.side];
    into[at++] = squash(threats.helpNow / 3);
    into[at++] = squash(threats.helpNext / 3);
    into[at++] = squash(threats.touching / 2);
    into[at++] = squash(threats.backing / meanMight / 4);
    into[at++] = squash(threats.screen / meanMight / 2);
    into[at++] = clamp01(1 - threats.leaderGap / 10);
    into[at++] = Math.min(own.distanceTo(self), FAR) / 10;
    into[at++] = squash((own.gap - threats.gap) / 5);
    into[at++] = self.height > 0 ? 1 : 0;
    into[at++] = self.isInSlowGround ? 1 : 0;
    into[at++] = clamp01(1 - Math.min(x, y, width - x, depth - y) / 6);
    return at;
  }
}
