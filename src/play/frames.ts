import { eventsOf, type GameRecord } from "../formats/record.ts";
import type { Point } from "../geometry/point.ts";
import type { RosterEntry } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import { NONE } from "../state/game-state.ts";
import { lookUp } from "../text/words.ts";
import { type Board, boardAfter, emptyBoard } from "./board.ts";

export interface Trail {
  readonly figure: number;
  readonly manner: string;
  /** From where it started to where it ended. */
  readonly points: readonly Point[];
}

/** A shot, blow or spell, between the places where the two figures stood at the time. */
export interface Attack {
  readonly kind: "shot" | "blow" | "spell";
  readonly from: Point;
  readonly to: Point;
  readonly wounded: boolean;
}

/** By the purpose of the roll that makes the attack. */
const ATTACK_KINDS: Readonly<Record<string, Attack["kind"]>> = {
  shoot: "shot",
  strike: "blow",
  "free-attack": "blow",
  cast: "spell",
};

/** One turn for a picture: what happened in it, and the table at its end. Turn 0 is the deployment. */
export interface Frame {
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
    frames.push(frameOf(record.roster, turn, events, frames.at(-1)?.board ?? emptyBoard(record.scene, record.roster)));
  }
  return frames;
}

function frameOf(roster: readonly RosterEntry[], turn: number, events: readonly GameEvent[], start: Board): Frame {
  const trails: Trail[] = [];
  const attacks = new Map<string, Attack>();
  const removed: number[] = [];
  let board = start;
  const placeOf = (figure: number): Point => ({ x: board.pieces[figure].x, y: board.pieces[figure].y });
  for (const event of events) {
    if (event.type === "moved" && event.path.length > 0) {
      trails.push({ figure: event.figure, manner: event.manner, points: [placeOf(event.figure), ...event.path] });
    } else if (event.type === "rolled" && event.figure !== NONE && event.against !== NONE) {
      const { figure, against, purpose } = event;
      const kind = lookUp(ATTACK_KINDS, purpose);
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
  return { turn, board, trails, attacks: [...attacks.values()], removed };
}

function opposedPairs(figures: readonly number[], roster: readonly RosterEntry[]): (readonly [number, number])[] {
  return figures.flatMap((one) =>
    figures.filter((other) => roster[one].side < roster[other].side).map((other) => [one, other] as const),
  );
}
