import { type GameRecord, hasCurrentRules } from "../formats/record.ts";
import { isRuleset, rulesetOf } from "../games/index.ts";
import type { BaseSize, Pose } from "../geometry/base.ts";
import { InputError } from "../parsing/problem.ts";
import type { Side } from "../state/side.ts";
import { auditRecord } from "./audit.ts";
import { type Frame, framesOf } from "./frames.ts";

interface PlacedFigure extends Pose {
  readonly id: number;
  readonly side: Side;
  readonly base: BaseSize;
}

/** Who is on the table at the end of a turn. */
export interface Position {
  readonly turn: number;
  readonly figures: readonly PlacedFigure[];
}

export interface Replay {
  /** False for a record made under other rules, which is shown from its events on trust. */
  readonly checked: boolean;
  /** Turn 0. */
  readonly deployment: Position;
  /** From turn 1. */
  readonly turns: readonly Position[];
  /** What the pictures need: the deployment, then each turn. */
  readonly frames: readonly Frame[];
}

/** A record of earlier rules, given today's version number if today's rules agree with its every step. */
export function underCurrentRules(record: GameRecord): GameRecord {
  if (!isRuleset(record.ruleset)) return record;
  const { version } = rulesetOf(record.ruleset);
  if (version <= record.rulesVersion) return record;
  const current = { ...record, rulesVersion: version };
  try {
    auditRecord(current, "");
    return current;
  } catch (error) {
    if (error instanceof InputError) return record;
    throw error;
  }
}

/** Goes through a record, checking it if today's rules are the ones that it was played under. */
export function replay(record: GameRecord, fileName: string): Replay {
  const checked = hasCurrentRules(record);
  if (checked) auditRecord(record, fileName);
  const frames = framesOf(record);
  const [deployment, ...turns] = frames.map(({ turn, board }) => ({
    turn,
    figures: board.pieces
      .filter(({ presence }) => presence === "table")
      .map(({ id, x, y, facing, base }) => ({ id, side: record.roster[id].side, x, y, facing, base })),
  }));
  return { checked, deployment, turns, frames };
}
