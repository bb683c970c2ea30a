// The score that each side is heading for, by the scenario's terms.

import { distance } from "../../geometry/point.ts";
import type { CommonState, Exit } from "../../rules/common.ts";
import { edgeOfExit } from "../../rules/edges.ts";
import { pointInside } from "../../rules/goals.ts";
import { placeFor } from "../../rules/places.ts";
import { costOf } from "../../rules/scoring.ts";
import { type ScoringTerm, worthOf } from "../../state/scenario.ts";
import type { Both, Side } from "../../state/side.ts";
import { enemyOf, SIDES } from "../../state/side.ts";
import type { Area, Region } from "../../table/area.ts";
import { distanceOutside, regionOf, whollyInRegion } from "../../table/area.ts";
import { isIndoors } from "../../table/ground.ts";
import type { Combatant } from "./combatant.ts";
import { FAR } from "./combatant.ts";
import type { FeatureWriter } from "./feature-writer.ts";
import type { LootRun } from "./loot.ts";
import { lootProgress } from "./loot.ts";
import type { Position } from "./position.ts";
import { clamp01, lead, logistic, squash } from "./scaling.ts";
import { isSuddenDeath, leaderRisk } from "./sudden-death.ts";

/** A place that scores for one side, with how far each figure is from it. */
class Place {
  readonly term: Extract<ScoringTerm, { readonly place: Area }> | Exit;
  readonly side: Side;
  readonly region: Region;
  /** The points that it could yet bring. */
  stake = 0;
  /** By id: the inches of movement to get there, and the count of moves at which that was measured. */
  private readonly ways: Float32Array;
  private readonly measuredAt: Int32Array;

  constructor(position: Position, side: Side, term: Place["term"]) {
    this.term = term;
    this.side = side;
    const { scene } = position;
    this.region =
      term.for === "leaving"
        ? regionOf({ edge: "own", within: 1 }, scene.battle.ground.table, edgeOfExit(scene, side, term))
        : placeFor(scene, side, term.place);
    this.ways = new Float32Array(position.members.length);
    this.measuredAt = new Int32Array(position.members.length).fill(-1);
  }

  /** 0 for a figure that would score there. */
  wayOf(position: Position, self: Combatant): number {
    if (this.measuredAt[self.id] !== position.moves[self.id]) {
      this.measuredAt[self.id] = position.moves[self.id];
      this.ways[self.id] = Math.min(this.measure(position, self), 2 * FAR);
    }
    return this.ways[self.id];
  }

  private measure(position: Position, self: Combatant): number {
    const { region, term } = this;
    const { base } = self.figure;
    const outside = distanceOutside(region, base);
    if (term.for === "leaving") return 1 + (outside === 0 ? 0 : position.walk(self, pointInside(region, base, 0)));
    if (term.for === "reaching") {
      if (outside === 0) return whollyInRegion(region, base) ? 0 : base.outer;
      return position.walk(self, pointInside(region, base, base.outer));
    }
    if (outside === 0) return term.for === "share" && isIndoors(position.scene.battle.ground, base) ? 2 : 0;
    const detour = position.walk(self, region.centre) - distance(base, region.centre);
    return outside + (Number.isFinite(detour) ? Math.max(detour, 0) : 0);
  }
}

/** One side's points: those to come, and those that could be won by each kind of term. */
class Prospects {
  /** What it would have if the game ended with this turn, and the variance of that. */
  now = 0;
  variance = 0;
  /** What it is heading for. */
  expected = 0;
  killStake = 0;
  holdStake = 0;
  finalStake = 0;
  lootStake = 0;
  /** Its stakes in places, each times how surely it holds the place, and times its lead in cost there, near and coming. */
  holding = 0;
  inside = 0;
  near = 0;
  coming = 0;
}

/** A side's cost in a place, with its variance; within a move of it; and weighted by how far it has to come. */
class CostNearPlace {
  inside = 0;
  variance = 0;
  near = 0;
  coming = 0;
  /** What it can expect to have there when the game ends. */
  arriving = 0;

