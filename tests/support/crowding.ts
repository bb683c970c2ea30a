// Deployments on cramped and overlapping zones.

import { deployActionOf } from "../../src/agents/deployment-area.ts";
import { bestBy } from "../../src/arrays/ranking.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { checkSetup } from "../../src/formats/setup.ts";
import { tacticsOf } from "../../src/games/index.ts";
import { type Base, placed } from "../../src/geometry/base.ts";
import { gap } from "../../src/geometry/gap.ts";
import { InputError } from "../../src/parsing/problem.ts";
import { playGame } from "../../src/play/driver.ts";
import { rowsOf } from "../../src/rules/deployment/placement.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import type { Decision, GameState } from "../../src/state/game-state.ts";
import { pick, type Random, seededRandom } from "../../src/state/random.ts";
import { inRegion, whollyInRegion } from "../../src/table/area.ts";
import { gameOf, playersOf, warbandsFor } from "./games.ts";

export function scenarioOf(keys: object) {
  return parseScenario({ name: "zones.json", content: JSON.stringify(keys) });
}

export function isAccepted({ setup }: Game): boolean {
  try {
    checkSetup(setup);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A small table, with zones of any shape that mostly overlap. */
export function crampedGame(ruleset: string, random: Random): Game {
  const side = (ruleset === "feudal" ? 12 : 8) + random.below(14);
  const [half, reach] = [side / 2, () => 2 + random.below(side * 2) / 2];
  const zone = () =>
    pick(random, [
      { edge: "own", within: Math.min(reach(), side) },
      { around: [half + random.below(3), half - random.below(3)], within: reach() },
      { rectangle: [0, 0, side, side] },
      {
        polygon: [
          [0, 0],
          [side, 0],
          [side, side],
          [half, 3],
          [0, side],
        ],
      },
    ]);
  const edges = pick(random, [
    ["south", "north"],
    ["west", "north"],
    ["choice", "choice"],
  ]);
  const scenario = scenarioOf({
    ruleset,
    table: `${side}x${side}`,
    terrain: pick(random, [[], [{ kind: "water", circle: [half, half, 2] }]]),
    seats: edges.map((edge) => ({ edge, zone: zone() })),
  });
  return gameOf(scenario, pick(random, warbandsFor(scenario)), pick(random, warbandsFor(scenario)));
}

/** Stands each figure askew, as far from the others as some tries allow, to deny as much ground as it can. */
function sprawl(game: Game, view: GameState, random: Random) {
  const staging = tacticsOf(game.setup.scenario.ruleset).deploymentArea(game, view, (view.pending as Decision).side);
  const { zone, canPlace: room, deployables, count } = staging;
  const places = rowsOf(zone).filter((place) => inRegion(zone, place));
  const taken: Base[] = [];
  for (const { id, base } of deployables.slice(0, count)) {
    const tries = Array.from({ length: 30 }, () => placed(base, pick(random, places), pick(random, [0, 30, 45])));
    const legal = tries.filter((each) => room(id, each, taken) && whollyInRegion(zone, each));
    const best = bestBy(legal, (each) => Math.min(99, ...taken.map((other) => gap(each, other))));
    if (!best) return undefined;
    taken.push(best);
  }
  return deployActionOf(
    staging,
    taken.map(({ x, y, facing }, figure) => ({ figure, x, y, facing })),
  );
}

/** Plays up to the first turn, and gives how many figures are then on the table. */
export async function deployed(game: Game, first: "scripted" | "random" | "sprawling", seed: number): Promise<number> {
  const players = playersOf(game, first === "scripted" ? ["scripted", "scripted"] : ["random", "random"], seed);
  const random = seededRandom(seed);
  const sprawling = (side: 0 | 1) => ({
    decide(view: GameState) {
      const isFirst =
        (view.pending as Decision).topic === "deploy" && view.figures.every(({ presence }) => presence !== "table");
      return (isFirst && sprawl(game, view, random)) || players.agents[side].decide(view);
    },
  });
  const agents = first === "sprawling" ? ([sprawling(0), sprawling(1)] as const) : players.agents;
  const { state } = await playGame(game, { ...players, agents }, { until: ({ turn }) => turn > 0 });
  return state.figures.filter(({ presence }) => presence === "table").length;
}
