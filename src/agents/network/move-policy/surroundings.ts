// What a moving figure has round it, worked out once for all of its candidates.

import type { Base } from "../../../geometry/base.ts";
import { distance, meanPoint, type Point } from "../../../geometry/point.ts";
import type { CommonFigure } from "../../../rules/common.ts";
import { figuresOf, inMelee } from "../../../rules/figures.ts";
import { placeToHold, placeToReach } from "../../../rules/goals.ts";
import { lyingMarkers } from "../../../rules/markers.ts";
import { NONE } from "../../../state/game-state.ts";
import { enemyOf } from "../../../state/side.ts";
import { distanceOutside } from "../../../table/area.ts";
import { distanceFromEdge } from "../../../table/table.ts";
import type { CombatStats } from "../../value/combatant.ts";
import { clamp01 } from "../../value/scaling.ts";
import type { MoveFeatureSource } from "./move-feature-source.ts";

/** Distances are capped at this many inches. */
export const FAR = 24;

export class Neighbour {
  readonly figure: CommonFigure;
  readonly base: Base;
  readonly combat: CombatStats;
  readonly isFree: boolean;
  readonly mayMove: boolean;
  /** The cost that it loses to one hit. */
  readonly costPerHit: number;
  readonly strengthPerCost: number;
  /** From here on, for enemies only. How many of the mover's friends it could reach, of those that have moved. */
  targets = 0;
  /** The hits that the mover's friends are making on it, could yet bring this turn, and could bring next turn. */
  struck = 0;
  reachedNow = 0;
  reachedNext = 0;
  shotAt = 0;

  constructor(source: MoveFeatureSource, figure: CommonFigure) {
    this.figure = figure;
    this.base = figure.base;
    this.combat = source.combatStatsOf(figure);
    this.isFree = !inMelee(figure);
    this.mayMove = this.isFree && source.mayMove(figure);
    const { cost, meleeHits, missileHits, hitsPerWound, lives } = this.combat;
    this.costPerHit = cost / (hitsPerWound * lives);
    this.strengthPerCost = Math.sqrt((meleeHits + missileHits) * hitsPerWound * lives) / (cost + 1);
  }
}

export class Surroundings {
  readonly source: MoveFeatureSource;
  readonly self: Neighbour;
  readonly friends: readonly Neighbour[];
  readonly enemies: readonly Neighbour[];
  readonly meanCost: number;
  /** The middle of the mover's side. */
  readonly centre: Point;
  /** The mean gap to the enemy of the friends that have moved, and of those that have not; `FAR` for none. */
  readonly fronts: readonly number[];
  /** For each thing worth going to, the inches to it from a point. */
  readonly goals: readonly (((from: Point) => number) | undefined)[];

  constructor(source: MoveFeatureSource, figure: CommonFigure) {
    const { scene } = source;
    const { side } = figure;
    const own = figuresOf(scene, side);
    this.source = source;
    this.self = new Neighbour(source, figure);
    this.friends = own.filter(({ id }) => id !== figure.id).map((friend) => new Neighbour(source, friend));
    this.enemies = figuresOf(scene, enemyOf(side)).map((enemy) => new Neighbour(source, enemy));
    const all = [this.self, ...this.friends, ...this.enemies];
    this.meanCost = sumOver(all, ({ combat }) => combat.cost) / all.length + 1;
    this.centre = meanPoint([figure, ...own].map(({ base }) => base));
    this.fronts = this.measurePairs();
    const [hold, reach, markers] = [placeToHold(scene, side), placeToReach(scene, side), lyingMarkers(scene)];
    const edge = figure.marker === NONE ? null : scene.state.edges[side];
    this.goals = [
      hold && ((from) => distanceOutside(hold, from)),
      reach && ((from) => distanceOutside(reach, from)),
      markers.length > 0 ? (from) => Math.min(...markers.map((marker) => distance(from, marker))) : undefined,
      edge ? (from) => distanceFromEdge(scene.battle.ground.table, edge, from) : undefined,
    ];
  }

  /** Notes on each enemy what the friends can do to it, and gives the fronts. */
  private measurePairs(): number[] {
    const [sums, counts] = [
      [FAR / 100, FAR / 100],
      [1 / 100, 1 / 100],
    ];
    for (const { figure, base, combat, isFree, mayMove } of this.friends) {
      let nearest = FAR;
      for (const enemy of this.enemies) {
        const gap = gapBetween(base, enemy.base);
        nearest = Math.min(nearest, gap);
        if (!mayMove) enemy.targets += reachProbability(enemy.combat.reach, gap);
        if (isFree) enemy.shotAt += combat.missileHits * clamp01((combat.range - gap) / 3 + 1);
        if (mayMove) enemy.reachedNow += combat.meleeHits * reachProbability(combat.reach, gap);
        else if (isFree) enemy.reachedNext += combat.meleeHits * reachProbability(combat.reach, gap);
        else if (figure.foes.includes(enemy.figure.id)) enemy.struck += combat.meleeHits / figure.foes.length;
      }
      sums[Number(mayMove)] += nearest;
      counts[Number(mayMove)]++;
    }
    return sums.map((sum, index) => sum / counts[index]);
  }
}

export function sumOver(neighbours: readonly Neighbour[], measure: (neighbour: Neighbour) => number): number {
  let sum = 0;
  for (const neighbour of neighbours) sum += measure(neighbour);
  return sum;
}

export function gapBetween(one: Base, other: Base): number {
  return distance(one, other) - one.inner - other.inner;
}

/** How surely a figure can cross a gap in one turn. Other figures are often in the way of a long run. */
export function reachProbability(reach: number, gap: number): number {
  return clamp01((reach - gap) / 1.5 + 0.1);
}
