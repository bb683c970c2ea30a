// Figures leaving the table, conditions coming and going, and markers changing hands.
import type { MarkerEvent } from "../../../state/event.ts";
import { lookUp, spelledOut } from "../../../text/words.ts";
import type { Moment, Passage, Roster, Story } from "../wording.ts";
import { agreeing, type EventOf, line, named, runOf, SILENCE } from "./moment.ts";
import { spot } from "./placing.ts";

const PRESENCES = {
  dead: "(is|are) removed as (a casualty|casualties)",
  fled: "flee(s) the field",
  left: "leave(s) the table",
  taken: "(is|are) led off the table as (a prisoner|prisoners)",
  reserve: "go(es) back into reserve",
  table: "return(s) to the table",
};

export function tellRemovals({ wording, roster, moments }: Story, start: number, first: EventOf<"removed">): Passage {
  const { rule, presence } = first;
  const run = runOf(moments, start, "removed", ({ event }) => event.rule === rule && event.presence === presence);
  const fate = lookUp(wording.removals, rule);
  // A figure with no wounds left has been told of as slain, and needs no second line.
  const untold = run.filter(({ event, before }) => fate !== undefined || before.pieces[event.figure].wounds > 0);
  if (untold.length === 0) return { lines: [], length: run.length };
  const who = named(roster, ...untold.map(({ event }) => event.figure));
  const cause = fate === undefined && presence !== "left" ? ` (rule ${rule})` : "";
  return line(`${who} ${agreeing(fate ?? PRESENCES[presence], untold.length)}${cause}.`, run.length);
}

/** A condition, with those just after it that say the same of other figures. */
export function tellCondition(
  { wording, roster, moments }: Story,
  start: number,
  { condition, on, figures: own }: EventOf<"condition">,
): Passage {
  if (own.length === 0) return SILENCE;
  // Figures that are named together are a body of their own, such as one shieldwall of two.
  const alike = ({ event }: Moment<EventOf<"condition">>): boolean =>
    event.condition === condition &&
    event.on === on &&
    own.length === 1 &&
    event.figures.length === 1 &&
    roster[event.figures[0]].side === roster[own[0]].side;
  const others = runOf(moments, start + 1, "condition", alike).flatMap(({ event }) => event.figures);
  const figures = [...own, ...others];
  const known = lookUp(wording.conditions, condition)?.[on ? "begins" : "ends"];
  const state = known ?? `(is|are) ${on ? "now" : "no longer"}`;
  return line(
    `${named(roster, ...figures)} ${agreeing(state, figures.length)}${known ? "" : ` ${spelledOut(condition)}`}.`,
    1 + others.length,
  );
}

export function tellMarker(roster: Roster, { marker, change, figure, at }: MarkerEvent): string {
  const loot = `loot marker ${marker + 1}`;
  const deeds = {
    taken: `seizes ${loot}.`,
    dropped: `drops ${loot} at ${spot(at)}.`,
    "carried-off": `carries off ${loot}!`,
  };
  return `${named(roster, figure)} ${deeds[change]}`;
}
