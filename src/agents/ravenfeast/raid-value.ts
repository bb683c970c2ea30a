// How a race for loot stands.
import { distance, type Point } from "../../geometry/point.ts";
import { homeOf } from "../../rules/edges.ts";
import { nearestTo } from "../../rules/figures.ts";
import { lyingMarkers } from "../../rules/markers.ts";
import { rankedBy } from "../../rules/ranking.ts";
import type { Figure, Scene } from "../../rules/ravenfeast/state.ts";
import { NONE } from "../../state/game-state.ts";
import { enemyOf, SIDES, type Side } from "../../state/side.ts";
import { distanceFromEdge } from "../../table/table.ts";
import { type Features, lead, squash } from "../value/linear.ts";
import { type Forecast, type Prospect, ramp } from "../value/prospect.ts";

/** The inches a turn that a carrier makes. */
const LADEN_PACE = 4;

/** The turns that a marker out of all reach counts as. */
const NEVER = 30;

/** One marker's way home. */
interface Haul {
  readonly turns: number;
  /** The chance that its carrier lives; 0 if it is lying. */
  readonly held: number;
  /** How far the raiders outweigh the defenders round it. */
  readonly escort: number;
  /** How surely no defender can get to it in time. */
  readonly clear: number;
}

function mightNear(prospects: readonly Prospect[], point: Point): number {
  return prospects.reduce((sum, { might, figure }) => sum + might * ramp((14 - distance(figure.base, point)) / 10), 0);
}

function haulsOf(scene: Scene, { sides, walk }: Forecast<Figure>, side: Side): Haul[] {
  const [raiders, defenders] = [sides[side], sides[enemyOf(side)]];
  const escort = (at: Point): number => lead(mightNear(raiders, at), mightNear(defenders, at), 1);
  const hauls: Haul[] = [];
  for (const { figure, survival, locked } of raiders) {
    if (figure.marker === NONE) continue;
    const home = homeOf(scene, figure, figure.base.outer);
    const turns = Math.min((walk(figure, home) + 0.5) / LADEN_PACE + 2 * locked, NEVER);
    let clear = survival * (1 - locked);
    for (const { figure: hunter, mettle, locked: busy } of defenders) {
      const late = distance(hunter.base, home) / mettle.reach + 2 * busy - turns;
      clear *= 0.3 + 0.7 * ramp(late + 0.5);
    }
    hauls.push({ turns, held: survival, escort: escort(figure.base), clear });
  }
  let free = raiders.map(({ figure }) => figure).filter(({ marker, fleeing }) => marker === NONE && !fleeing);
  const edge = scene.state.edges[side] ?? "south";
  const { table } = scene.battle.ground;
  for (const at of rankedBy(lyingMarkers(scene), (marker) => -distanceFromEdge(table, edge, marker))) {
    const runner =
      nearestTo(
        at,
        free.filter(({ profile }) => profile.infantry),
      ) ?? nearestTo(at, free);
    const fetching = runner ? walk(runner, at) / runner.profile.move + 2 * Math.min(runner.foes.length, 1) : NEVER;
    const turns = Math.min(0.5 + fetching + distanceFromEdge(table, edge, at) / LADEN_PACE, NEVER);
    hauls.push({ turns, held: 0, escort: escort(at), clear: 0 });
    if (free.length > 1) free = free.filter((figure) => figure !== runner);
  }
  return rankedBy(hauls, ({ turns }) => -turns);
}

export function raidFeatures(scene: Scene, forecast: Forecast<Figure>): Features {
  const features = {
    raider: 0,
    lootHome: 0,
    lootHeld: 0,
    lootNear: 0,
    lootLast: 0,
    lootInTime: 0,
    lootTimeToSpare: 0,
    lootEscort: 0,
    lootClear: 0,
    raidersLeft: 0,
  };
  const { battle, state } = scene;
  for (const side of SIDES) {
    if (!battle.takesLoot[side] || state.markers.length === 0) continue;
    const sign = side === 0 ? 1 : -1;
    const { loot, score } = state.terms[side];
    const points = battle.scenario.scoring.reduce((sum, term) => sum + (term.for === "loot" ? term.points : 0), 0);
    const toWin = Math.ceil(((battle.scenario.seats[side].winsAt ?? Infinity) - score) / Math.max(points, 1e-9));
    const hauls = haulsOf(scene, forecast, side).slice(0, Math.max(toWin, 1));
    const share = sign / Math.max(loot + hauls.length, 1);
    features.raider += sign;
    features.lootHome += share * loot;
    for (const { turns, held, escort, clear } of hauls) {
      features.lootHeld += share * held;
      features.lootNear += share / (1 + turns / 3);
      features.lootEscort += share * escort;
      features.lootClear += share * clear;
    }
    const last = hauls.at(-1)?.turns ?? NEVER;
    features.lootLast += sign / (1 + last / 3);
    features.lootInTime += sign * squash(forecast.turnsLeft - last);
    features.lootTimeToSpare += sign * squash((forecast.turnsLeft - last) / 5);
    features.raidersLeft += sign / (1 + forecast.sides[side].reduce((sum, { survival }) => sum + survival, 0));
  }
  return features;
}
