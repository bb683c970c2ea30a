// How a deployment's games went, as orders that a player can follow.

import { group, sum } from "d3-array";
import { bestBy } from "../../arrays/ranking.ts";
import { bearing } from "../../geometry/angle.ts";
import { distance, meanPoint, type Point } from "../../geometry/point.ts";
import { type Game, warriorIds } from "../../rules/ruleset.ts";
import { enemyOf, type Side } from "../../state/side.ts";
import { centreOf, type Table } from "../../table/table.ts";
import { capitalised, compass, inches, spelledOut } from "../../text/words.ts";
import { adjustedResultIn, type PlayedGame } from "../arena.ts";

/** The plan says where to be when this turn is over. */
export const PLAN_TURN = 2;

/** Those of a side's figures that are of one troop. */
interface Troop {
  readonly name: string;
  readonly ids: readonly number[];
}

export interface BattlePlan {
  /** Where each figure stood after `PLAN_TURN`, in the most typical game. Null if it was off the table. */
  readonly places: readonly (Point | null)[];
  readonly orders: readonly TroopOrders[];
}

export interface TroopOrders {
  readonly troop: string;
  readonly where: string;
  /** Null where its games show no clear difference. */
  readonly fight: string | null;
  readonly avoid: string | null;
}

/** In inches. A troop that goes less far has held its ground, and one that is nearer its middle is in one place. */
const HOLDS_WITHIN = 2;
const TOGETHER_WITHIN = 6;
/** A figure that is off the table in one game and on it in another counts as this far away. */
const ABSENT = 12;
/** An exchange of losses must be this many standard errors from even. */
const CLEAR_Z = 2;
const MOST_COMPARED = 100;

export function battlePlanOf(game: Game, side: Side, played: readonly PlayedGame[]): BattlePlan {
  const [own, theirs] = [side, enemyOf(side)].map((each) => troopsOf(game, each));
  const typical = mostTypical(played, own);
  const [start = [], places = []] = [typical?.places?.at(0), typical?.places?.at(-1)];
  const orders = own.map((troop): TroopOrders => {
    const exchanges = theirs.map((enemy) => exchangeOf(game, played, troop, enemy)).filter(({ isClear }) => isClear);
    const [best, worst] = [1, -1].map((sign) =>
      bestBy(
        exchanges.filter(({ gain }) => sign * gain > 0),
        ({ gain }) => sign * gain,
      ),
    );
    const where = whereToBe(game.setup.scenario.table, troop, start, places);
    return { troop: troop.name, where, fight: best?.words ?? null, avoid: worst?.words ?? null };
  });
  return { places, orders };
}

function troopsOf({ roster }: Game, side: Side): Troop[] {
  const ids = warriorIds(roster, side);
  return [...group(ids, (id) => roster[id].troop)].map(([troop, ids]) => ({
    name: ids.length === 1 ? roster[ids[0]].name : `${capitalised(spelledOut(troop))} × ${ids.length}`,
    ids,
  }));
}

/** Of the better half of the games, the one whose figures stood nearest to where they did in the others. */
function mostTypical(played: readonly PlayedGame[], troops: readonly Troop[]): PlayedGame | undefined {
  const ids = troops.flatMap((troop) => troop.ids);
  const better = played
    .toSorted((one, other) => adjustedResultIn(other) - adjustedResultIn(one))
    .slice(0, Math.min(Math.ceil(played.length / 2), MOST_COMPARED));
  const apart = (one: PlayedGame, other: PlayedGame): number =>
    sum(ids, (id) => {
      const [here, there] = [one, other].map(({ places }) => places?.at(-1)?.[id]);
      return here && there ? distance(here, there) : ABSENT;
    });
  return bestBy(better, (one) => -sum(better, (other) => apart(one, other)));
}

function whereToBe(table: Table, { ids }: Troop, start: BattlePlan["places"], places: BattlePlan["places"]): string {
  const [before, after] = [start, places].map((all) => ids.flatMap((id) => all[id] ?? []));
  if (before.length === 0) return "Come on later.";
  if (after.length === 0) return "Expect to be in the fighting at once.";
  const [from, to] = [meanPoint(before), meanPoint(after)];
  if (after.some((place) => distance(place, to) > TOGETHER_WITHIN)) return "Split up, as the arrows show.";
  if (distance(from, to) < HOLDS_WITHIN) return "Hold your ground.";
  const centre = centreOf(table);
  const offset = `${inches(Math.round(distance(centre, to)))} ${compass(bearing(centre, to))} of the middle`;
  const place = distance(centre, to) < HOLDS_WITHIN ? "the middle of the table" : offset;
  return `Go ${inches(Math.round(distance(from, to)))} ${compass(bearing(from, to))}, to ${place}.`;
}

/** The cost that one troop destroyed of another in a game, less what it lost to it. */
function exchangeOf(
  { roster }: Game,
  played: readonly PlayedGame[],
  own: Troop,
  enemy: Troop,
): { gain: number; isClear: boolean; words: string } {
  const felled = (victims: Troop, victors: Troop): number[] =>
    played
      .flatMap(({ fallen }) => fallen)
      .flatMap(([id, by]) =>
        by !== null && victims.ids.includes(id) && victors.ids.includes(by) ? roster[id].cost : [],
      );
  const [kills, losses] = [felled(enemy, own), felled(own, enemy)];
  const gain = sum(kills) - sum(losses);
  const inTen = ({ length }: readonly number[]): string => ((10 * length) / played.length).toFixed(0);
  return {
    gain,
    isClear: Math.abs(gain) > CLEAR_Z * Math.sqrt(sum([...kills, ...losses], (cost) => cost * cost)),
    words: `${enemy.name}: you kill ${inTen(kills)} and lose ${inTen(losses)} in ten games`,
  };
}
