// What a moving figure has round it, worked out once for all of its candidates.
import type { Base } from "../../geometry/base.ts";
import { distance, meanPoint, type Point } from "../../geometry/point.ts";
import type { Fighter } from "../../rules/field.ts";
import { figuresOf, inMelee } from "../../rules/figures.ts";
import { placeToHold, placeToReach } from "../../rules/goals.ts";
import { lyingMarkers } from "../../rules/markers.ts";
import { NONE } from "../../state/game-state.ts";
import { enemyOf } from "../../state/side.ts";
import { distanceOutside } from "../../table/area.ts";
import { distanceFromEdge } from "../../table/table.ts";
import { type CombatStats, crosses, ramp } from "../value/prospect.ts";
import type { MoveFeatureSource } from "./senses.ts";

/** Distances are capped at this many inches. */
export const FAR = 24;

export class Neighbour {
  readonly figure: Fighter;
  readonly base: Base;
  readonly combat: CombatStats;
  readonly isFree: boolean;
  readonly mayMove: boolean;
  /** The cost that one hit on it takes. */
  readonly frailty: number;
  /** Its fighting worth for each unit of its cost. */
  readonly bargain: number;
  /** The rest is kept for enemies. How many of the mover's friends it could reach, of those that have stopped. */
  targets = 0;
  /** The hits that the mover's friends are making on it, could yet bring this turn, and could bring next turn. */
  struck = 0;
  reachedNow = 0;
  reachedNext = 0;
  shotAt = 0;

  constructor(senses: MoveFeatureSource, figure: Fighter) {
    this.figure = figure;
    this.base = figure.base;
    this.combat = senses.combatStatsOf(figure);
    this.isFree = !inMelee(figure);
    this.mayMove = this.isFree && senses.mayMove(figure);
    const { cost, meleeHits: punch, missileHits: volley, hitsPerWound: hide, lives } = this.combat;
    this.frailty = cost / (hide * lives);
    this.bargain = Math.sqrt((punch + volley) * hide * lives) / (cost + 1);
  }
}

export class Surroundings {
  readonly senses: MoveFeatureSource;
  readonly self: Neighbour;
  readonly friends: readonly Neighbour[];
  readonly enemies: readonly Neighbour[];
  readonly meanCost: number;
  /** The middle of the mover's side. */
  readonly body: Point;
  /** The mean gap to the enemy of the friends that have stopped, and of those that have not; `FAR` for none. */
  readonly fronts: readonly number[];
  /** For each thing worth going to, the inches to it from a point. */
  readonly goals: readonly (((from: Point) => number) | undefined)[];

  constructor(senses: MoveFeatureSource, figure: Fighter) {
    const { scene } = senses;
    const { side } = figure;
    const own = figuresOf(scene, side);
    this.senses = senses;
    this.self = new Neighbour(senses, figure);
    this.friends = own.filter(({ id }) => id !== figure.id).map((friend) => new Neighbour(senses, friend));
    this.enemies = figuresOf(scene, enemyOf(side)).map((enemy) => new Neighbour(senses, enemy));
    const all = [this.self, ...this.friends, ...this.enemies];
    this.meanCost = sumOver(all, ({ combat }) => combat.cost) / all.length + 1;
    this.body = meanPoint([figure, ...own].map(({ base }) => base));
    this.fronts = this.pairUp();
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
  private pairUp(): number[] {
    const [sums, counts] = [
      [FAR / 100, FAR / 100],
      [1 / 100, 1 / 100],
    ];
    for (const { figure, base, combat, isFree, mayMove } of this.friends) {
      let nearest = FAR;
      for (const enemy of this.enemies) {
        const gap = gapBetween(base, enemy.base);
        nearest = Math.min(nearest, gap);
        if (!mayMove) enemy.targets += crosses(enemy.combat.reach, gap);
        if (isFree) enemy.shotAt += combat.missileHits * ramp((combat.range - gap) / 3 + 1);
        if (mayMove) enemy.reachedNow += combat.meleeHits * crosses(combat.reach, gap);
        else if (isFree) enemy.reachedNext += combat.meleeHits * crosses(combat.reach, gap);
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
