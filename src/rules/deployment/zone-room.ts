// Whether each side is sure of room to deploy, however the other stands, and how to find that room.

import { bestBy, rankedBy } from "../../arrays/ranking.ts";
import { type Base, placed } from "../../geometry/base.ts";
import type { Polygon } from "../../geometry/polygon.ts";
import { enemyOf, SIDES, type Side, withSide } from "../../state/side.ts";
import { distanceOutside, inRegion, type Region, whollyInRegion } from "../../table/area.ts";
import { facingFrom } from "../../table/table.ts";
import type { CommonScene } from "../common.ts";
import { openEdges } from "../edges.ts";
import { zoneOf } from "../places.ts";
import type { Breach, Setup } from "../ruleset.ts";
import {
  type Placement,
  type PlacementCheck,
  type PreferredPlace,
  pack,
  ROW_STEP,
  rowsOf,
  sizeOf,
} from "./placement.ts";
import { tooSmall } from "./zone-size.ts";

/** What a game says about deploying. */
export interface DeploymentRules<Sc extends CommonScene> {
  /** Nobody may start this near to an enemy. */
  readonly reach: number;
  placementCheck(scene: Sc): PlacementCheck;
  /** The figures that start on the table, in line. */
  starters(scene: Sc, side: Side): PreferredPlace[];
}

/** More than rounding and the tolerances of overlaps and zones can add up to. */
const SLACK = 0.03;

/** Places for a side that has found none near those that it prefers. A setup with no `crowdedZones` always has them. */
export function fallbackPlacements<Sc extends CommonScene>(
  rules: DeploymentRules<Sc>,
  scene: Sc,
  side: Side,
): Placement[] | undefined {
  return packed(rules, scene, side) ?? packedOutOfReach(rules, scene, side) ?? onLattices(rules, scene, side);
}

/** Fills a side's zone row by row. */
export function packed<Sc extends CommonScene>(
  rules: DeploymentRules<Sc>,
  scene: Sc,
  side: Side,
): Placement[] | undefined {
  return pack(zoneOf(scene, side), rules.starters(scene, side), rules.placementCheck(scene));
}

/** Comes out the same wherever the enemy has deployed. */
function packedOutOfReach<Sc extends CommonScene>(
  rules: DeploymentRules<Sc>,
  scene: Sc,
  side: Side,
): Placement[] | undefined {
  const [canPlace, isSafe] = [rules.placementCheck(scene), safetyFrom(scene, enemyOf(side), rules.reach)];
  const canPlaceSafely: PlacementCheck = (figure, base, taken) => isSafe(base) && canPlace(figure, base, taken);
  return pack(zoneOf(scene, side), rules.starters(scene, side), canPlaceSafely);
}

function basesOf({ battle, state }: CommonScene, side: Side): Base[] {
  return battle.members[side].map((id) => state.figures[id].base);
}

function isConvex(polygon: Polygon): boolean {
  const turns = polygon.map((a, index) => {
    const [b, c] = [polygon[(index + 1) % polygon.length], polygon[(index + 2) % polygon.length]];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
  });
  return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
}

/** Whether a base is beyond the reach of any that the enemy could deploy. */
function safetyFrom(scene: CommonScene, enemy: Side, reach: number): (base: Base) => boolean {
  const zone = zoneOf(scene, enemy);
  // A base is in a zone if its corners are, so it may lie across a notch.
  const hasNotch = zone.cores.length > 1 || !zone.cores.every(isConvex);
  const overhang = hasNotch ? Math.max(...basesOf(scene, enemy).map(({ outer }) => outer)) : 0;
  return (base) => distanceOutside(zone, base) > base.outer + reach + overhang + SLACK;
}

/** A side's starters by their size of base, the largest first, all square to its edge. */
function bySize<Sc extends CommonScene>(rules: DeploymentRules<Sc>, scene: Sc, side: Side): PreferredPlace[][] {
  const facing = facingFrom(scene.state.edges[side] ?? "south");
  const sizes = new Map<string, PreferredPlace[]>();
  for (const { figure, base } of rankedBy(rules.starters(scene, side), ({ base }) => base.outer)) {
    sizes.set(sizeOf(base), [...(sizes.get(sizeOf(base)) ?? []), { figure, base: placed(base, base, facing) }]);
  }
  return [...sizes.values()];
}

/** The steps east and north that keep two of these bases from overlapping. */
function pitchOf({ halfWidth, halfDepth, rounding, facing }: Base): [number, number] {
  const [across, along] = [halfWidth, halfDepth].map((half) => Math.ceil((2 * (half + rounding)) / ROW_STEP));
  return facing % 180 === 0 ? [across, along] : [along, across];
}

function* freePlaces(
  zone: Region,
  starter: PreferredPlace,
  canPlace: PlacementCheck,
  taken: readonly Base[],
): Iterable<Base> {
  for (const place of rowsOf(zone)) {
    if (!inRegion(zone, place)) continue;
    const base = placed(starter.base, place, starter.base.facing);
    if (canPlace(starter.figure, base, taken) && whollyInRegion(zone, base)) yield base;
  }
}

