import { type GameFormat, OPTIONAL_SEAT_KEYS } from "../games/common/file-format.ts";
import { withoutBlanks } from "../parsing/blanks.ts";
import { MAX_POINTS } from "../parsing/limits.ts";
import type { Part } from "../parsing/part.ts";
import type { TypedTable } from "../parsing/shapes.ts";
import { matchWord } from "../parsing/spelling.ts";
import { amount, NAME, whole, YES_OR_NO } from "../parsing/values.ts";
import type { Seat } from "../state/scenario.ts";
import { type Both, enemyOf, forBoth, SIDES, type Side } from "../state/side.ts";
import { EDGES, oppositeEdge } from "../table/table.ts";
import { makeArea, readArea, USUAL_ZONE } from "./area.ts";
import { playedBy } from "./kind.ts";

const SEAT_EDGES = [...EDGES, "choice", "opposite"] as const;
const SEAT_KEYS = ["role", "edge", "zone", "winsAt", "points", "restArrive", ...OPTIONAL_SEAT_KEYS] as const;
const WINNING_SCORE = amount(0.001, MAX_POINTS);

/** What the seats must agree with. */
interface Context extends TypedTable {
  readonly format: GameFormat;
  readonly lists: readonly string[];
  readonly turns: number;
}

export function readSeats(list: Part, context: Context): Both<Seat> {
  const parts = list.items();
  if (list.given && parts.length !== 2) {
    list.fault(`a scenario has 2 seats, but this has ${parts.length}`, "list both, or leave out seats");
  }
  const fields = forBoth((side) => {
    const typed = (parts[side] ?? list.piece("")).fields(SEAT_KEYS);
    return playedBy(context.format, typed, OPTIONAL_SEAT_KEYS, context.format.seatKeys);
  });
  const edges = forBoth((side) => fields[side].edge.word(SEAT_EDGES, "edge"));
  const arrival = whole(1, context.turns, `use a turn of the game, from 1 to ${context.turns}`);
  const seats = forBoth((side): Seat => {
    const edge = edges[side] ?? usualEdge(side, edges[enemyOf(side)]);
    return withoutBlanks({
      role: fields[side].role.read(NAME) ?? (isFixed(edge) ? edge : ["first", "second"][side]),
      edge,
      zone: readArea(fields[side].zone, context) ?? USUAL_ZONE,
      outdoors: fields[side].outdoors.read(YES_OR_NO),
      restArrive: fields[side].restArrive.read(arrival),
      list: fields[side].list.word(context.lists, "list"),
      points: fields[side].points.read(whole(1, MAX_POINTS)),
      winsAt: fields[side].winsAt.read(WINNING_SCORE),
    });
  });
  const [first, second] = seats;
  const shareEdge = first.edge === second.edge && first.edge !== "choice";
  if (shareEdge) fields[1].edge.fault(`both seats have the ${first.edge} edge`, "give each its own");
  if (matchWord(second.role, [first.role]) && (fields[1].role.given || !shareEdge)) {
    fields[1].role.fault(`both seats have the role "${first.role}"`, "give each its own");
  }
  if (first.list !== undefined && first.list === second.list) {
    fields[1].list.fault(`both seats are for the ${first.list} list`, "keep it for one");
  }
  return seats;
}

function isFixed(edge: Seat["edge"] | undefined): edge is (typeof EDGES)[number] {
  return EDGES.some((fixed) => fixed === edge);
}

function usualEdge(side: Side, other: Seat["edge"] | undefined): Seat["edge"] {
  if (isFixed(other)) return oppositeEdge(other);
  return side === 0 ? "south" : "north";
}

/** An edge can only be opposite one that is already known. */
export function checkOpposite(list: Part, seats: Both<Seat>, deploysFirst: Side | undefined): void {
  for (const side of SIDES) {
    const other = seats[enemyOf(side)];
    if (seats[side].edge !== "opposite" || other.edge !== "choice" || deploysFirst === enemyOf(side)) continue;
    const cause = `the edge of "${seats[side].role}" is opposite one that may not have been picked yet`;
    list.items()[side].peek("edge").fault(cause, `write "deploys-first: ${other.role}"`);
  }
}

export function makeSeat({ role, edge, zone, outdoors, restArrive, list, points, winsAt }: Seat): unknown {
  return withoutBlanks({
    role,
    edge,
    zone: makeArea(zone),
    outdoors,
    "rest-arrive": restArrive,
    list,
    points,
    "wins-at": winsAt,
  });
}
