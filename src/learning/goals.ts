// New things to fight over, so that the value learns scoring and not the shipped scenarios.

import { range } from "d3-array";
import type { Random } from "../state/random.ts";
import { pick } from "../state/random.ts";
import type { Scenario, ScoringTerm } from "../state/scenario.ts";
import type { Side } from "../state/side.ts";
import { enemyOf, SIDES, withSide } from "../state/side.ts";
import type { Area } from "../table/area.ts";
import { centreOf } from "../table/table.ts";

/** A place in the middle ground. With a `share` it is that far along the line between the two sides' flanks. */
function placeAt({ table, seats }: Scenario, share: number, random: Random): Area {
  const isAcross = seats[0].edge === "east" || seats[0].edge === "west";
  const off = (random.below(7) - 3) / 30;
  const [x, y] = isAcross ? [0.5 + off, share] : [share, 0.5 + off];
  return { around: { x: Math.round(x * table.width), y: Math.round(y * table.depth) }, within: 3 + random.below(5) };
}

function holdings(scenario: Scenario, points: number, random: Random): ScoringTerm[] {
  const shares = pick(random, [[0.5], [0.5], [0.35], [0.28, 0.72], [0.2, 0.5, 0.8]]);
  const fromTurn = 1 + random.below(4);
  return shares.map((share) => ({
    for: "holding",
    place: placeAt(scenario, share, random),
    points: Math.ceil(points / shares.length),
    fromTurn,
  }));
}

/** A place to end the game in: the strip along the enemy's edge, if it has a fixed one. */
function reaching(scenario: Scenario, side: Side, random: Random): ScoringTerm {
  const { edge } = scenario.seats[enemyOf(side)];
  const place =
    edge === "choice" || edge === "opposite" ? placeAt(scenario, 0.5, random) : { edge, within: 4 + random.below(9) };
  return { for: "reaching", side, place, timesCost: pick(random, [0.5, 1, 1]) };
}

export function withNewGoals(scenario: Scenario, random: Random): Scenario {
  const kills: ScoringTerm = { for: "kills", timesCost: pick(random, [0.5, 1, 1, 1]) };
  const side = pick(random, SIDES);
  const turns = 6 + random.below(8);
  const scoredBy = (...scoring: ScoringTerm[]): Scenario => ({ ...scenario, turns, scoring });
  switch (random.below(9)) {
    case 0:
      return scoredBy(kills);
    case 1:
      return scoredBy(...holdings(scenario, 3, random));
    case 2:
      return scoredBy(kills, ...SIDES.map((each) => reaching(scenario, each, random)));
    case 3: {
      const winsAt = Math.round(((scenario.points ?? 300) * (15 + random.below(30))) / 100);
      const seats = withSide(scenario.seats, side, { ...scenario.seats[side], winsAt });
      const term = { ...reaching(scenario, side, random), timesCost: 1 };
      return { ...scoredBy(term), seats, winnerAtLimit: enemyOf(side) };
    }
    case 4:
    case 5: {
      const middle = centreOf(scenario.table);
      const markers = range(1 + random.below(4)).map(() => ({
        x: middle.x + random.below(17) - 8,
        y: middle.y + random.below(17) - 8,
      }));
      return { ...scoredBy(kills, { for: "loot", points: 10 * (2 + random.below(6)) }), turns: turns + 2, markers };
    }
    default:
      return scoredBy(kills, ...holdings(scenario, 5 + random.below(26), random));
  }
}
