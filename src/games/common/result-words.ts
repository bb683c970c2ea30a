// The parts of an attack's result that games word alike.
import type { RosterEntry } from "../../rules/ruleset.ts";
import type { GameEvent } from "../../state/event.ts";
import { capitalised, counted, listed } from "../../text/words.ts";
import { named } from "./story/moment.ts";

function figuresIn(event: GameEvent): readonly number[] {
  return "figure" in event ? [event.figure] : "figures" in event ? event.figures : [];
}

/** A clause for each figure to which something happened. `fateOf` is given that figure's events. */
export function fateClauses(
  roster: readonly RosterEntry[],
  events: readonly GameEvent[],
  fateOf: (events: readonly GameEvent[]) => string[],
): string[] {
  return roster.flatMap((_, id) => {
    const fate = fateOf(events.filter((event) => figuresIn(event).includes(id)));
    return fate.length > 0 ? `${named(roster, id)} ${listed(fate)}` : [];
  });
}

export function woundWords(woundsLeft: number): string {
  return woundsLeft === 0 ? "falls" : `has ${counted(woundsLeft, "wound")} left`;
}

export function joinClauses(clauses: readonly string[]): string {
  return capitalised(clauses.join("; ") || "no harm");
}
