import { eventsOf, type GameRecord } from "../formats/record.ts";
import { type Board, boardAfter, emptyBoard } from "../games/common/board.ts";
import { tellPhase } from "../games/common/story/phase.ts";
import type { Moment } from "../games/common/wording.ts";
import { wordingOf } from "../games/index.ts";
import { plainText } from "../parsing/problem.ts";
import { SIDES } from "../state/side.ts";
import { capitalised, inches, spelledOut } from "../text/words.ts";
import { tellScores } from "./scores.ts";
import { describeResult, describeSide, titleOf } from "./summary.ts";
import { uncheckedWarning } from "./unchecked-warning.ts";

interface Chapter {
  readonly turn: number;
  readonly phases: { readonly name: string; readonly moments: Moment[] }[];
  board: Board;
}

/** A battle report, from the record's events alone. */
export function tellGame(record: GameRecord): string {
  const { scene, seed, outcome } = record;
  const warning = uncheckedWarning(record);
  const lines = [
    ...underlined(titleOf(record), "="),
    ...SIDES.map((side) => describeSide(record, side)),
    `The table is ${inches(scene.table.width)} by ${inches(scene.table.depth)}. Seed ${seed}.`,
    ...(warning === undefined ? [] : [warning]),
    ...tellTurns(record).flatMap(linesOf),
    "",
    ...underlined("Result", "-"),
    describeResult(record),
    ...((outcome && wordingOf(record.ruleset).tellOutcome?.(record.roster, outcome)) ?? []),
  ];
  // Names come from files, and must not be able to command the terminal.
  return `${lines.map(plainText).join("\n")}\n`;
}

function underlined(heading: string, rule: string): string[] {
  return [heading, rule.repeat(Math.min(heading.length, 80))];
}

function chaptersOf(record: GameRecord): Chapter[] {
  const open = (turn: number, board: Board): Chapter => ({ turn, board, phases: [{ name: "", moments: [] }] });
  const chapters = [open(0, emptyBoard(record.scene, record.roster))];
  for (const event of eventsOf(record)) {
    const chapter = chapters[chapters.length - 1];
    if (event.type === "turn") {
      if (event.turn > 0) chapters.push(open(event.turn, chapter.board));
    } else if (event.type === "phase") {
      chapter.phases.push({ name: event.phase, moments: [] });
    } else {
      chapter.phases[chapter.phases.length - 1].moments.push({ event, before: chapter.board });
      chapter.board = boardAfter(chapter.board, event);
    }
  }
  return chapters;
}

/** One turn in words. Turn 0 is the deployment. A phase in which nothing happened is left out. */
export interface TurnTold {
  readonly turn: number;
  readonly phases: readonly { readonly name: string; readonly lines: readonly string[] }[];
  readonly scores: readonly string[];
}

export function tellTurns(record: GameRecord): TurnTold[] {
  return chaptersOf(record).map(({ turn, phases, board }) => ({
    turn,
    phases: phases
      .map(({ name, moments }) => ({
        name: turn === 0 ? "" : capitalised(spelledOut(name)),
        lines: tellPhase({ wording: wordingOf(record.ruleset), roster: record.roster, moments }),
      }))
      .filter(({ lines }) => lines.length > 0),
    scores:
      turn === 0
        ? []
        : tellScores(
            record,
            phases.flatMap(({ moments }) => moments),
            board,
          ),
  }));
}

function linesOf({ turn, phases, scores }: TurnTold): string[] {
  const told = phases.flatMap(({ name, lines }) => (name === "" ? lines : [name, ...lines.map((line) => `  ${line}`)]));
  if (turn === 0 && told.length === 0) return [];
  return [
    "",
    ...underlined(turn === 0 ? "Deployment" : `Turn ${turn}`, "-"),
    ...[...told, ...scores].map((line) => `  ${line}`),
  ];
}
