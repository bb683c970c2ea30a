/**
 * What the policy sees of a move. Everything is measured from the figure and where it would end, and scaled by the
 * figures in play, so one network serves any table, size and profile.
 */
import { aheadOf, type Base } from "../../geometry/base.ts";
import { distance, meanPoint, type Point } from "../../geometry/point.ts";
import type { Fighter } from "../../rules/field.ts";
import { figuresOf, inMelee } from "../../rules/figures.ts";
import { placeToHold, placeToReach } from "../../rules/goals.ts";
import { lyingMarkers } from "../../rules/markers.ts";
import type { Candidate } from "../../rules/ruleset.ts";
import { NONE } from "../../state/game-state.ts";
import { enemyOf } from "../../state/side.ts";
import { distanceOutside } from "../../table/area.ts";
import { heightAt } from "../../table/surface.ts";
import { distanceFromEdge } from "../../table/table.ts";
import { lead, squash } from "../value/linear.ts";
import { crosses, type Mettle, ramp } from "../value/prospect.ts";
import { writePosition } from "./position-features.ts";
import type { Landing, Senses } from "./senses.ts";

/** The features of a move, before the one for each intent and those of the position that it leaves. */
export const MOVE_FEATURES = 58;

const FAR = 24;

interface Other {
  readonly figure: Fighter;
  readonly mettle: Mettle;
  readonly isFree: boolean;
  readonly mayMove: boolean;
}

/** Brings the change that one move makes to a position's features near to 1. */
const CHANGE_SCALE = 15;

/** Writes a row of `width` for each candidate. The first must be the script's. */
export function writeMoves(
  senses: Senses,
  figure: Fighter,
  candidates: readonly Candidate[],
  intents: readonly string[],
  into: Float32Array,
  width: number,
): void {
  const surroundings = new Surroundings(senses, figure, into);
  const landings = candidates.map(({ action }) => senses.landing(figure, action));
  const best = Math.max(...landings.map(({ dealt, taken }) => dealt - taken));
  into.fill(0, 0, candidates.length * width);
  surroundings.situation();
  const shared = surroundings.at;
  for (const [row, landing] of landings.entries()) {
    into.copyWithin(row * width, 0, shared);
    surroundings.at = row * width + shared;
    surroundings.move(landing, row === 0, landings[0].base, best);
    const intent = intents.indexOf(candidates[row].intent);
    if (intent >= 0) into[surroundings.at + intent] = 1;
    const reading = senses.readAfter(figure, candidates[row].action, landing);
    writePosition(reading, figure.side, into.subarray(surroundings.at + intents.length));
  }
  // Each position is then set against the script's, whose own row is done last.
  for (let row = candidates.length - 1; row >= 0; row--) {
    for (let at = MOVE_FEATURES + intents.length; at < width; at++) {
      into[row * width + at] = squash(CHANGE_SCALE * (into[row * width + at] - into[at]));
    }
  }
}

class Surroundings {
  /** Where the next feature goes. */
  at = 0;
  private readonly into: Float32Array;
  private readonly senses: Senses;
  private readonly figure: Fighter;
  private readonly mettle: Mettle;
  private readonly friends: readonly Other[];
  private readonly enemies: readonly Other[];
  private readonly meanCost: number;
  private readonly body: Point;
  /** For each thing worth going to, the inches to it from a point. */
  private readonly goals: readonly (((from: Point) => number) | undefined)[];

  constructor(senses: Senses, figure: Fighter, into: Float32Array) {
    const { scene } = senses;
    const { side } = figure;
    const other = (each: Fighter): Other => ({
      figure: each,
      mettle: senses.mettleOf(each),
      isFree: !inMelee(each),
      mayMove: !inMelee(each) && senses.mayMove(each),
    });
    this.into = into;
    this.senses = senses;
    this.figure = figure;
    this.mettle = senses.mettleOf(figure);
    const own = figuresOf(scene, side);
    this.friends = own.filter(({ id }) => id !== figure.id).map(other);
    this.enemies = figuresOf(scene, enemyOf(side)).map(other);
    const cost = this.mettle.cost + costOf(this.friends) + costOf(this.enemies);
    this.meanCost = cost / (1 + this.friends.length + this.enemies.length) + 1;
    this.body = meanPoint([figure, ...own].map(({ base }) => base));
    const [hold, reach, markers] = [placeToHold(scene, side), placeToReach(scene, side), lyingMarkers(scene)];
    const edge = figure.marker === NONE ? null : scene.state.edges[side];
    this.goals = [
      hold && ((from) => distanceOutside(hold, from)),
      reach && ((from) => distanceOutside(reach, from)),
      markers.length > 0 ? (from) => Math.min(...markers.map((marker) => distance(from, marker))) : undefined,
      edge ? (from) => distanceFromEdge(scene.battle.ground.table, edge, from) : undefined,
    ];
  }

