import { eventsOf, type GameRecord } from "../formats/record.ts";
import { type Board, boardAfter, emptyBoard } from "../games/common/board.ts";
import type { Moment } from "../games/common/wording.ts";

/** A turn's events by phase, and the table at its end. Turn 0 is the deployment. */
export interface RecordedTurn {
  readonly turn: number;
  readonly phases: { readonly name: string; readonly moments: Moment[] }[];
  board: Board;
}

/** The deployment, and then each turn that was begun. */
export function turnsOf(record: GameRecord): RecordedTurn[] {
  const begin = (turn: number, board: Board): RecordedTurn => ({ turn, board, phases: [{ name: "", moments: [] }] });
  const turns = [begin(0, emptyBoard(record.scene, record.roster))];
  for (const event of eventsOf(record)) {
    const current = turns[turns.length - 1];
    if (event.type === "turn") {
      if (event.turn > 0) turns.push(begin(event.turn, current.board));
    } else if (event.type === "phase") {
      current.phases.push({ name: event.phase, moments: [] });
    } else {
      current.phases[current.phases.length - 1].moments.push({ event, before: current.board });
      current.board = boardAfter(current.board, event);
    }
  }
  return turns;
}

/** The table after so many of a record's steps. */
export function boardAt(record: GameRecord, steps: number): Board {
  const events = [...record.opening, ...record.steps.slice(0, steps).flatMap((step) => step.events)];
  return events.reduce(boardAfter, emptyBoard(record.scene, record.roster));
}
