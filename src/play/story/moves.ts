import { angleBetween, bearing } from "../../geometry/angle.ts";
import { distance, type Point } from "../../geometry/point.ts";
import { legsOf } from "../../geometry/segment.ts";
import type { Moved } from "../../state/event.ts";
import { COLOURS } from "../summary.ts";
import { compass, inches, lookUp, spelledOut, wrapped } from "../words.ts";
import { agreeing, type EventOf, type Moment, named, type Passage, type Roster, runOf } from "./moment.ts";

const VERBS: Readonly<Record<string, string>> = {
  walk: "move(s)",
  fly: "fl(ies|y)",
  withdraw: "withdraw(s)",
  wall: "march(es) in shieldwall",
  flee: "flee(s)",
  teleport: "(is|are) teleported",
};

/** A path this much longer than the straight line, in inches, is worth a mention. */
const DETOUR = 1;
/** A figure is taken to face the way that it went, give or take this many degrees. */
const ROUGHLY_AHEAD = 45;
const LIST_WIDTH = 96;

/** A move, together with those after it that go the same way, as a wall's members do. */
export function tellMoves(roster: Roster, moments: readonly Moment[], start: number, first: Moment<Moved>): Passage {
  const { manner, figure } = first.event;
  const course = courseOf(roster, first);
  const alike = (moment: Moment<Moved>): boolean =>
    moment.event.manner === manner &&
    moment.event.figure !== figure &&
    roster[moment.event.figure].side === roster[figure].side &&
    courseOf(roster, moment) === course &&
    (manner === "wall" || moment.event.engages.length + first.event.engages.length === 0);
  const moves = [first, ...runOf(moments, start + 1, "moved", alike)].map(({ event }) => event);
  const enemies = [...new Set(moves.flatMap(({ engages }) => engages))];
  const still = first.event.path.length === 0;
  const turns = first.event.facing !== first.before.pieces[figure].facing;
  if (still && !turns && manner !== "flee") return { lines: [], length: 1 };
  const verb = still ? "turn(s)" : (lookUp(VERBS, manner) ?? "move(s)");
  const how = lookUp(VERBS, manner) === undefined ? ` (${spelledOut(manner)})` : "";
  const contact = enemies.length > 0 ? `, ${still ? "in" : "into"} contact with ${named(roster, ...enemies)}` : "";
  const who = named(roster, ...moves.map((move) => move.figure));
  return { lines: [`${who} ${agreeing(verb, moves.length)}${course}${how}${contact}.`], length: moves.length };
}

function courseOf(roster: Roster, { event, before }: Moment<Moved>): string {
  const from = before.pieces[event.figure];
  const to = event.path.at(-1);
  const round = "diameter" in roster[event.figure].base;
  if (to === undefined) return round ? "" : ` to face ${compass(event.facing)}`;
  const way = bearing(from, to);
  const walked = legsOf([from, ...event.path]).reduce((sum, { a, b }) => sum + distance(a, b), 0);
  const detour = walked - distance(from, to) > DETOUR ? ` by a path of ${inches(walked)}` : "";
  const turned = !round && event.engages.length === 0 && angleBetween(way, event.facing) > ROUGHLY_AHEAD;
  return ` ${inches(distance(from, to))} ${compass(way)}${detour}${turned ? `, facing ${compass(event.facing)}` : ""}`;
}

/** A place to the nearest half inch, as (east, north) of the south-west corner. */
export function spot({ x, y }: Point): string {
  return `(${Math.round(x * 2) / 2}, ${Math.round(y * 2) / 2})`;
}

/** A side's figures being set down, as a list to lay them out from. */
export function tellPlacing(
  roster: Roster,
  moments: readonly Moment[],
  start: number,
  first: EventOf<"placed">,
): Passage {
  const { side } = roster[first.figure];
  const placed = runOf(moments, start, "placed", ({ event }) => roster[event.figure].side === side);
  const way = compass(first.facing);
  const faces = (figure: number): boolean => !("diameter" in roster[figure].base);
  // Joined by no-break spaces while wrapping, so that a figure stays on one line with its place.
  const entries = placed.map(({ event: { figure, at, facing } }) => {
    const own = faces(figure) && compass(facing) !== way ? ` facing ${compass(facing)}` : "";
    return `${roster[figure].name} ${spot(at)}${own}`.replaceAll(" ", "\u00a0");
  });
  const list = wrapped(`${entries.join(", ")}.`, LIST_WIDTH, (line) => line.length);
  const facing = faces(first.figure) ? ` facing ${way}` : "";
  return {
    lines: [
      `${COLOURS[side]} deploys${facing}, in inches east and north of the south-west corner:`,
      ...list.map((line) => `  ${line.replaceAll("\u00a0", " ")}`),
    ],
    length: placed.length,
  };
}