  /** What is the same for every candidate. */
  situation(): void {
    const { mettle, figure, friends, enemies } = this;
    const { state, battle } = this.senses.scene;
    const share = (others: readonly Other[], counts: (other: Other) => boolean): number =>
      others.filter(counts).length / (others.length + 1);
    const volley = (others: readonly Other[]): number => others.reduce((sum, other) => sum + other.mettle.volley, 0);
    this.put(state.turn / battle.scenario.turns);
    this.put(share(friends, ({ mayMove }) => mayMove));
    this.put(share(enemies, ({ mayMove }) => mayMove));
    this.put(share(enemies, ({ isFree }) => !isFree));
    this.put(2 * lead(costOf(friends) + mettle.cost, costOf(enemies), 1));
    this.put(lead(volley(friends) + mettle.volley, volley(enemies), 0.5));
    this.put(
      squash(4 * lead(Math.abs(state.terms[figure.side].score), Math.abs(state.terms[enemyOf(figure.side)].score), 4)),
    );
    this.put(Number(battle.takesLoot[figure.side]));
    this.put(squash(mettle.cost / this.meanCost / 2));
    this.put(mettle.punch);
    this.put(2 * mettle.volley);
    this.put(mettle.hide / 4);
    this.put(mettle.lives / 3);
    this.put(mettle.reach / 8);
    this.put(Number(mettle.leader));
    this.put(Number(inMelee(figure)));
  }

  move(landing: Landing, isScripts: boolean, scripts: Point, best: number): void {
    const { base } = landing;
    const { figure, mettle } = this;
    this.put(Number(isScripts));
    this.put(ramp(1 - distance(base, scripts) / 4));
    this.put(distance(figure.base, base) / (mettle.reach + 1));
    this.put(Number(heightAt(this.senses.scene.battle.ground, base) > 0));
    this.amongEnemies(base);
    this.amongFriends(base);
    this.melee(landing, best);
    for (const inchesTo of this.goals) {
      const [before, after] = inchesTo ? [inchesTo(figure.base), inchesTo(base)] : [0, 0];
      this.put(inchesTo ? ramp(1 - after) : 0);
      this.put(Math.min(after, FAR) / FAR);
      this.put((before - after) / (mettle.reach + 1));
    }
  }

  private amongEnemies(base: Base): void {
    const { mettle, figure } = this;
    let [nearest, before, margin, facing] = [4 * FAR, 4 * FAR, FAR, 0];
    let [threatNow, threatNext, fire, prey] = [0, 0, 0, 0];
    for (const { figure: enemy, mettle: theirs, isFree, mayMove } of this.enemies) {
      const gap = gapBetween(base, enemy.base);
      before = Math.min(before, gapBetween(figure.base, enemy.base));
      if (gap < nearest) [nearest, facing] = [gap, aheadOf(base, enemy.base) / (distance(base, enemy.base) + 1e-9)];
      prey = Math.max(prey, (crosses(mettle.reach, gap) * theirs.cost) / (theirs.hide * theirs.lives));
      if (!isFree) continue;
      margin = Math.min(margin, gap - theirs.reach);
      threatNext += theirs.punch * crosses(theirs.reach, gap);
      if (mayMove) threatNow += theirs.punch * crosses(theirs.reach, gap);
      fire += theirs.volley * ramp((theirs.range - gap) / 3 + 1);
    }
    this.put(Math.min(nearest, FAR) / FAR);
    this.put((before - nearest) / (mettle.reach + 1));
    this.put(squash(margin / 2));
    this.put(facing);
    this.put(squash(threatNow / 2));
    this.put(squash(threatNext / 2));
    this.put(squash(fire));
    this.put(squash((2 * prey) / this.meanCost));
    this.put(2 * mettle.volley * ramp(mettle.range - nearest + 1));
  }

  private amongFriends(base: Base): void {
    let [touching, near, helpNow, helpNext] = [0, 0, 0, 0];
    for (const { figure: friend, mettle: theirs, isFree, mayMove } of this.friends) {
      const gap = gapBetween(base, friend.base);
      // A friend that has yet to move will not be there for long.
      if (!mayMove) touching += ramp(1.5 - gap);
      near += ramp((6 - gap) / 4);
      if (isFree) helpNext += theirs.punch * crosses(theirs.reach, gap);
      if (mayMove) helpNow += theirs.punch * crosses(theirs.reach, gap);
    }
    const astray = distance(base, this.body);
    this.put(squash(touching / 2));
    this.put(squash(near / 4));
    this.put(squash(helpNow / 2));
    this.put(squash(helpNext / 2));
    this.put(Math.min(astray, FAR) / FAR);
    this.put((distance(this.figure.base, this.body) - astray) / (this.mettle.reach + 1));
  }

  private melee({ foes, dealt, taken }: Landing, best: number): void {
    const met = this.enemies.filter(({ figure }) => foes.includes(figure.id));
    const most = (measure: (other: Other) => number): number => Math.max(0, ...met.map(measure));
    const scale = 3 / this.meanCost;
    this.put(Number(foes.length > 0));
    this.put(Number(foes.length > 1));
    this.put(squash(scale * dealt));
    this.put(squash(scale * taken));
    this.put(squash(scale * (dealt - taken - best)));
    this.put(most(({ figure }) => Number(figure.foes.length === 1)));
    this.put(most(({ figure }) => Number(figure.foes.length > 1)));
    this.put(most(({ mettle, isFree }) => (isFree ? 2 * mettle.volley : 0)));
    this.put(most(({ mettle, mayMove }) => (mayMove ? mettle.punch : 0)));
    this.put(most(({ mettle }) => Number(mettle.leader)));
    this.put(most(({ figure }) => Number(figure.marker !== NONE)));
  }

  private put(value: number): void {
    this.into[this.at++] = value;
  }
}

function costOf(others: readonly Other[]): number {
  return others.reduce((sum, { mettle }) => sum + mettle.cost, 0);
}

function gapBetween(one: Base, other: Base): number {
  return distance(one, other) - one.inner - other.inner;
}
