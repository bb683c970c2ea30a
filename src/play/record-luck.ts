import type { GameRecord } from "../formats/record.ts";
import { parseSetup } from "../formats/setup.ts";
import { rulesetOf, tacticsOf } from "../games/index.ts";
import type { Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import { COLOURS } from "../state/side.ts";
import { replayedStates } from "./audit.ts";
import { meterFor, roundedLuck, THROWS } from "./luck.ts";

/** What the dice added to the first seat's chance of winning. */
export interface RecordLuck {
  readonly total: number;
  /** From turn 0, which is the deployment. */
  readonly turns: readonly number[];
}

/** Of a record that has been checked. It is the luck that its game was given when it was played. */
export function luckOf(record: GameRecord, file: string): RecordLuck {
  const game = rulesetOf(record.ruleset).prepare(parseSetup(record.setup, file));
  return luckAlong(record, game, [...replayedStates(record, file, game)]);
}

/** The same, for one who has its `replayedStates` already. */
export function luckAlong(record: GameRecord, game: Game, replayed: readonly (GameState | undefined)[]): RecordLuck {
  const meter = meterFor(game, tacticsOf(record.ruleset), record.agents, THROWS.careful, record.seed);
  const [opening, ...states] = replayed.flatMap((state) => state ?? []);
  let before = opening;
  for (const [index, after] of states.entries()) {
    const step = record.steps[index];
    if ("nudge" in step) meter.breakOff(before);
    else meter.step(before, "action" in step ? step.action : undefined, after);
    before = after;
  }
  meter.breakOff(before);
  const turns = Array.from({ length: before.turn + 1 }, (_, turn) => roundedLuck(meter.byTurn[turn] ?? 0));
  return { total: roundedLuck(meter.total), turns };
}

/** Such as `Red by 4.2 points`. */
export function luckText(luck: number): string {
  const points = (100 * Math.abs(luck)).toFixed(1);
  return points === "0.0" ? "neither side" : `${COLOURS[luck > 0 ? 0 : 1]} by ${points} points`;
}
