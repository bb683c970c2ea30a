import { eventsOf, type GameRecord } from "../formats/record.ts";
import { type Board, boardAfter, emptyBoard } from "../games/common/board.ts";
import type { AttackKind, TrailLine } from "../games/common/wording.ts";
import { wordingOf } from "../games/index.ts";
import type { Point } from "../geometry/point.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import { NONE } from "../state/game-state.ts";
import { lookUp } from "../text/words.ts";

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
  const turns: { turn: number; events: GameEvent[] }[] = [{ turn: 0, events: [] }];
  for (const event of eventsOf(record)) {
    if (event.type === "turn" && event.turn > 0) turns.push({ turn: event.turn, events: [] });
    else turns[turns.length - 1].events.push(event);
  }
  const frames: Frame[] = [];
  for (const { turn, events } of turns) {
    frames.push(frameOf(record, turn, events, frames.at(-1)?.board ?? emptyBoard(record.scene, record.roster)));
  }
  return frames;
}

function frameOf({ ruleset, roster }: GameRecord, turn: number, events: readonly GameEvent[], start: Board): Frame {
  const { manners, rolls } = wordingOf(ruleset);
  const trails: Trail[] = [];
  const attacks = new Map<string, Attack>();
  const removed: number[] = [];
  let board = start;
  const placeOf = (figure: number): Point => ({ x: board.pieces[figure].x, y: board.pieces[figure].y });
  for (const event of events) {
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
    board = boardAfter(board, event);
  }
  return { ruleset, turn, board, trails, attacks: [...attacks.values()], removed };
}

function opposedPairs(figures: readonly number[], roster: readonly RosterEntry[]): (readonly [number, number])[] {
  return figures.flatMap((one) =>
    figures.filter((other) => roster[one].side < roster[other].side).map((other) => [one, other] as const),
  );
}