/** The free places fall into lattices, within each of which no two bases overlap. Each size takes its fullest. */
export function onLattices<Sc extends CommonScene>(
  rules: DeploymentRules<Sc>,
  scene: Sc,
  side: Side,
): Placement[] | undefined {
  const [zone, canPlace] = [zoneOf(scene, side), rules.placementCheck(scene)];
  const taken: Base[] = [];
  const sizes = bySize(rules, scene, side);
  for (const alike of sizes) {
    const [east, north] = pitchOf(alike[0].base);
    const places = [...freePlaces(zone, alike[0], canPlace, taken)];
    const stepOf = (inches: number, pitch: number): number => ((Math.round(inches / ROW_STEP) % pitch) + pitch) % pitch;
    const lattices: Base[][] = Array.from({ length: east * north }, () => []);
    for (const base of places)
      lattices[stepOf(base.x - places[0].x, east) + east * stepOf(base.y - places[0].y, north)].push(base);
    const fullest = bestBy(lattices, ({ length }) => length) ?? [];
    if (fullest.length < alike.length) return undefined;
    taken.push(...fullest.slice(0, alike.length));
  }
  return sizes.flat().map(({ figure }, index) => {
    const { x, y, facing } = taken[index];
    return { figure, x, y, facing };
  });
}

/**
 * The most places of the rows that `other`, turned any way, can deny to `base`. They lie in the Minkowski sum of the
 * two, and a convex shape holds at most its area, half its perimeter and one more of a grid's points.
 */
function mostDenied(base: Base, other: Base, reach: number): number {
  const [sides, otherSides] = [base, other].map(({ halfWidth, halfDepth }) => 2 * (halfWidth + halfDepth));
  const radius = base.rounding + other.rounding + reach + SLACK;
  const boxes = 4 * (base.halfWidth * base.halfDepth + other.halfWidth * other.halfDepth);
  const straights = 2 * (sides + otherSides);
  const area = boxes + sides * 2 * (other.outer - other.rounding) + radius * (straights + Math.PI * radius);
  const perimeter = straights + 2 * Math.PI * radius;
  return area / (ROW_STEP * ROW_STEP) + perimeter / ROW_STEP / 2 + 1;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Whether `onLattices` must succeed, whatever the enemy does: the fullest lattice has at least its share of places. */
function hasRoomToSpare<Sc extends CommonScene>(rules: DeploymentRules<Sc>, scene: Sc, side: Side): boolean {
  const enemy = enemyOf(side);
  const [zone, canPlace, isSafe] = [
    zoneOf(scene, side),
    rules.placementCheck(scene),
    safetyFrom(scene, enemy, rules.reach),
  ];
  const sizes = bySize(rules, scene, side);
  return sizes.every((alike, index) => {
    const { base } = alike[0];
    const [east, north] = pitchOf(base);
    const larger = sizes.slice(0, index).flat();
    let wanted = (alike.length - 1) * east * north + 1 + sum(larger.map((friend) => mostDenied(base, friend.base, 0)));
    const denials = basesOf(scene, enemy).map((other) => mostDenied(base, other, rules.reach));
    let denied = sum(denials.sort((one, other) => other - one).slice(0, rules.starters(scene, enemy).length));
    for (const place of freePlaces(zone, alike[0], canPlace, [])) {
      if (denied > 0 && !isSafe(place)) denied--;
      else if (--wanted <= 0) return true;
    }
    return false;
  });
}

/** Each scene that follows from a side's picking its edge. */
function withEdges<Sc extends CommonScene>(scene: Sc, side: Side): Sc[] {
  const { battle, state } = scene;
  return openEdges(battle.scenario, side, state.edges).map((edge) => ({
    ...scene,
    state: { ...state, edges: withSide(state.edges, side, edge) },
  }));
}

/** Why a side might be left with no room: in any order of deploying, on any edges, and wherever the first side stands. */
export function crowdedZones<Sc extends CommonScene>(rules: DeploymentRules<Sc>, setup: Setup, opening: Sc): Breach[] {
  const { deploysFirst } = setup.scenario;
  for (const first of deploysFirst === undefined ? SIDES : [deploysFirst]) {
    const second = enemyOf(first);
    for (const early of withEdges(opening, first)) {
      if (!packed(rules, early, first)) return [tooSmall(setup, first)];
      const tight = withEdges(early, second).find(
        (late) => !packedOutOfReach(rules, late, second) && !hasRoomToSpare(rules, late, second),
      );
      if (tight) return [packed(rules, tight, second) ? crowdedOut(setup, second) : tooSmall(setup, second)];
    }
  }
  return [];
}

function crowdedOut({ scenario: { name, seats }, warbands }: Setup, side: Side): Breach {
  const [own, theirs] = [warbands[side], warbands[enemyOf(side)]];
  const zones = `in "${name}" the zones of "${seats[0].role}" and "${seats[1].role}" overlap or lie too close`;
  const risk = `once "${theirs.name}" has deployed there may be no room for the ${own.figures.length} figures of "${own.name}"`;
  return {
    rule: "deploy.zone",
    message: `${zones}: ${risk}; move the zones apart, enlarge them, or use fewer figures`,
  };
}
