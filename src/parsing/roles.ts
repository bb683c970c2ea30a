import type { Seat } from "../state/scenario.ts";
import type { Both, Side } from "../state/side.ts";
import { withoutBlanks } from "./blanks.ts";
import type { Part } from "./part.ts";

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

/** Files say `role` where the program says `side`. */
export function roleAsSide<Value extends { role?: Side }>({
  role,
  ...rest
}: Value): Omit<Value, "role"> & { side: Value["role"] } {
  return withoutBlanks({ ...rest, side: role });
}
