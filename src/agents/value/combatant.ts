import type { CommonFigure } from "../../rules/common.ts";
import { clamp01 } from "./scaling.ts";

/** What a figure brings to a battle, in terms that mean the same in any game. */
export interface CombatStats {
  readonly cost: number;
  /** The wounds that it can still take. They need not be whole. */
  readonly lives: number;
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

/** A figure as the value sees it. One object serves for every position of a game, so that nothing is allocated. */
export class Combatant<F extends CommonFigure = CommonFigure> {
  readonly id: number;
  /** Where its pairs with other figures begin, in the tables of a `Position`. */
  readonly row: number;
  figure: F;
  combat: CombatStats;
  isInPlay = false;
  x = Number.NaN;
  y = Number.NaN;
  radius = Number.NaN;
  height = 0;
  isInSlowGround = false;
  /** Its fighting strength: by Lanchester's square law, the root of the hits that it makes times those it can take. */
  might = 0;
  mightPerWound = 0;

  // The forecast of this turn, which its game makes.
  /** It is free, and has yet to move this turn. */
  mayMove = false;
  /** It may move before any free enemy does. */
  movesNext = false;
  /** The chances that it takes no wound, one and two. */
  unhurt = 1;
  hurtOnce = 0;
  hurtTwice = 0;
  /** The chance that those wounds do not kill it. */
  outlives = 1;
  /** The wounds that it can expect from missiles. */
  shotFor = 0;
  /** The might that it can expect to destroy, in melee and with missiles. */
  strikesFor = 0;
  shootsFor = 0;
  /** The chance that it is lost without a wound, as by running away. */
  routs = 0;
  /** The chance that it is not free to move when the next turn begins, if it lives. */
  locked = 0;
  /** The chance that it is still in the game next turn, and the might that it can expect to have then. */
  survival = 1;
  mightLeft = 0;
  /** The chance that it is free to go where it likes at its next move. */
  freedom = 1;

  readonly threats = new Threats();

  constructor(figure: F, combat: CombatStats, members: number) {
    this.id = figure.id;
    this.row = figure.id * members;
    this.figure = figure;
    this.combat = combat;
  }

  clearForecast(): void {
    this.mayMove = false;
    this.movesNext = false;
    this.unhurt = 1;
    this.hurtOnce = 0;
    this.hurtTwice = 0;
    this.outlives = 1;
    this.shotFor = 0;
    this.strikesFor = 0;
    this.shootsFor = 0;
    this.routs = 0;
    this.locked = 0;
  }

  /** Adds a risk of wounds that is independent of those so far. The chance left over is of three or more. */
  risk(none: number, one: number, two: number): void {
    this.hurtTwice = this.hurtTwice * none + this.hurtOnce * one + this.unhurt * two;
    this.hurtOnce = this.hurtOnce * none + this.unhurt * one;
    this.unhurt *= none;
    const { lives } = this.combat;
    const spared = this.unhurt + this.hurtOnce * clamp01(lives - 1) + this.hurtTwice * clamp01(lives - 2);
    this.outlives = lives > 3 ? spared + this.hurtThrice * clamp01(lives - 3) : spared;
  }

  /** Works out what is left of it, once all its risks are in. */
  settle(): void {
    const { lives } = this.combat;
    const health = this.unhurt * lives + this.hurtOnce * (lives - 1) + this.hurtTwice * Math.max(lives - 2, 0);
    this.survival = this.outlives * (1 - this.routs);
    this.freedom = this.mayMove ? 1 : this.survival * (1 - this.locked);
    const healthLeft = (health + this.hurtThrice * Math.max(lives - 3, 0)) * (1 - this.routs);
    this.mightLeft = this.might * Math.sqrt((Math.max(healthLeft, 0) * this.survival) / lives);
  }

  private get hurtThrice(): number {
    return 1 - this.unhurt - this.hurtOnce - this.hurtTwice;
  }
}

/** Distances are capped at this many inches. */
export const FAR = 30;

/** Sums over the figures round one figure. Harm is a share of the victim's lives. */
export class Threats {
  /** From enemies in reach that have yet to move: their hits, their harm, and that harm shared among all they reach. */
  hitsNow = 0;
  harmNow = 0;
  sharedNow = 0;
  /** The might that it would destroy in return, of those that it is likely to draw. */
  riposteNow = 0;
  /** The same from enemies that have moved, and could come next turn. */
  hitsNext = 0;
  harmNext = 0;
  sharedNext = 0;
  riposteNext = 0;
  /** Hits within two moves, of enemies that have yet to move and of those that have. */
  hitsSoon = 0;
  hitsLater = 0;
  /** How far it is beyond the reach of every enemy that has yet to move, and of every one that has. */
  marginNow = FAR;
  marginNext = FAR;
  /** From shooters that can see it: in all, shared among their targets, and only those that may yet shoot this turn. */
  fire = 0;
  sharedFire = 0;
  fireNow = 0;
  /** From shooters in range, seen or not. */
  fireInRange = 0;

  /** The enemies in its reach, and the most might that it could destroy of any, and of one that is already engaged. */
  targets = 0;
  prey = 0;
  engagedPrey = 0;
  /** The best that it could gain by a duel with an enemy in reach, less what it would lose. */
  bestDuel = 0;
  /** The most might that a shot from here could destroy. */
  bestShot = 0;
  nearest: Combatant | undefined = undefined;
  /** To the nearest enemy: the gap, and the inches of movement. */
  gap = FAR;
  way = FAR;

  /** The hits of friends that could reach it: those that have yet to move, and those that have. */
  helpNow = 0;
  helpNext = 0;
  touching = 0;
  /** The might of friends nearby, and of those among them who are nearer to the enemy. */
  backing = 0;
  screen = 0;
  leaderGap = FAR;

  clear(): void {
    this.hitsNow = 0;
    this.harmNow = 0;
    this.sharedNow = 0;
    this.riposteNow = 0;
    this.hitsNext = 0;
    this.harmNext = 0;
    this.sharedNext = 0;
    this.riposteNext = 0;
    this.hitsSoon = 0;
    this.hitsLater = 0;
    this.marginNow = FAR;
    this.marginNext = FAR;
    this.fire = 0;
    this.sharedFire = 0;
    this.fireNow = 0;
    this.fireInRange = 0;
    this.targets = 0;
    this.prey = 0;
    this.engagedPrey = 0;
    this.bestDuel = 0;
    this.bestShot = 0;
    this.nearest = undefined;
    this.gap = FAR;
    this.way = FAR;
    this.helpNow = 0;
    this.helpNext = 0;
    this.touching = 0;
    this.backing = 0;
    this.screen = 0;
    this.leaderGap = FAR;
  }
}

export function mightOf({ meleeHits, missileHits, hitsPerWound, lives }: CombatStats): number {
  return Math.sqrt((meleeHits + missileHits) * hitsPerWound * lives);
}