  constructor(position: Position, place: Place, side: Side) {
    const { battle } = position.scene;
    for (const self of position.sides[side]) {
      const { figure, combat, survival, locked, mayMove } = self;
      const way = place.wayOf(position, self);
      const cost = combat.cost * survival;
      const holds = battle.holdsGround(figure);
      const chance = !holds ? 0 : way === 0 ? survival : mayMove ? 0.6 * survival * clamp01(combat.reach - way) : 0;
      this.inside += combat.cost * chance;
      this.variance += combat.cost * combat.cost * chance * (1 - chance);
      const moves = Number(mayMove) + 1 - locked;
      this.near += way === 0 ? cost : cost * (1 - locked) * clamp01((moves * combat.reach - way) / 2);
      this.coming += cost / (1 + way / (combat.reach + 1));
      const slack = (position.turnsLeft + Number(mayMove) - 2 * locked) * combat.reach * 0.9 - way;
      this.arriving += cost * (way === 0 ? 1 : 0.9 * clamp01(slack / (combat.reach + 1) + 0.2));
    }
  }
}

export const OBJECTIVE_FIGURE_FEATURES = 9;
export const OBJECTIVE_SIDE_FEATURES = 19;

export class Objectives {
  private places: readonly Place[] = [];
  private edges: CommonState["edges"] | undefined;
  private prospects: Both<Prospects> = [new Prospects(), new Prospects()];
  /** All the points that could yet change the lead. */
  private atStake = 1;

  /** `lootRuns` are each side's. */
  measure(position: Position, lootRuns: Both<readonly LootRun[]>): void {
    const { scene, turnsLeft, sides } = position;
    const { scoring } = scene.battle.scenario;
    const { edges, terms } = scene.state;
    if (edges[0] !== this.edges?.[0] || edges[1] !== this.edges[1]) this.findPlaces(position);
    const prospects: Both<Prospects> = [new Prospects(), new Prospects()];
    const shareToCome = turnsLeft / (turnsLeft + 3);
    for (const side of SIDES) {
      const own = prospects[side];
      own.now = terms[side].score;
      for (const term of scoring) {
        if ((term.side ?? side) !== side) continue;
        if (term.for === "loot") {
          own.expected += term.points * lootProgress(lootRuns[side], turnsLeft);
          own.lootStake += (Math.abs(term.points) * (shareToCome * lootRuns[side].length + 1)) / 4;
        } else if (term.for === "surviving") {
          for (const self of position.members) {
            if (self.figure.side !== side) continue;
            const now = scene.state.figures[self.id];
            const survival = self.isInPlay
              ? self.survival
              : Number(scene.battle.isLeft(now) || scene.battle.gotAway(now));
            const points = worthOf(term, scene.battle.roster[self.id].cost);
            own.now += points * survival;
            own.variance += points * points * survival * (1 - survival);
            prospects[enemyOf(side)].killStake += (points * survival * (shareToCome + 0.1)) / 2;
          }
        } else if (term.for === "leader" && !isSuddenDeath(scene, side)) {
          const falls = leaderRisk(position, enemyOf(side));
          own.now += term.points * falls;
          own.variance += term.points * term.points * falls * (1 - falls);
          own.killStake += (term.points * (shareToCome + 0.1)) / 2;
        } else if (term.for === "kills") {
          own.killStake += 2;
          for (const { combat, survival } of sides[enemyOf(side)]) {
            const points = term.timesCost * combat.cost;
            own.now += points * (1 - survival);
            own.variance += points * points * survival * (1 - survival);
            own.killStake += (Math.abs(points) * survival * (shareToCome + 0.1)) / 2;
          }
        }
      }
      own.expected += own.now;
    }
    for (const place of this.places) this.addPlace(position, place, prospects[place.side]);
    this.prospects = prospects;
    this.atStake = 1e-6;
    for (const own of prospects) this.atStake += own.killStake + own.holdStake + own.finalStake + own.lootStake;
  }

  /** How far ahead a side is heading to be, as a share of what is at stake. */
  leadOf(side: Side): number {
    return (this.prospects[side].expected - this.prospects[enemyOf(side)].expected) / this.atStake;
  }

  describeFigure(position: Position, self: Combatant, into: Float32Array, from: number): number {
    let at = from;
    const { side } = self.figure;
    const pace = self.combat.reach + 0.1;
    const moves = position.turnsLeft + Number(self.mayMove);
    let inside = 0;
    let near = 0;
    let way = 0;
    let late = 0;
    let arrived = 0;
    let arriving = 0;
    let left = 0;
    let spare = 0;
    let guarding = 0;
    for (const place of this.places) {
      const share = place.stake / this.atStake;
      const inches = place.wayOf(position, self);
      if (place.term.for === "holding") {
        if (inches === 0) inside += share;
        near += share * clamp01(1 - inches / pace);
        way += (share * inches) / FAR;
        late += share / (1 + inches / pace);
      } else if (place.side === side) {
        if (inches === 0) arrived += share;
        arriving += share * clamp01(moves - inches / pace + 1);
        left += (share * inches) / FAR;
        spare += share * squash((moves - inches / pace) / 3);
      } else guarding += share / (1 + inches / pace);
    }
    into[at++] = inside;
    into[at++] = near;
    into[at++] = 2 * way;
    into[at++] = late;
    into[at++] = arrived;
    into[at++] = arriving;
    into[at++] = 2 * left;
    into[at++] = spare;
    into[at++] = guarding;
    return at;
  }

