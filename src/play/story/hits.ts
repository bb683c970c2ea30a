// What becomes of a hit that must still get past things and roll to wound.
import { NONE } from "../../state/game-state.ts";
import { counted, lookUp } from "../../text/words.ts";
import { type Rolled, type Throw, throwAt } from "./dice.ts";
import { type EventOf, eventAt, line, type Moment, named, type Passage, type Roster } from "./moment.ts";

/** What is said of a pass and of a failure. `@` is whoever is in the way. */
const CLAUSES: Readonly<Record<string, readonly [string, string]>> = {
  "in-the-way": ["past @", "stopped by @"],
  "into-fight": ["on the enemy in the fight", "on a friend in the fight"],
  shield: ["past the shield", "stopped by the shield"],
  rider: ["on the rider", "on the mount"],
  wound: ["a wound", "no wound"],
  fall: ["a wound", "no wound"],
  concussion: ["a concussion", "no concussion"],
  dodge: ["dodged", "not dodged"],
  minstrel: ["saved by the minstrel's playing", "not saved by the minstrel"],
  faith: ["cancelled by 1 Faith", "1 Faith spent in vain"],
};

export function isWounding({ purpose, figure }: Rolled): boolean {
  return figure !== NONE && (purpose === "wound" || purpose === "fall");
}

function clauseOf(roster: Roster, { roll, passed, dice }: Throw, next: Rolled | undefined): string {
  // Against great Grit a die that passes earns only another.
  if (passed > 0 && isWounding(roll) && next?.purpose === roll.purpose) return `a chance of a wound ${dice}`;
  const [before, after] = CLAUSES[roll.purpose][passed > 0 ? 0 : 1].split("@");
  const thing = roll.against === NONE ? "cover" : named(roster, roll.against);
  return `${before}${after === undefined ? "" : thing} ${dice}`;
}

/** A clause for each roll from `start` on that settles a hit. It stops before a roll that `isAnother` attack's. */
export function hitClauses(
  roster: Roster,
  moments: readonly Moment[],
  start: number,
  isAnother: (roll: Rolled) => boolean,
): Passage {
  const lines: string[] = [];
  let end = start;
  for (let roll = eventAt(moments, end, "rolled"); roll && lookUp(CLAUSES, roll.purpose) && !isAnother(roll); ) {
    const thrown = throwAt(moments, end, roll);
    end += thrown.length;
    roll = eventAt(moments, end, "rolled");
    lines.push(clauseOf(roster, thrown, roll));
  }
  return { lines, length: end - start };
}

/** One striker's rolls to wound one victim, or those of a fall, and what they leave of the victim. */
export function tellWounding(roster: Roster, moments: readonly Moment[], start: number, first: Rolled): Passage {
  const victim = first.against === NONE ? first.figure : first.against;
  const isAnother = (roll: Rolled): boolean =>
    isWounding(roll) && (roll.figure !== first.figure || roll.against !== first.against);
  const clauses: string[] = [];
  let wound: EventOf<"wounded"> | undefined;
  let end = start;
  while (wound?.woundsLeft !== 0) {
    const { lines, length } = hitClauses(roster, moments, end, isAnother);
    clauses.push(...lines);
    end += length;
    const next = eventAt(moments, end, "wounded");
    if (next?.figure !== victim) break;
    wound = next;
    end++;
  }
  const who = named(roster, first.figure);
  const opening = first.against === NONE ? `${who} lands hard` : `${who} rolls to wound ${named(roster, victim)}`;
  return line(
    `${opening}: ${clauses.join(", ")}.${wound ? ` ${tellWound(roster, wound, "out of action")}` : ""}`,
    end - start,
  );
}

/** `fate` is what the last wound makes of a figure. */
export function tellWound(roster: Roster, { figure, woundsLeft }: EventOf<"wounded">, fate = "slain"): string {
  const who = named(roster, figure);
  if (woundsLeft > 0) return `${who} is down to ${counted(woundsLeft, "wound")}.`;
  return `${who} is ${roster[figure].extra === "mount" ? "killed" : fate}!`;
}
