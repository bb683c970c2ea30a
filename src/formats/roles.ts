import type { Part } from "../parsing/part.ts";
import type { Seat } from "../state/scenario.ts";
import type { Both, Side } from "../state/side.ts";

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