  describeSide({ scene, turnsLeft }: Position, side: Side, out: FeatureWriter): void {
    const { atStake } = this;
    const [own, theirs] = [this.prospects[side], this.prospects[enemyOf(side)]];
    const { winnerAtLimit, seats } = scene.battle.scenario;
    const winsAt = isSuddenDeath(scene, side) ? undefined : seats[side].winsAt;
    const counts = Number(winnerAtLimit === undefined);
    const soon = 1 / (1 + turnsLeft / 2);
    const ahead = counts * this.leadOf(side);
    const spread = Math.sqrt(own.variance + theirs.variance + 1e-4 * atStake * atStake);
    const aheadNow = counts * squash((own.now - theirs.now) / spread);
    out.put(squash(ahead));
    out.put(squash(3 * ahead));
    out.put(squash(ahead * ahead * ahead) * Math.min(Math.abs(ahead) / 2, 1));
    out.put(soon * squash(3 * ahead));
    out.put(turnsLeft === 0 ? 2 * aheadNow : 0);
    out.put(soon * aheadNow);
    out.put(own.killStake / atStake);
    out.put(own.holdStake / atStake);
    out.put(own.finalStake / atStake);
    out.put(own.lootStake / atStake);
    out.put(own.holding / atStake);
    out.put(own.inside / atStake);
    out.put(own.near / atStake);
    out.put(own.coming / atStake);
    out.flag(winnerAtLimit === side);
    out.put(winnerAtLimit === side ? soon : 0);
    out.flag(winsAt !== undefined);
    out.put(winsAt ? Math.min(own.now / winsAt, 1.5) : 0);
    out.put(winsAt ? squash(2 * (own.expected / winsAt - 1)) : 0);
  }

  /** A place may be measured from a side's own edge, which is not known until it has deployed. */
  private findPlaces(position: Position): void {
    const { battle, state } = position.scene;
    this.edges = state.edges;
    this.places = SIDES.flatMap((side) =>
      battle.scenario.scoring.flatMap((term) =>
        ("place" in term || term.for === "leaving") && (term.side ?? side) === side
          ? [new Place(position, side, term)]
          : [],
      ),
    );
  }

  private addPlace(position: Position, place: Place, own: Prospects): void {
    const { scene, turnsLeft } = position;
    const { term, side } = place;
    const ours = new CostNearPlace(position, place, side);
    if (term.for !== "holding") {
      const whole = costOf(scene, scene.battle.members[side]);
      const mean = whole / scene.battle.members[side].length;
      const rate =
        term.for === "leaving" ? worthOf(term, mean) / mean : term.for === "reaching" ? term.timesCost : 100 / whole;
      own.now += rate * ours.inside;
      own.variance += rate * rate * ours.variance;
      own.expected += rate * ours.arriving;
      place.stake = (Math.abs(rate) * whole * (turnsLeft + 1)) / (turnsLeft + 5) / 2;
      own.finalStake += place.stake;
      return;
    }
    const theirs = new CostNearPlace(position, place, enemyOf(side));
    const holds = logistic(
      (1.7 * (ours.inside - theirs.inside - 2)) / Math.sqrt(ours.variance + theirs.variance + 0.5),
    );
    if (scene.state.turn >= term.fromTurn) {
      own.now += term.points * holds;
      own.expected += term.points * holds;
      own.variance += term.points * term.points * holds * (1 - holds);
    }
    const later = term.points * Math.max(Math.min(turnsLeft, scene.battle.scenario.turns - term.fromTurn + 1), 0);
    place.stake = Math.abs(later) / 2 + Math.abs(term.points) / 4;
    own.holdStake += place.stake;
    own.holding += later * holds;
    own.inside += later * lead(ours.inside, theirs.inside, 30);
    own.near += later * lead(ours.near, theirs.near, 30);
    own.coming += later * lead(ours.coming, theirs.coming, 10);
  }
}
