// What to do to the miniatures, in words that work with a tape measure.
import type { GameRecord } from "../formats/record.ts";
import { bearing, headingOf } from "../geometry/angle.ts";
import { faceToward } from "../geometry/arc.ts";
import { makeBase } from "../geometry/base.ts";
import { distance, dot, type Point, rightOf } from "../geometry/point.ts";
import { type Board, boardAfter, emptyBoard } from "../play/board.ts";
import { compass, listed, spelledOut } from "../play/words.ts";
import type { GameEvent, Moved } from "../state/event.ts";
import type { Side } from "../state/side.ts";
import { distanceFromEdge, EDGES, type Edge, facingFrom } from "../table/table.ts";
import { PERSON } from "./person.ts";

/** Where the player sits, and how he measures. Directions are given as if his edge were the south. */
export interface Viewpoint {
  readonly edge: Edge;
  length(inches: number): string;
}

const FACES = ["front", "right side", "rear", "left side"];

/** A part of a move that is shorter than this is not worth measuring. */
const LEAST_PART = 0.2;

class Caller {
  private readonly record: GameRecord;
  private readonly from: Viewpoint;

  constructor(record: GameRecord, from: Viewpoint) {
    this.record = record;
    this.from = from;
  }

  orderFor(event: GameEvent, before: Board): string | undefined {
    switch (event.type) {
      case "placed":
        return `${this.name(event.figure, true)}: ${this.place(event.at)}${this.facing(event.figure, event.facing)}`;
      case "moved":
        return event.manner === "nudge" ? undefined : `${this.name(event.figure, true)}: ${this.move(event, before)}`;
      case "removed":
        return `${this.name(event.figure, true)}: take off the table (${event.presence})`;
      case "condition":
        return event.condition === "shieldwall"
          ? `${listed(event.figures.map((id) => this.name(id, true)))}: ${event.on ? "in" : "no longer in"} ${spelledOut(event.condition)}`
          : undefined;
      default:
        return undefined;
    }
  }

  private name(id: number, opening = false): string {
    const { side, name } = this.record.roster[id];
    return this.isOwn(side) ? `${opening ? "Your" : "your"} ${name}` : name;
  }

  private isOwn(side: Side): boolean {
    return this.record.agents[side] === PERSON;
  }

  private turned(facing: number): string {
    return compass(facing - facingFrom(this.from.edge));
  }

  private facing(id: number, facing: number): string {
    return "diameter" in this.record.roster[id].base ? "" : `, facing ${this.turned(facing)}`;
  }

  private place(at: Point): string {
    const { edge, length } = this.from;
    const left = EDGES[(EDGES.indexOf(edge) + 1) % 4];
    const [across, along] = [left, edge].map((side) => length(distanceFromEdge(this.record.scene.table, side, at)));
    return `${across} from your left edge, ${along} from your own`;
  }

  private move({ figure, path, facing, engages }: Moved, { pieces }: Board): string {
    const start = pieces[figure];
    const end = path.at(-1) ?? start;
    const contacts = engages.map((id) => {
      const { base, ...pose } = pieces[id];
      return "diameter" in base
        ? this.name(id)
        : `${this.name(id)}'s ${FACES[faceToward(makeBase(base, pose), makeBase(start.base, { ...end, facing }))]}`;
    });
    const arrival = contacts.length > 0 ? `, into contact with ${listed(contacts)}` : this.facing(figure, facing);
    return `${distance(start, end) < LEAST_PART ? "stays put" : this.course(start, end)}${arrival}`;
  }

  /** Eight compass points are too rough to move by, so a slanting move is also given as its two parts. */
  private course(start: Point, end: Point): string {
    const { edge, length } = this.from;
    const ahead = headingOf(facingFrom(edge));
    const step = { x: end.x - start.x, y: end.y - start.y };
    const [away, right] = [dot(step, ahead), dot(step, rightOf(ahead))];
    const parts = `${length(Math.abs(right))} ${right > 0 ? "right" : "left"}, ${length(Math.abs(away))} ${away > 0 ? "away" : "toward you"}`;
    const slants = Math.min(Math.abs(away), Math.abs(right)) >= LEAST_PART;
    return `${length(distance(start, end))} ${this.turned(bearing(start, end))}${slants ? ` (${parts})` : ""}`;
  }
}

/** The orders that follow from a record's steps, from one on. What the player did himself needs none. */
export function tapeOrders(record: GameRecord, first: number, from: Viewpoint): string[] {
  const caller = new Caller(record, from);
  const orders: string[] = [];
  let board = emptyBoard(record.scene, record.roster);
  for (const [index, step] of [{ events: record.opening }, ...record.steps].entries()) {
    const isHisOwn = "side" in step && record.agents[step.side] === PERSON && !step.why;
    for (const event of step.events) {
      const order = (index > first || first === 0) && !isHisOwn ? caller.orderFor(event, board) : undefined;
      if (order) orders.push(order);
      board = boardAfter(board, event);
    }
  }
  return orders;
}
