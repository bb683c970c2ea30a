import type { Point } from "../../geometry/point.ts";
import { distance } from "../../geometry/point.ts";
import type { CommonFigure, CommonScene, CommonState } from "../../rules/common.ts";
import { turnsLeftIn } from "../../rules/scoring.ts";
import type { Both, Side } from "../../state/side.ts";
import { enemyOf } from "../../state/side.ts";
import { routeCost } from "../../table/route-map.ts";
import { heightAt, isSlow } from "../../table/surface.ts";
import type { Walker } from "../../table/walker.ts";
import type { CombatStats } from "./combatant.ts";
import { Combatant, FAR, mightOf } from "./combatant.ts";
import type { FeatureWriter } from "./feature-writer.ts";

/** How a game's figures fetch and carry. */
export interface LootCarrying<F extends CommonFigure> {
  /** Whether a figure can go indoors and take a marker. */
  fetches(figure: F): boolean;
  /** The inches a turn that it makes, free and laden. */
  pace(figure: F): number;
  ladenPace(figure: F): number;
}

/** What the value asks of one game's rules. One serves one `Position`, so it may keep what it has worked out. */
export interface Assessor<F extends CommonFigure = CommonFigure> {
  /** Whether a member of a warband counts: it is on the table, and free. */
  isInPlay(figure: F): boolean;
  combatStatsOf(scene: CommonScene<F>, figure: F): CombatStats;
  /** Whether one that is not in play should count for its side all the same, since the network knows nothing of it. */
  countsOffTable(scene: CommonScene<F>, figure: F): boolean;
  /** How terrain treats a figure. */
  walkerOf(scene: CommonScene<F>, figure: F): Walker;
  /** The wounds that one can expect to deal the other in a round, on open ground. These go by profiles alone. */
  meleeWounds(scene: CommonScene<F>, attacker: F, target: F): number;
  missileWounds(scene: CommonScene<F>, shooter: F, target: F): number;
  /** The share of hits that terrain lets through, on the best line. It goes by the two places alone. */
  pastTerrain(scene: CommonScene<F>, shooter: F, target: F): number;
  readonly carrying: LootCarrying<F>;

  /** Notes on each combatant whether it may yet move, and the odds of what is left of this turn's dice. */
  forecast(position: Position<F>): void;
  /** Writes the game's own features, as many as its `FeatureSet` says. */
  describeFigure(position: Position<F>, self: Combatant<F>, into: Float32Array, from: number): number;
  describeSide(position: Position<F>, side: Side, out: FeatureWriter): void;
  /** The prizes that a side has, with some credit for those that it is on its way to. */
  prizesInSight(position: Position<F>, side: Side): number;
}

const UNKNOWN = -1;

/**
 * The combatants of one game, brought up to date with each state that it is shown. What is costly to measure between
 * two figures is kept until one of them moves. No answer depends on the states that came before.
 */
export class Position<F extends CommonFigure = CommonFigure> {
  scene: CommonScene<F>;
  readonly assessor: Assessor<F>;
  /** Each member of the two warbands, by its id. */
  readonly members: readonly Combatant<F>[];
  /** Those that are in play. */
  readonly sides: Both<Combatant<F>[]> = [[], []];
  /** The turns after this one. */
  turnsLeft = 0;
  /** The mean might and cost of a figure in play, by which amounts are made comparable between games. */
  meanMight = 1;
  meanCost = 1;
  /** Each figure's walker, and how many times it has changed its place. */
  private readonly walkers: Walker[];
  readonly moves: Int32Array;
  /** For each ordered pair of figures, at the first's `row` plus the second's id. */
  readonly gaps: Float32Array;
  /** The wounds that the first can expect to deal the second in a round. */
  readonly meleeWounds: Float32Array;
  readonly missileWounds: Float32Array;
  private readonly detours: Float32Array;
  private readonly sights: Float32Array;

