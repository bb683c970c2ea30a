import type { GameRecord } from "../formats/record.ts";
import type { Board } from "../games/common/board.ts";
import type { AttackKind, TrailLine } from "../games/common/wording.ts";
import { wordingOf } from "../games/index.ts";
import type { Point } from "../geometry/point.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import { NONE } from "../state/game-state.ts";
import { lookUp } from "../text/words.ts";
import { type RecordedTurn, turnsOf } from "./turns.ts";

export interface Trail {
  readonly figure: number;
  readonly manner: string;
  /** Left out, it is a plain line. */
  readonly line?: TrailLine;
  /** From where it started to where it ended. */
  readonly points: readonly Point[];
}

/** A shot, blow or spell, between the places where the two figures stood at the time. */
export interface Attack {
  readonly kind: AttackKind;
  readonly from: Point;
  readonly to: Point;
  readonly wounded: boolean;
}

/** One turn for a picture: what happened in it, and the table at its end. Turn 0 is the deployment. */
export interface Frame {
  /** Whose wording it is drawn with. */
  readonly ruleset: string;
  readonly turn: number;
  readonly board: Board;
  readonly trails: readonly Trail[];
  readonly attacks: readonly Attack[];
  /** The figures that were taken off the table in this turn. */
  readonly removed: readonly number[];
}

/** The deployment, and then each turn that was begun. */
export function framesOf(record: GameRecord): Frame[] {
  return turnsOf(record).map((turn) => frameOf(record, turn));
}

export function frameOf({ ruleset, roster }: GameRecord, { turn, phases, board }: RecordedTurn): Frame {
  const { manners, rolls } = wordingOf(ruleset);
  const trails: Trail[] = [];
  const attacks = new Map<string, Attack>();
  const removed: number[] = [];
  for (const { event, before } of phases.flatMap(({ moments }) => moments)) {
    const placeOf = (figure: number): Point => ({ x: before.pieces[figure].x, y: before.pieces[figure].y });
    if (event.type === "moved" && event.path.length > 0) {
      const { figure, manner, path } = event;
      trails.push({ figure, manner, line: lookUp(manners, manner)?.trail?.line, points: [placeOf(figure), ...path] });
    } else if (event.type === "rolled" && event.figure !== NONE && event.against !== NONE) {
      const { figure, against, purpose } = event;
      const kind = lookUp(rolls, purpose)?.attack;
      if (kind)
        attacks.set(`${figure} at ${against}`, { kind, from: placeOf(figure), to: placeOf(against), wounded: false });
    } else if (event.type === "fought") {
      for (const [one, other] of opposedPairs(event.figures, roster)) {
        attacks.set(`${one} with ${other}`, { kind: "blow", from: placeOf(one), to: placeOf(other), wounded: false });
      }
    } else if (event.type === "wounded") {
      const key = `${event.by} at ${event.figure}`;
      const attack = attacks.get(key);
      if (attack) attacks.set(key, { ...attack, wounded: true });
    } else if (event.type === "removed") {
      removed.push(event.figure);
    }
  }
  return { ruleset, turn, board, trails, attacks: [...attacks.values()], removed };
}

function opposedPairs(figures: readonly number[], roster: readonly RosterEntry[]): (readonly [number, number])[] {
  return figures.flatMap((one) =>
    figures.filter((other) => roster[one].side < roster[other].side).map((other) => [one, other] as const),
  );
}
