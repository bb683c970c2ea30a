// One figure's way to an enemy who stands still, and a slow, plain search to judge it by.
import { allowanceOf } from "../../src/games/feudal/rules/move-rules.ts";
import { type Base, placed } from "../../src/geometry/base.ts";
import { gap } from "../../src/geometry/gap.ts";
import type { Point } from "../../src/geometry/point.ts";
import { type PlayOptions, playGame } from "../../src/play/driver.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import { pick, seededRandom } from "../../src/state/random.ts";
import { isContactBlocked, liesOnTable, terrainUnder } from "../../src/table/ground.ts";
import { legCost } from "../../src/table/walker.ts";
import { isAccepted, scenarioOf } from "./crowding.ts";
import { gameOf, playersOf } from "./games.ts";
import { length, outline } from "./plain-geometry.ts";

const SIDE = 24;
const FACINGS = [0, 90, 30, 60, 120, 150];

const lone = (game: string, figure: string) => `{ ruleset: ${game}, figures: [{ ${figure} }] }`;
export const THRALL = lone("ravenfeast", "troop: thrall, traits: [leader]");
export const RIDER = lone("ravenfeast", "troop: rider, traits: [leader]");
export const giant = (base: string) =>
  lone("ravenfeast", `melee: 4, armour: 3, wounds: 3, base: ${base}, traits: [leader]`);
const LORD = lone("feudal, list: french", "troop: lord, gear: [sword]");
const TRAVELLERS = { ravenfeast: [RIDER, ...["1x1", "2x2", "2x4", "3x3", "5x5"].map(giant)], feudal: [LORD] };

/** A small table strewn with ponds, houses, woods and walls at any angle. */
export function randomJourney(ruleset: "ravenfeast" | "feudal", seed: number): Game {
  const random = seededRandom(seed);
  const inches = (least: number, most: number) => least + random.below((most - least) * 10) / 10;
  const onTable = (value: number) => Math.min(Math.max(Math.round(value * 10) / 10, 0), SIDE);
  const terrain = Array.from({ length: 4 + random.below(5) }, () => {
    const pose = { x: inches(2, SIDE - 2), y: inches(4, SIDE - 6), facing: pick(random, [0, 0, random.below(180)]) };
    const corners = outline({ width: inches(3, 14), depth: inches(1, 4) }, pose);
    const polygon = corners.map(({ x, y }) => [onTable(x), onTable(y)]);
    const kind = pick(random, ["water", "water", "building", "woods", "wall", "wall"]);
    return kind === "wall" ? { kind, height: pick(random, [1, 1, 3]), line: polygon.slice(0, 2) } : { kind, polygon };
  });
  const seats = ["south", "north"].map((edge) => ({ edge, zone: { edge: "own", within: 6 } }));
  const scenario = scenarioOf({ ruleset, table: `${SIDE}x${SIDE}`, turns: 30, terrain, seats });
  return gameOf(scenario, pick(random, TRAVELLERS[ruleset]), ruleset === "feudal" ? LORD : THRALL);
}

export const SET_UP: PlayOptions = { until: ({ turn }) => turn > 0 };

export function playPart(game: Game, agent: string, options: PlayOptions) {
  return playGame(game, playersOf(game, [agent, "idle"], 1), options);
}

/** The scripted first side against an idle enemy: where they all start, and whether its first figure gets to grips. */
export async function journey(game: Game) {
  const { state: start } = await playPart(game, "scripted", SET_UP);
  const enemy = game.battle.members[1][0];
  let arrived = false;
  const until = ({ figures }) => (arrived ||= figures[0].foes.length > 0 || figures[enemy].presence !== "table");
  const { state } = await playPart(game, "scripted", { from: start, until });
  return { start, arrived, end: state.figures[0], enemy: start.figures[enemy].base as Base };
}

/** Every point of a half-inch grid where the first figure can stop, by any number of straight moves from `from`. */
export function reachable(game: Game, state, from: Point): Base[] {
  const { battle } = game;
  const figure = state.figures[0];
  const walker = battle.walkers?.[0] ?? battle.mobility[Math.max(figure.mount, 0)].walker;
  const budget = battle.walkers ? figure.profile.move : allowanceOf({ battle, state }, figure, {});
  const unseen = new Set(stopsOn(game, figure.base));
  const reached = [placed(figure.base, from, 0)];
  for (const at of reached) {
    for (const to of unseen) {
      if (Math.abs(at.y - to.y) > budget || Math.abs(at.x - to.x) > budget || length(at, to) > budget) continue;
      if (legCost(walker, at, to) <= budget && unseen.delete(to)) reached.push(to);
    }
  }
  return reached;
}

export function stopsOn({ battle: { ground } }: Game, base: Base): Base[] {
  const stops: Base[] = [];
  for (let x = 0.25; x < ground.table.width; x += 0.5) {
    for (let y = 0.25; y < ground.table.depth; y += 0.5) {
      const turns = FACINGS.map((facing) => placed(base, { x, y }, facing));
      const stop = turns.find((each) => liesOnTable(ground.table, each) && !terrainUnder(ground, each));
      if (stop) stops.push(stop);
    }
  }
  return stops;
}

/** What became of a random journey, beside what the plain search says is possible. */
export async function verdictOn(ruleset: "ravenfeast" | "feudal", seed: number) {
  const game = randomJourney(ruleset, seed);
  if (!isAccepted(game)) return "no way";
  const { start, arrived, enemy } = await journey(game);
  if (arrived) return "arrived";
  const touches = (base: Base) => gap(base, enemy) < 0.05 && !isContactBlocked(game.battle.ground, base, enemy);
  const own = reachable(game, start, start.figures[0].base);
  if (own.some(touches)) return "stuck";
  // The enemy's side of the table is joined to the zone, and yet not to where he stands.
  const beside = stopsOn(game, own[0]).find(touches);
  const open = beside ? reachable(game, start, beside) : [];
  return open.some(({ y, outer }) => y + outer <= 6) ? "shut in" : "no way";
}