  constructor(scene: CommonScene<F>, assessor: Assessor<F>) {
    const { members, situations } = scene.battle;
    const figures = scene.state.figures
      .slice(0, members[0].length + members[1].length)
      .map((figure) => situations?.plain(figure) ?? figure);
    const pairs = (): Float32Array => new Float32Array(figures.length * figures.length);
    this.scene = scene;
    this.assessor = assessor;
    this.members = figures.map(
      (figure) => new Combatant(figure, assessor.combatStatsOf(scene, figure), figures.length),
    );
    this.walkers = figures.map((figure) => assessor.walkerOf(scene, figure));
    this.moves = new Int32Array(figures.length);
    [this.gaps, this.meleeWounds, this.missileWounds] = [pairs(), pairs(), pairs()];
    [this.detours, this.sights] = [pairs(), pairs()];
    for (const { figure, row, combat } of this.members) {
      for (const id of scene.battle.members[enemyOf(figure.side)]) {
        // Most of the melee that is foreseen begins with a charge.
        this.meleeWounds[row + id] = assessor.meleeWounds(scene, situations?.charging(figure) ?? figure, figures[id]);
        if (combat.missileHits > 0) this.missileWounds[row + id] = assessor.missileWounds(scene, figure, figures[id]);
      }
    }
  }

  follow(state: CommonState<F>): void {
    const { members, sides, assessor } = this;
    this.scene = { battle: this.scene.battle, state };
    this.turnsLeft = turnsLeftIn(this.scene);
    const counts = [0, 0];
    let might = 0;
    let cost = 0;
    for (let id = 0; id < members.length; id++) {
      const member = members[id];
      const figure = state.figures[id];
      const isStale = !member.isInPlay || member.figure !== figure;
      member.isInPlay = assessor.isInPlay(figure);
      if (!member.isInPlay) continue;
      if (isStale) this.update(member, figure);
      member.clearForecast();
      sides[figure.side][counts[figure.side]++] = member;
      might += member.might;
      cost += member.combat.cost;
    }
    if (sides[0].length !== counts[0]) sides[0].length = counts[0];
    if (sides[1].length !== counts[1]) sides[1].length = counts[1];
    this.meanMight = (might + 0.01) / (counts[0] + counts[1] + 0.01);
    this.meanCost = (cost + 0.01) / (counts[0] + counts[1] + 0.01);
    assessor.forecast(this);
    for (const side of sides) for (const member of side) member.settle();
  }

  /** The inches of movement from a figure to a point. */
  walk({ id, figure }: Combatant, to: Point): number {
    return routeCost(this.walkers[id], figure.base, to);
  }

  /** The inches of movement that terrain adds to the gap between two figures. */
  detour(from: Combatant, to: Combatant): number {
    if (this.detours[from.row + to.id] === UNKNOWN) this.measureDetour(from, to);
    return this.detours[from.row + to.id];
  }

  pastTerrain(shooter: Combatant<F>, target: Combatant<F>): number {
    const at = shooter.row + target.id;
    if (this.sights[at] === UNKNOWN)
      this.sights[at] = this.assessor.pastTerrain(this.scene, shooter.figure, target.figure);
    return this.sights[at];
  }

  private measureDetour(from: Combatant, to: Combatant): void {
    const extra = this.walk(from, to.figure.base) - distance(from.figure.base, to.figure.base);
    this.detours[from.row + to.id] = Math.min(Math.max(extra, 0), FAR);
  }

  private update(member: Combatant<F>, figure: F): void {
    const { scene, assessor, gaps, detours, sights } = this;
    const { id, base } = figure;
    // What its situation adds is in this turn's forecast, and may not last.
    const combat = assessor.combatStatsOf(scene, scene.battle.situations?.plain(figure) ?? figure);
    const walker = assessor.walkerOf(scene, figure);
    const hasTurned = base.facing !== member.figure.base.facing;
    member.figure = figure;
    member.combat = combat;
    member.might = mightOf(combat);
    member.mightPerWound = member.might / combat.lives;
    const isInPlace = base.x === member.x && base.y === member.y && base.inner === member.radius && !hasTurned;
    if (isInPlace && walker === this.walkers[id]) return;
    member.x = base.x;
    member.y = base.y;
    member.radius = base.inner;
    member.height = heightAt(scene.battle.ground, base);
    member.isInSlowGround = isSlow(scene.battle.ground, base);
    this.walkers[id] = walker;
    this.moves[id]++;
    for (const other of this.members) {
      const there = member.row + other.id;
      const back = other.row + id;
      const dx = base.x - other.x;
      const dy = base.y - other.y;
      gaps[there] = Math.sqrt(dx * dx + dy * dy) - (base.inner + other.radius);
      gaps[back] = gaps[there];
      detours[there] = UNKNOWN;
      detours[back] = UNKNOWN;
      sights[there] = UNKNOWN;
      sights[back] = UNKNOWN;
    }
  }
}
