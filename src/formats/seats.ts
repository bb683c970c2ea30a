import type { Seat } from "../state/scenario.ts";
import { type Both, enemyOf, forBoth, type Side } from "../state/side.ts";
import { EDGES, oppositeEdge } from "../table/table.ts";
import { type Ground, makeArea, readArea, USUAL_ZONE } from "./area.ts";
import { withoutBlanks } from "./header.ts";
import { MAX_POINTS } from "./limits.ts";
import type { Part } from "./part.ts";
import { amount, NAME } from "./values.ts";
import { matchWord } from "./words.ts";

const SEAT_EDGES = [...EDGES, "choice"] as const;
const WINNING_SCORE = amount(0.001, MAX_POINTS);

export function readSeats(list: Part, ground: Ground): Both<Seat> {
  const parts = list.items();
  if (list.given && parts.length !== 2) {
    list.fault(`a scenario has 2 seats, but this has ${parts.length}`, "list both, or leave out seats");
  }
  const fields = forBoth((side) => (parts[side] ?? list.piece("")).fields(["role", "edge", "zone", "winsAt"]));
  const edges = forBoth((side) => fields[side].edge.word(SEAT_EDGES, "edge"));
  const seats = forBoth((side): Seat => {
    const edge = edges[side] ?? usualEdge(side, edges[enemyOf(side)]);
    return withoutBlanks({
      role: fields[side].role.read(NAME) ?? (edge === "choice" ? ["first", "second"][side] : edge),
      edge,
      zone: readArea(fields[side].zone, ground) ?? USUAL_ZONE,
      winsAt: fields[side].winsAt.read(WINNING_SCORE),
    });
  });
  const [first, second] = seats;
  const shareEdge = first.edge === second.edge && first.edge !== "choice";
  if (shareEdge) fields[1].edge.fault(`both seats have the ${first.edge} edge`, "give each its own");
  if (matchWord(second.role, [first.role]) && (fields[1].role.given || !shareEdge)) {
    fields[1].role.fault(`both seats have the role "${first.role}"`, "give each its own");
  }
  return seats;
}

function usualEdge(side: Side, other: Seat["edge"] | undefined): Seat["edge"] {
  if (other !== undefined && other !== "choice") return oppositeEdge(other);
  return side === 0 ? "south" : "north";
}

export function makeSeat({ role, edge, zone, winsAt }: Seat): unknown {
  return withoutBlanks({ role, edge, zone: makeArea(zone), "wins-at": winsAt });
}

/** The side whose role is named. */
export function readRole(part: Part, seats: Both<Seat>): Side | undefined {
  const roles = seats.map(({ role }) => role);
  const role = part.word(roles, "role");
  if (role === undefined) return undefined;
  return role === roles[0] ? 0 : 1;
}

export function makeRole(side: Side | undefined, seats: Both<Seat>): string | undefined {
  return side === undefined ? undefined : seats[side].role;
}
