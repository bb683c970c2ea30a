// What to do to the miniatures, in words that work with a tape measure.

import type { GameRecord } from "../formats/record.ts";
import type { Piece } from "../games/common/board.ts";
import { extraWording } from "../games/common/wording.ts";
import { partOf, wordingOf } from "../games/index.ts";
import { bearing } from "../geometry/angle.ts";
import { faceToward } from "../geometry/arc.ts";
import { makeBase } from "../geometry/base.ts";
import { gap } from "../geometry/gap.ts";
import { distance, type Point } from "../geometry/point.ts";
import type { CommonFigure } from "../rules/common.ts";
import { CONTACT } from "../rules/standing.ts";
import type { GameState, Presence } from "../state/game-state.ts";
import { COLOURS } from "../state/side.ts";
import { distanceFromEdge, EDGES, type Edge, facingFrom } from "../table/table.ts";
import { compass, counted, listed } from "../text/words.ts";
import { PERSON } from "./person.ts";
import { isSameSubject, type OrderSubject, type RealTable } from "./real-table.ts";
import { isOnTable, isSamePose, type LooseToken, positionOf, type TablePosition } from "./table-position.ts";
import type { Tape } from "./tape.ts";

/** Where the player sits, and how he measures. Directions are given as if his edge were the south. */
export interface TapeSettings {
  readonly edge: Edge;
  readonly tape: Tape;
}

export interface TapeOrder {
  readonly subject: OrderSubject;
  readonly words: string;
  /** Where a measured move ends, so that a slip of the tape can be found and need not be carried on. */
  readonly check?: string;
  readonly isDone: boolean;
}

type OrderText = Pick<TapeOrder, "words" | "check">;

const FACES = ["front", "right side", "rear", "left side"];

/** A facing is given to this many degrees. */
const FACING_STEP = 5;

const ABSENCES: Readonly<Record<Exclude<Presence, "table">, string>> = {
  reserve: "not in play",
  dead: "dead",
  fled: "fled",
  left: "left the field",
  taken: "led away",
};

class OrderWriter {
  private readonly record: GameRecord;
  private readonly state: GameState;
  private readonly confirmed: RealTable;
  private readonly present: TablePosition;
  private readonly edge: Edge;
  private readonly tape: Tape;
  /** The figures that are placed later on the list. Nothing can be measured from them. */
  private readonly unplaced = new Set<number>();

  constructor(record: GameRecord, state: GameState, real: RealTable, { edge, tape }: TapeSettings) {
    this.record = record;
    this.state = state;
    this.confirmed = real;
    this.present = positionOf(record);
    this.edge = edge;
    this.tape = tape;
  }

  /** Departures come first and arrivals last, to make room. */
  orders(): TapeOrder[] {
    const { pieces, tokens } = this.present;
    const stage = (piece: Piece): number =>
      !isOnTable(piece) ? 0 : isOnTable(this.confirmed.pieces[piece.id]) ? 1 : 2;
    for (const piece of pieces) if (this.needsPlacing(piece)) this.unplaced.add(piece.id);
    const order = (subject: OrderSubject, text?: OrderText): TapeOrder[] =>
      text ? [{ subject, ...text, isDone: this.confirmed.ticked.some((one) => isSameSubject(one, subject)) }] : [];
    return [
      ...pieces
        .toSorted((one, other) => stage(one) - stage(other))
        .flatMap((piece) => order({ figure: piece.id }, this.forFigure(piece))),
      ...tokens.flatMap((now, token) => order({ token }, this.forToken(now, token))),
    ];
  }

  private needsPlacing(piece: Piece): boolean {
    const real = this.confirmed.pieces[piece.id];
    return (
      isOnTable(piece) && (!isOnTable(real) || !isSamePose(real, piece) || this.confirmed.unsure.includes(piece.id))
    );
  }

  private forFigure(piece: Piece): OrderText | undefined {
    const { id, presence } = piece;
    const real = this.confirmed.pieces[id];
    const entry = this.record.roster[id];
    this.unplaced.delete(id);
    // A mount that is ridden is part of its rider's miniature, but has wounds of its own.
    const isRidden = presence === "reserve" && extraWording(wordingOf(this.record.ruleset), entry)?.isRidden;
    if (presence !== "table") {
      const leaves = isOnTable(real) ? [`take off the table (${isRidden ? "ridden" : ABSENCES[presence]})`] : [];
      return this.worded(id, [...leaves, ...(isRidden ? woundsOf(real, piece) : [])]);
    }
    // One that comes on is described in full, since its counters went with it.
    const before = isOnTable(real) ? real : { ...real, base: entry.base, wounds: entry.wounds, conditions: [] };
    const changes = [...ridingOf(before, piece), ...woundsOf(before, piece), ...this.conditions(before, piece)];
    if (!this.needsPlacing(piece)) return this.worded(id, changes);
    const isMeasured = isOnTable(real) && !this.confirmed.unsure.includes(id);
    const course = isMeasured ? this.course(real, piece) : `put ${this.place(piece)}`;
    const bearings = [...this.facing(piece), ...this.contacts(piece)];
    const turns = this.facing(real).join() !== this.facing(piece).join();
    if (course)
      return this.worded(
        id,
        [[course, ...bearings].join(", "), ...changes],
        isMeasured ? `Ends ${this.place(piece)}` : undefined,
      );
    return this.worded(
      id,
      turns || this.contacts(piece).length > 0 ? [["stays put", ...bearings].join(", "), ...changes] : changes,
    );
  }

