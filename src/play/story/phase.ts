import type { MarkerEvent } from "../../state/event.ts";
import { COLOURS } from "../summary.ts";
import { lookUp, spelledOut } from "../words.ts";
import { isPartOfAttack, tellAttack, tellWound, withoutEchoes } from "./attacks.ts";
import { isRollOff, tellRoll, tellRollOff } from "./dice.ts";
import { agreeing, type EventOf, type Moment, named, type Passage, type Roster, runOf } from "./moment.ts";
import { spot, tellMoves, tellPlacing } from "./moves.ts";

/** The lines for one phase's events; none if nothing happened. */
export function tellPhase(roster: Roster, phase: readonly Moment[]): string[] {
  // Scores are told at the end of the turn. Left in, they would come between losses that belong in one line.
  const moments = withoutEchoes(phase).filter(({ event }) => event.type !== "scored");
  const lines: string[] = [];
  for (let start = 0; start < moments.length; ) {
    const passage = passageAt(roster, moments, start);
    lines.push(...passage.lines);
    start += passage.length;
  }
  return lines;
}

const SILENCE: Passage = { lines: [], length: 1 };

function line(words: string, length = 1): Passage {
  return { lines: [words], length };
}

function passageAt(roster: Roster, moments: readonly Moment[], start: number): Passage {
  const { event, before } = moments[start];
  switch (event.type) {
    case "first":
      return line(`${COLOURS[event.side]} goes first.`);
    case "edge":
      return line(`${COLOURS[event.side]} comes on from the ${event.edge} edge.`);
    case "placed":
      return tellPlacing(roster, moments, start, event);
    case "moved":
      return tellMoves(roster, moments, start, { event, before });
    case "rolled":
      if (isRollOff(event)) return tellRollOff(moments, start, event);
      return isPartOfAttack(event)
        ? tellAttack(roster, moments, start, event)
        : tellRoll(roster, event, moments.at(start + 1)?.event);
    case "declared":
      return tellAttack(roster, moments, start, event);
    case "wounded":
      return line(tellWound(roster, event));
    case "removed":
      return tellRemovals(roster, moments, start, event);
    case "condition":
      return event.figures.length === 0 ? SILENCE : line(tellCondition(roster, event));
    case "marker":
      return line(tellMarker(roster, event));
    case "based":
    case "spent":
    case "fought":
    case "scored":
    case "turn":
    case "phase":
    case "ended":
      return SILENCE;
  }
}

const FATES: Readonly<Record<string, string>> = {
  "magic.teleport": "(is|are) cast off the table and killed",
  "morale.flee": "run(s) off the table",
  "morale.rally": "quit(s) the field",
};

const PRESENCES = {
  dead: "(is|are) removed as (a casualty|casualties)",
  fled: "flee(s) the field",
  left: "leave(s) the table",
  taken: "(is|are) led off the table as (a prisoner|prisoners)",
  reserve: "go(es) back into reserve",
  table: "return(s) to the table",
};

function tellRemovals(roster: Roster, moments: readonly Moment[], start: number, first: EventOf<"removed">): Passage {
  const { rule, presence } = first;
  const run = runOf(moments, start, "removed", ({ event }) => event.rule === rule && event.presence === presence);
  const fate = lookUp(FATES, rule);
  // A figure with no wounds left has been told of as slain, and needs no second line.
  const untold = run.filter(({ event, before }) => fate !== undefined || before.pieces[event.figure].wounds > 0);
  if (untold.length === 0) return { lines: [], length: run.length };
  const who = named(roster, ...untold.map(({ event }) => event.figure));
  const cause = fate === undefined && presence !== "left" ? ` (rule ${rule})` : "";
  return line(`${who} ${agreeing(fate ?? PRESENCES[presence], untold.length)}${cause}.`, run.length);
}

/** What is said on entering a condition and on leaving it. */
const CONDITIONS: Readonly<Record<string, readonly [string, string]>> = {
  shieldwall: ["(joins the|form a) shieldwall", "(is|are) no longer in a shieldwall"],
  fleeing: ["turn(s) tail", "stop(s) running"],
};

function tellCondition(roster: Roster, { figures, condition, on }: EventOf<"condition">): string {
  const known = lookUp(CONDITIONS, condition)?.[on ? 0 : 1];
  const state = known ?? `(is|are) ${on ? "now" : "no longer"}`;
  return `${named(roster, ...figures)} ${agreeing(state, figures.length)}${known ? "" : ` ${spelledOut(condition)}`}.`;
}

function tellMarker(roster: Roster, { marker, change, figure, at }: MarkerEvent): string {
  const loot = `loot marker ${marker + 1}`;
  const deeds = {
    taken: `seizes ${loot}.`,
    dropped: `drops ${loot} at ${spot(at)}.`,
    "carried-off": `carries off ${loot}!`,
  };
  return `${named(roster, figure)} ${deeds[change]}`;
}
