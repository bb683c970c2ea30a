import { type BaseSize, makeBase, type Pose } from "../../geometry/base.ts";
import { gap } from "../../geometry/gap.ts";
import type { Point } from "../../geometry/point.ts";
import type { RosterEntry } from "../../rules/ruleset.ts";
import { type GameEvent, PRISONER } from "../../state/event.ts";
import { NONE, type Presence } from "../../state/game-state.ts";
import type { Scenario, Seat } from "../../state/scenario.ts";
import { type Both, forBoth, type Side, withSide } from "../../state/side.ts";

/** A figure as an onlooker sees it. Off the table, its pose is where it last stood. */
export interface Piece extends Pose {
  readonly id: number;
  readonly presence: Presence;
  readonly base: BaseSize;
  readonly wounds: number;
  readonly conditions: readonly string[];
}

export interface Marker {
  readonly at: Point;
  /** The figure that has it, or `NONE`. */
  readonly carrier: number;
  readonly carriedOff: boolean;
}

/** The table as the events so far leave it. It knows no rules, so it can follow any game's record. */
export interface Board {
  readonly pieces: readonly Piece[];
  readonly markers: readonly Marker[];
  readonly edges: Both<Seat["edge"]>;
  readonly scores: Both<number>;
}

export function emptyBoard(scene: Pick<Scenario, "markers" | "seats">, roster: readonly RosterEntry[]): Board {
  return {
    pieces: roster.map(({ base, wounds }, id) => ({
      id,
      presence: "reserve",
      x: 0,
      y: 0,
      facing: 0,
      base,
      wounds,
      conditions: [],
    })),
    markers: scene.markers.map((at) => ({ at, carrier: NONE, carriedOff: false })),
    edges: forBoth((side) => scene.seats[side].edge),
    scores: [0, 0],
  };
}

export function boardAfter(board: Board, event: GameEvent): Board {
  switch (event.type) {
    case "edge":
      return { ...board, edges: withSide(board.edges, event.side, event.edge) };
    case "placed":
      return withPiece(board, event.figure, { presence: "table", x: event.at.x, y: event.at.y, facing: event.facing });
    case "moved": {
      const { x, y } = event.path.at(-1) ?? board.pieces[event.figure];
      return withPiece(board, event.figure, { x, y, facing: event.facing });
    }
    case "based":
      return withPiece(board, event.figure, { base: event.base });
    case "wounded":
      return withPiece(board, event.figure, { wounds: event.woundsLeft });
    case "removed":
      return withPiece(board, event.figure, { presence: event.presence, conditions: [] });
    case "condition":
      return event.figures.reduce((next, id) => {
        const others = next.pieces[id].conditions.filter((condition) => condition !== event.condition);
        return withPiece(next, id, { conditions: event.on ? [...others, event.condition] : others });
      }, board);
    case "marker": {
      const carrier = event.change === "taken" ? event.figure : NONE;
      const marker = { at: event.at, carrier, carriedOff: event.change === "carried-off" };
      return { ...board, markers: board.markers.with(event.marker, marker) };
    }
    case "scored":
      return { ...board, scores: withSide(board.scores, event.side, event.total) };
    default:
      return board;
  }
}

/** How many figures a side's warband has, and how many of them are on the table and free. */
export function figureCounts(
  roster: readonly RosterEntry[],
  { pieces }: Board,
  side: Side,
): { all: number; standing: number } {
  const own = pieces.filter(({ id }) => roster[id].side === side && roster[id].extra === undefined);
  const standing = own.filter(({ presence, conditions }) => presence === "table" && !conditions.includes(PRISONER));
  return { all: own.length, standing: standing.length };
}

/** The distance between two bases, in inches. */
export function gapBetween(one: Piece, other: Piece): number {
  return Math.max(gap(makeBase(one.base, one), makeBase(other.base, other)), 0);
}

export function isSameSize(one: BaseSize, other: BaseSize): boolean {
  if ("diameter" in one) return "diameter" in other && one.diameter === other.diameter;
  return "width" in other && one.width === other.width && one.depth === other.depth;
}

function withPiece(board: Board, id: number, change: Partial<Piece>): Board {
  return { ...board, pieces: board.pieces.with(id, { ...board.pieces[id], ...change }) };
}