  private conditions({ conditions: before }: Piece, { conditions: now }: Piece): string[] {
    const shown = Object.entries(partOf(this.record.ruleset, "controls").conditions);
    const ended = shown.filter(
      ([name, { supersededBy }]) => before.includes(name) && !now.some((one) => one === name || one === supersededBy),
    );
    const begun = shown.filter(([name]) => now.includes(name) && !before.includes(name));
    return [...ended.map(([, { ends }]) => ends), ...begun.map(([, { begins }]) => begins)];
  }

  private worded(id: number, parts: readonly string[], check?: string): OrderText | undefined {
    return parts.length > 0 ? { words: `${this.name(id, "Your")}: ${parts.join("; ")}`, check } : undefined;
  }

  private forToken({ at, carrier }: LooseToken, index: number): OrderText | undefined {
    const real = this.confirmed.tokens[index];
    if (real.carrier === carrier && real.at?.x === at?.x && real.at?.y === at?.y) return undefined;
    const { markers } = this.record.scene;
    const name = index < markers.length ? `Loot marker ${index + 1}` : `${COLOURS[index - markers.length]}'s banner`;
    if (carrier !== undefined) return { words: `${name}: give to ${this.name(carrier)}` };
    return { words: `${name}: ${at ? `put ${this.place(at)}` : "take off the table"}` };
  }

  private name(id: number, your = "your"): string {
    const { roster, agents } = this.record;
    const { side, name } = roster[id];
    if (agents.filter((agent) => agent === PERSON).length !== 1) return `${COLOURS[side]} ${name}`;
    return agents[side] === PERSON ? `${your} ${name}` : name;
  }

  private facing({ base, facing }: Piece): string[] {
    if ("diameter" in base) return [];
    const turned = FACING_STEP * Math.round((facing - facingFrom(this.edge)) / FACING_STEP);
    const off = turned - 45 * Math.round(turned / 45);
    return [`facing ${off === 0 ? "" : `${Math.abs(off)}° ${off > 0 ? "right" : "left"} of `}${compass(turned)}`];
  }

  /** The nearest marks on the tape to a point, from his left edge and from his own. */
  private marks(at: Point): Point {
    const { step } = this.tape;
    const left = EDGES[(EDGES.indexOf(this.edge) + 1) % 4];
    const [x, y] = [left, this.edge].map(
      (edge) => step * Math.round(distanceFromEdge(this.record.scene.table, edge, at) / step),
    );
    return { x, y };
  }

  private place(at: Point): string {
    const { x, y } = this.marks(at);
    return `${this.tape.words(x)} from your left edge, ${this.tape.words(y)} from your own edge`;
  }

  /**
   * A move runs from mark to mark, so what is rounded off one is made up by the next.
   * Eight compass points are too rough to move by, so one that slants is also given as its two parts.
   */
  private course(start: Point, end: Point): string | undefined {
    const { words } = this.tape;
    const [from, to] = [this.marks(start), this.marks(end)];
    const [right, away] = [to.x - from.x, to.y - from.y];
    if (right === 0 && away === 0) return undefined;
    const parts = `${words(Math.abs(right))} ${right > 0 ? "right" : "left"}, ${words(Math.abs(away))} ${away > 0 ? "away" : "toward you"}`;
    return `${words(distance(from, to))} ${compass(bearing(from, to))}${right !== 0 && away !== 0 ? ` (${parts})` : ""}`;
  }

  /** Its enemies in melee. In some games their bases need not touch. */
  private contacts(piece: Piece): string[] {
    const base = makeBase(piece.base, piece);
    const foes = (this.state.figures[piece.id] as CommonFigure).foes.filter((id) => !this.unplaced.has(id));
    const [touched, near]: string[][] = [[], []];
    for (const foe of foes.map((id) => this.present.pieces[id])) {
      const other = makeBase(foe.base, foe);
      const [name, space] = [this.name(foe.id), gap(base, other)];
      if (space > CONTACT + 1e-9) near.push(`${name} (bases ${this.tape.words(space)} apart)`);
      else touched.push("diameter" in foe.base ? name : `${name}'s ${FACES[faceToward(other, base)]}`);
    }
    return [
      ...(touched.length > 0 ? [`into contact with ${listed(touched)}`] : []),
      ...(near.length > 0 ? [`engaging ${listed(near)}`] : []),
    ];
  }
}

function ridingOf(before: Piece, now: Piece): string[] {
  const [was, is] = [before, now].map(({ base }) => ("diameter" in base ? base.diameter : 0));
  return was === is ? [] : [is > was ? "mounted" : "on foot"];
}

function woundsOf(before: Piece, now: Piece): string[] {
  return before.wounds === now.wounds ? [] : [`${counted(now.wounds, "wound")} left`];
}

/** The orders that turn a real table into the position that a record ends in. `state` is the game's at that point. */
export function tapeOrders(record: GameRecord, state: GameState, real: RealTable, from: TapeSettings): TapeOrder[] {
  return new OrderWriter(record, state, real, from).orders();
}
