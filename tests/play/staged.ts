import type { GameRecord } from "../../src/formats/record.ts";
import type { RecordedSetup } from "../../src/formats/record-scene.ts";
import type { RosterEntry } from "../../src/rules/ruleset.ts";
import type { GameEvent } from "../../src/state/event.ts";
import { NONE } from "../../src/state/game-state.ts";
import type { Side } from "../../src/state/side.ts";

export function entry(side: Side, name: string, troop: string, more: Partial<RosterEntry> = {}): RosterEntry {
  return { side, name, troop, cost: 10, wounds: 1, base: { width: 1, depth: 1 }, ...more };
}

/** The same warband on both sides: Red is 0 to 3, and Blue 4 to 7. */
export const ROSTER = ([0, 1] as const).flatMap((side) => [
  entry(side, "Ungar", "jarl", { wounds: 3 }),
  ...[1, 2, 3].map((number) => entry(side, `Bondi ${number}`, "bondi")),
]);

export const SCENE: RecordedSetup = {
  name: "The meadow",
  warbands: ["Ungar's crew", "Ungar's crew"],
  turns: 10,
  table: { width: 36, depth: 36, terrain: [] },
  seats: [
    { role: "south", edge: "south", zone: { edge: "own", within: 6 } },
    { role: "north", edge: "north", zone: { edge: "own", within: 6 } },
  ],
  markers: [{ x: 18, y: 18 }],
  scoring: [{ for: "kills", timesCost: 1 }],
};

/** Two lines from x = 10 eastward, Red's at y = 5 and Blue's at y = 15. */
export const LINES: GameEvent[] = ROSTER.map(({ side }, figure) =>
  placed(figure, 10 + (figure % 4), 5 + 10 * side, 180 * side),
);

/** A record of a game that nobody played, under a version of the rules that does not exist, with the events as its first turn. */
export function staged(events: readonly GameEvent[], more: Partial<GameRecord> = {}): GameRecord {
  return {
    format: "holmgang-record",
    version: 1,
    ruleset: "ravenfeast",
    rulesVersion: 0,
    seed: 1,
    agents: ["one", "other"],
    scene: SCENE,
    roster: ROSTER,
    setup: {},
    opening: LINES,
    steps: [{ dice: [1], events: [{ type: "turn", turn: 1 }, ...events] }],
    ...more,
  };
}

export function placed(figure: number, x: number, y: number, facing = 0): GameEvent {
  return { type: "placed", figure, at: { x, y }, facing };
}

export function moved(figure: number, path: [number, number][], facing = 0, manner = "walk", engages: number[] = []) {
  return { type: "moved", figure, manner, path: path.map(([x, y]) => ({ x, y })), facing, engages } as const;
}

/** A roll that passes on `high` or less. */
export function rolled(purpose: string, figure: number, against: number, results: number[], high: number) {
  const side = figure === NONE ? 0 : ROSTER[figure].side;
  return { type: "rolled", purpose, side, figure, against, results, low: Math.min(high, 1), high } as const;
}
