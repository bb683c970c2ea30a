// Figures leaving the table, conditions coming and going, and markers changing hands.
import type { MarkerEvent } from "../../state/event.ts";
import { lookUp, spelledOut } from "../../text/words.ts";
import {
  agreeing,
  type EventOf,
  line,
  type Moment,
  named,
  type Passage,
  type Roster,
  runOf,
  SILENCE,
} from "./moment.ts";
import { spot } from "./placing.ts";

const FATES: Readonly<Record<string, string>> = {
  "magic.teleport": "(is|are) cast off the table and killed",
  "morale.flee": "run(s) off the table",
  "ransom.escort": "(is|are) led off the table, to be ransomed",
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

export function tellRemovals(
  roster: Roster,
  moments: readonly Moment[],
  start: number,
  first: EventOf<"removed">,
): Passage {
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
  prone: ["(is|are) knocked to the ground", "stand(s) up"],
  unconscious: ["(is|are) knocked unconscious", "come(s) round"],
  blocked: ["(is|are) blocked, and take(s) double Hits", "(is|are) no longer blocked"],
  prisoner: ["yield(s) for ransom, and (is|are) taken prisoner", "(is|are) left unguarded, and go(es) free"],
  heartened: ["(is|are) heartened, and will pass the next Pluck test", "(is|are) heartened no longer"],
  peaceful: ["keep(s) out of the fighting", "join(s) in the fighting"],
  banner: ["pick(s) up the banner", "drop(s) the banner"],
  "holding-captive": ["take(s) charge of the captive", "lose(s) hold of the captive"],
};

/** A condition, with those just after it that say the same of other figures. */
export function tellCondition(
  roster: Roster,
  moments: readonly Moment[],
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
  const known = lookUp(CONDITIONS, condition)?.[on ? 0 : 1];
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
