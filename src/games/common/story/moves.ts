import { angleBetween, bearing } from "../../../geometry/angle.ts";
import { distance } from "../../../geometry/point.ts";
import { legsOf } from "../../../geometry/segment.ts";
import { CONTACT } from "../../../rules/standing.ts";
import type { Moved } from "../../../state/event.ts";
import { compass, inches, lookUp, spelledOut } from "../../../text/words.ts";
import { type Board, boardAfter, gapBetween } from "../board.ts";
import type { Moment, Passage, Roster, Story } from "../wording.ts";
import { agreeing, line, named, runOf, SILENCE } from "./moment.ts";

/** A path this much longer than the straight line, in inches, is worth a mention. */
const DETOUR = 1;
/** A figure is taken to face the way that it went, give or take this many degrees. */
const ROUGHLY_AHEAD = 45;

/** A move, together with those after it that go the same way, as a formation's members do. */
export function tellMoves(story: Story, start: number, first: Moment<Moved>): Passage {
  const { wording, roster, moments } = story;
  const { manner, figure } = first.event;
  const { isFormation = false, isAlwaysTold = false } = lookUp(wording.manners, manner) ?? {};
  const course = courseOf(roster, first);
  const alike = (moment: Moment<Moved>): boolean =>
    moment.event.manner === manner &&
    moment.event.figure !== figure &&
    roster[moment.event.figure].side === roster[figure].side &&
    courseOf(roster, moment) === course &&
    (isFormation || moment.event.engages.length + first.event.engages.length === 0);
  const moves = [first, ...runOf(moments, start + 1, "moved", alike)].map(({ event }) => event);
  const turns = first.event.facing !== first.before.pieces[figure].facing;
  const engages = "diameter" in roster[figure].base && first.event.engages.length > 0;
  const goesNowhere = first.event.path.every((point) => distance(point, first.before.pieces[figure]) === 0);
  if (goesNowhere && !turns && !engages && !isAlwaysTold) return SILENCE;
  const who = named(roster, ...moves.map((move) => move.figure));
  return line(`${who} ${moveWords(story, moves, first.before)}.`, moves.length);
}

/** What is said of moves that go the same way: "moves 5" north, into contact with Blue Ungar". */
export function moveWords({ wording, roster }: Story, moves: readonly Moved[], before: Board): string {
  const [event] = moves;
  const enemies = [...new Set(moves.flatMap(({ engages }) => engages))];
  const still = event.path.length === 0;
  if (still && "diameter" in roster[event.figure].base && enemies.length > 0)
    return `engages ${named(roster, ...enemies)}`;
  const known = lookUp(wording.manners, event.manner)?.verb;
  const verb = agreeing(still ? "turn(s)" : (known ?? "move(s)"), moves.length);
  const how = known === undefined ? ` (${spelledOut(event.manner)})` : "";
  const touched = enemies.filter((enemy) => moves.some((move) => endsTouching(move, enemy, before)));
  const apart = enemies.filter((enemy) => !touched.includes(enemy));
  const contact = touched.length > 0 ? `, ${still ? "in" : "into"} contact with ${named(roster, ...touched)}` : "";
  const engaging = apart.length > 0 ? `, engaging ${named(roster, ...apart)}` : "";
  return `${verb}${courseOf(roster, { event, before })}${how}${contact}${engaging}`;
}

function endsTouching(move: Moved, enemy: number, before: Board): boolean {
  const { pieces } = boardAfter(before, move);
  return gapBetween(pieces[move.figure], pieces[enemy]) <= CONTACT;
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
