import { eventsOf, type GameRecord } from "../formats/record.ts";
import { plainText } from "../parsing/problem.ts";
import { SIDES } from "../state/side.ts";
import { capitalised, inches, spelledOut } from "../text/words.ts";
import { type Board, boardAfter, emptyBoard } from "./board.ts";
import { tellAftermath } from "./story/aftermath.ts";
import type { Moment } from "./story/moment.ts";
import { tellPhase } from "./story/phase.ts";
import { tellScores } from "./story/scores.ts";
import { describeResult, describeSide } from "./summary.ts";
import { describeTrust } from "./trust.ts";

interface Chapter {
  readonly turn: number;
  readonly phases: { readonly name: string; readonly moments: Moment[] }[];
  board: Board;
}

/** A battle report, from the record's events alone. */
export function tellGame(record: GameRecord): string {
  const { scene, seed, outcome } = record;
  const trust = describeTrust(record);
  const lines = [
    ...underlined(`${scene.name}: ${scene.warbands[0]} against ${scene.warbands[1]}`, "="),
    ...SIDES.map((side) => describeSide(record, side)),
    `The table is ${inches(scene.table.width)} by ${inches(scene.table.depth)}. Seed ${seed}.`,
    ...(trust === undefined ? [] : [trust]),
    ...tellTurns(record).flatMap(linesOf),
    "",
    ...underlined("Result", "-"),
    describeResult(record),
    ...(outcome?.aftermath ? tellAftermath(record.roster, outcome.aftermath) : []),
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
        lines: tellPhase(record.roster, moments),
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
