import type { GameEvent } from "../../../state/event.ts";
import { COLOURS, SIDES } from "../../../state/side.ts";
import { listed } from "../../../text/words.ts";
import type { Moment, Passage, Roster } from "../wording.ts";

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

export const SILENCE: Passage = { lines: [], length: 1 };

export function line(words: string, length = 1): Passage {
  return { lines: [words], length };
}

/** The event at an index, if it is of this type. */
export function eventAt<Type extends GameEvent["type"]>(
  moments: readonly Moment[],
  index: number,
  type: Type,
): EventOf<Type> | undefined {
  const event = moments.at(index)?.event;
  return event?.type === type ? (event as EventOf<Type>) : undefined;
}

/** The moments from `start` on for as long as each is of one type and passes a test. */
export function runOf<Type extends GameEvent["type"]>(
  moments: readonly Moment[],
  start: number,
  type: Type,
  belongs: (moment: Moment<EventOf<Type>>) => boolean,
): Moment<EventOf<Type>>[] {
  const isOfType = (moment: Moment): moment is Moment<EventOf<Type>> => moment.event.type === type;
  const run: Moment<EventOf<Type>>[] = [];
  for (let index = start; index < moments.length; index++) {
    const moment = moments[index];
    if (!isOfType(moment) || !belongs(moment)) break;
    run.push(moment);
  }
  return run;
}

/** "Red Ungar", or "Red Bondi 1, 2 and 5". The colour is always there, since both sides may have a Bondi 1. */
export function named(roster: Roster, ...figures: readonly number[]): string {
  const lone = figures.length === 1 ? roster[figures[0]] : undefined;
  // An extra that is named only for its kind is the one of that kind, and needs no colour.
  if (lone && lone.name.toLowerCase() === lone.extra) return `the ${lone.extra}`;
  const sides = SIDES.flatMap((side) => {
    const names = figures
      .filter((figure) => roster[figure].side === side)
      .toSorted((a, b) => a - b)
      .map((figure) => roster[figure].name);
    const stem = (name: string): string => name.replace(/\d+$/, "");
    const short = names.map((name, index) =>
      index > 0 && stem(name).endsWith(" ") && stem(name) === stem(names[index - 1])
        ? name.slice(stem(name).length)
        : name,
    );
    return names.length === 0 ? [] : [`${COLOURS[side]} ${listed(short)}`];
  });
  return sides.join(", and ");
}

/** A verb phrase that agrees with so many figures. Write it as "move(s)" or "(is|are) slain". */
export function agreeing(phrase: string, count: number): string {
  return phrase.replace(/\(([\w ]*)(?:\|([\w ]*))?\)/g, (_, one: string, many = "") => (count === 1 ? one : many));
}
