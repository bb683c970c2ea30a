// How well each side is placed for the next turn's fighting.
import { distance } from "../../geometry/point.ts";
import type { Ground } from "../../table/ground.ts";
import { heightAt } from "../../table/surface.ts";
import { type FigureForecast, type Forecast, reachProbability } from "./forecast.ts";
import type { Features } from "./linear.ts";
import { clamp01 } from "./scaling.ts";

/** A figure's numbers, worked out once since every pair of figures reads them. */
class Combatant {
  readonly forecast: FigureForecast;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly reach: number;
  readonly might: number;
  readonly survival: number;
  /** The hits that it is free to make wherever it likes next turn. */
  readonly freeHits: number;
  /** The might that it loses to one hit. */
  readonly mightPerHit: number;
  /** The free hits of enemies that could reach it, and the same shared among all that each could reach. */
  threat = 0;
  sharedThreat = 0;

  constructor(forecast: FigureForecast) {
    const { figure, combat, survival, might, locked } = forecast;
    this.forecast = forecast;
    this.x = figure.base.x;
    this.y = figure.base.y;
    this.radius = figure.base.inner;
    this.reach = combat.reach;
    this.might = might;
    this.survival = survival;
    this.freeHits = combat.meleeHits * survival * (1 - locked);
    this.mightPerHit = might / (combat.hitsPerWound * combat.lives);
  }

  gapTo(other: Combatant): number {
    const dx = this.x - other.x;
    const dy = this.y - other.y;
    return Math.sqrt(dx * dx + dy * dy) - this.radius - other.radius;
  }

  reaches(gap: number): number {
    return reachProbability(this.reach, gap);
  }
}

/** Distances are capped at this many inches. */
const FAR = 30;

/** Sums over one side. Each field is a feature: weights go by its name, and trained models by its place. */
class ThreatTotals {
  /** Free hits by when they can arrive, and weighted by distance. */
  inOneTurn = 0;
  inTwoTurns = 0;
  farOff = 0;
  /** The might that free hits could take from the frailest enemy in reach. */
  prey = 0;
  /** Free hits that reach an enemy from beyond every enemy's reach. */
  outreach = 0;
  /** Missile hits in range. */
  aiming = 0;
  aimingSafely = 0;
  /** What stands to be lost to enemies in reach. */
  beset = 0;
  besetLeader = 0;
  besetShooters = 0;
  outnumbered = 0;
  alone = 0;
  /** Might that is near friends, touching them, far from them, and on high ground. */
  backed = 0;
  packed = 0;
  stray = 0;
  high = 0;

  /** What a figure could do to the enemy. */
  addThreats(forecast: Forecast, self: Combatant, enemies: readonly Combatant[]): void {
    let nearest: Combatant | undefined;
    let least = Infinity;
    let prey = 0;
    let targets = 0;
    let exposure = 0;
    for (const enemy of enemies) {
      const gap = self.gapTo(enemy);
      if (gap < least) {
        nearest = enemy;
        least = gap;
      }
      if (gap > self.reach + 1 && gap > enemy.reach + 1) continue;
      exposure = Math.max(exposure, enemy.reaches(gap) * (1 - enemy.forecast.locked));
      const reached = self.reaches(gap);
      prey = Math.max(prey, reached * enemy.mightPerHit);
      targets += reached;
    }
    if (!nearest) return;
    const { figure, combat, locked } = self.forecast;
    const detour =
      locked > 0.5
        ? 0
        : forecast.walk(figure, nearest.forecast.figure.base) - distance(figure.base, nearest.forecast.figure.base);
    const way = Math.min(least + detour, FAR);
    const freeHits = self.freeHits * Math.min(self.reaches(way) / (self.reaches(least) + 1e-9), 1);
    if (targets > 0) {
      for (const enemy of enemies) {
        const hits = freeHits * self.reaches(self.gapTo(enemy));
        enemy.threat += hits;
        enemy.sharedThreat += hits / Math.max(targets, 1);
      }
    }
    this.inOneTurn += self.freeHits * self.reaches(way);
    this.inTwoTurns += self.freeHits * clamp01((2 * self.reach - way) / self.reach + 0.25);
    this.farOff += (self.freeHits * way) / FAR;
    this.prey += freeHits * prey;
    this.outreach += self.freeHits * self.reaches(way) * (1 - exposure);
    const aiming = combat.missileHits * self.survival * (1 - locked) * clamp01((combat.range - least) / 3 + 1);
    this.aiming += aiming;
    this.aimingSafely += aiming * (1 - exposure);
  }

  /** What could be done to a figure, once the enemy's threats are known, and who could help it. */
  addExposure(ground: Ground, self: Combatant, friends: readonly Combatant[]): void {
    const { combat, figure } = self.forecast;
    let help = 0;
    let nearBy = 0;
    let touching = 0;
    let apart = 0;
    let weight = 1e-9;
    for (const friend of friends) {
      if (friend === self) continue;
      const gap = self.gapTo(friend);
      help += friend.freeHits * friend.reaches(gap);
      nearBy += friend.might * clamp01((9 - gap) / 6);
      touching += friend.survival * clamp01(1.5 - gap);
      apart += friend.might * gap;
      weight += friend.might;
    }
    const beset = (self.mightPerHit * self.threat) / (1 + self.threat / 3);
    this.beset += beset;
    if (combat.leader) this.besetLeader += beset;
    if (combat.missileHits > 0) this.besetShooters += combat.missileHits * self.survival * clamp01(self.threat);
    this.outnumbered += (self.might * self.threat) / (self.threat + help + combat.meleeHits + 0.1);
    this.alone += (self.mightPerHit * self.sharedThreat) / (1 + help);
    this.backed += (self.might * nearBy) / weight;
    this.packed += self.might * Math.min(touching, 2);
    this.stray += (self.might * Math.min(apart / weight, FAR)) / FAR;
    if (heightAt(ground, figure.base) > 0) this.high += self.might;
  }
}

const TOTALS = Object.keys(new ThreatTotals()) as Exclude<keyof ThreatTotals, "addThreats" | "addExposure">[];

export function threatFeatures(ground: Ground, forecast: Forecast, total: number): Features {
  const [first, second] = forecast.sides.map((side) => side.map((figure) => new Combatant(figure)));
  const [own, theirs] = [new ThreatTotals(), new ThreatTotals()];
  for (const figure of first) own.addThreats(forecast, figure, second);
  for (const figure of second) theirs.addThreats(forecast, figure, first);
  for (const figure of first) own.addExposure(ground, figure, first);
  for (const figure of second) theirs.addExposure(ground, figure, second);
  const leads = { ...own };
  for (const name of TOTALS) leads[name] = (own[name] - theirs[name]) / total;
  return leads;
}
