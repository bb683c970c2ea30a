import type { Point } from "../../geometry/point.ts";
import type { CommonFigure } from "../../rules/common.ts";
import type { Both } from "../../state/side.ts";
import { clamp01 } from "./scaling.ts";

/** What a figure brings to a battle, in terms that mean the same in any game. */
export interface CombatStats {
  readonly cost: number;
  /** The wounds that it can still take, and those that it began with. They need not be whole. */
  readonly lives: number;
  readonly fullLives: number;
  /** The hits that it makes in a round of melee, and in a round of shooting. */
  readonly meleeHits: number;
  readonly missileHits: number;
  /** The hits that it takes to wound it. */
  readonly hitsPerWound: number;
  /** The gap that it can cross in a turn, to fight and to shoot. */
  readonly reach: number;
  readonly range: number;
  readonly leader: boolean;
}

/** A figure, and how it is likely to come out of this turn's dice. */
export class FigureForecast<F extends CommonFigure = CommonFigure> {
  readonly figure: F;
  readonly combat: CombatStats;
  /** The chances that it takes no wound, one and two. */
  unhurt = 1;
  hurtOnce = 0;
  hurtTwice = 0;
  /** The wounds that it can expect from missiles. */
  shotFor = 0;
  /** The chance that it is lost without a wound, as by running away. */
  routs = 0;
  /** The chance that it is still in melee when the next turn begins, if it lives. */
  locked = 0;

  constructor(figure: F, combat: CombatStats) {
    this.figure = figure;
    this.combat = combat;
  }

  /** Adds a risk of wounds that is independent of those so far. The chance left over is of three or more. */
  risk(none: number, one: number, two: number): void {
    this.hurtTwice = this.hurtTwice * none + this.hurtOnce * one + this.unhurt * two;
    this.hurtOnce = this.hurtOnce * none + this.unhurt * one;
    this.unhurt *= none;
  }

  /** The chance that it is still in the game next turn. */
  get survival(): number {
    const { lives } = this.combat;
    const spared = this.unhurt + this.hurtOnce * clamp01(lives - 1) + this.hurtTwice * clamp01(lives - 2);
    return (spared + this.hurtThrice * clamp01(lives - 3)) * (1 - this.routs);
  }

  /** The lives that it can expect to have next turn. */
  get health(): number {
    const { lives } = this.combat;
    const left = this.unhurt * lives + this.hurtOnce * (lives - 1) + this.hurtTwice * Math.max(lives - 2, 0);
    return (left + this.hurtThrice * Math.max(lives - 3, 0)) * (1 - this.routs);
  }

  /** Its expected fighting strength: by Lanchester's square law, the root of the hits that it makes times those it can take. */
  get might(): number {
    const { meleeHits, missileHits, hitsPerWound } = this.combat;
    return Math.sqrt((meleeHits + missileHits) * hitsPerWound * this.health * this.survival);
  }

  private get hurtThrice(): number {
    return 1 - this.unhurt - this.hurtOnce - this.hurtTwice;
  }
}

/** Both sides' figures on the table, once all have moved. */
export interface Forecast<F extends CommonFigure = CommonFigure> {
  readonly sides: Both<readonly FigureForecast<F>[]>;
  /** Whether this turn's dice and scoring are still to come. With nothing to roll, a game runs on into the next turn. */
  readonly diceToCome: boolean;
  /** The turns after this one. */
  readonly turnsLeft: number;
  /** The inches of movement from a figure to a point. */
  walk(figure: F, to: Point): number;
}

/** How surely a figure can cross a gap in one turn. Other figures are often in the way of a long run. */
export function reachProbability(reach: number, gap: number): number {
  return clamp01((reach - gap) / 1.5 + 0.1);
}
