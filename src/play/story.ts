import type { GameRecord } from "../formats/record.ts";
import { tellPhase } from "../games/common/story/phase.ts";
import { wordingOf } from "../games/index.ts";
import { plainText } from "../parsing/problem.ts";
import { SIDES } from "../state/side.ts";
import { capitalised, inches, spelledOut } from "../text/words.ts";
import type { RecordLuck } from "./record-luck.ts";
import { luckText } from "./record-luck.ts";
import { tellScores } from "./scores.ts";
import { describeResult, describeSide, titleOf } from "./summary.ts";
import { type RecordedTurn, turnsOf } from "./turns.ts";
import { uncheckedWarning } from "./unchecked-warning.ts";

/** A battle report, from the record's events alone, and its luck if that is known. */
export function tellGame(record: GameRecord, luck?: RecordLuck): string {
  const { scene, seed, outcome } = record;
  const warning = uncheckedWarning(record);
  const lines = [
    ...underlined(titleOf(record), "="),
    ...SIDES.map((side) => describeSide(record, side)),
    `The table is ${inches(scene.table.width)} by ${inches(scene.table.depth)}. Seed ${seed}.`,
    ...(warning === undefined ? [] : [warning]),
    ...turnsOf(record).flatMap((turn) => linesOf(tellTurn(record, turn), luck?.turns[turn.turn])),
    "",
    ...underlined("Result", "-"),
    describeResult(record),
    ...((outcome && wordingOf(record.ruleset).tellOutcome?.(record.roster, outcome)) ?? []),
    ...(luck ? [`In all, the dice favoured ${luckText(luck.total)}. A point is 1% in the chance of winning.`] : []),
  ];
  // Names come from files, and must not be able to command the terminal.
  return `${lines.map(plainText).join("\n")}\n`;
}

function underlined(heading: string, rule: string): string[] {
  return [heading, rule.repeat(Math.min(heading.length, 80))];
}

/** One turn in words. Turn 0 is the deployment. A phase in which nothing happened is left out. */
export interface TurnTold {
  readonly turn: number;
  readonly phases: readonly { readonly name: string; readonly lines: readonly string[] }[];
  readonly scores: readonly string[];
}

export function tellTurn(record: GameRecord, { turn, phases, board }: RecordedTurn): TurnTold {
  return {
    turn,
    phases: phases
      .map(({ name, moments }) => ({
        name: turn === 0 ? "" : capitalised(spelledOut(name)),
        lines: tellPhase({ wording: wordingOf(record.ruleset), roster: record.roster, moments }),
      }))
      .filter(({ lines }) => lines.length > 0),
    scores: turn === 0 ? [] : tellScores(record, phases, board),
  };
}

function linesOf({ turn, phases, scores }: TurnTold, luck?: number): string[] {
  const told = phases.flatMap(({ name, lines }) => (name === "" ? lines : [name, ...lines.map((line) => `  ${line}`)]));
  if (turn === 0 && told.length === 0) return [];
  return [
    "",
    ...underlined(turn === 0 ? "Deployment" : `Turn ${turn}`, "-"),
    ...[...told, ...scores, ...(luck ? [`The dice favoured ${luckText(luck)}.`] : [])].map((line) => `  ${line}`),
  ];
}
