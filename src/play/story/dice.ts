import type { GameEvent } from "../../state/event.ts";
import { NONE, passes } from "../../state/game-state.ts";
import { COLOURS } from "../summary.ts";
import { lookUp, spelledOut } from "../words.ts";
import { type EventOf, type Moment, named, type Passage, type Roster, runOf } from "./moment.ts";

export type Rolled = EventOf<"rolled">;

export function successes(roll: Rolled): number {
  return roll.results.filter((die) => passes(roll, die)).length;
}

function isTest({ low, high }: Rolled): boolean {
  return low !== 0 || high !== 0;
}

/** "(rolled 2, 5; needs 1-4)". */
export function diceOf(roll: Rolled): string {
  const rolled = `rolled ${roll.results.join(", ")}`;
  if (!isTest(roll)) return `(${rolled})`;
  const [low, high] = [Math.max(roll.low, 1), Math.min(roll.high, 6)];
  if (low > high) return `(${rolled}; cannot pass)`;
  return `(${rolled}; needs ${low === high ? low : `${low}-${high}`})`;
}

/** How a roll of no known purpose came out. */
export function verdictOf(roll: Rolled): string {
  const { length } = roll.results;
  if (!isTest(roll)) return diceOf(roll);
  if (length === 1) return `${successes(roll) === 1 ? "passed" : "failed"} ${diceOf(roll)}`;
  return `${successes(roll)} of ${length} passed ${diceOf(roll)}`;
}

const ROLL_OFFS: Readonly<Record<string, string>> = { deploy: "Dice for deployment", initiative: "Dice" };

/** The two sides' dice for one prize, ties and all. */
export function tellRollOff(moments: readonly Moment[], start: number, { purpose }: Rolled): Passage {
  const rolls = runOf(moments, start, "rolled", ({ event }) => event.purpose === purpose && isRollOff(event));
  const dice = rolls.map(({ event }, index) => {
    const again = index > 0 && index % 2 === 0 ? "then " : "";
    return `${again}${COLOURS[event.side]} ${event.results.join(" and ")}`;
  });
  const heading = lookUp(ROLL_OFFS, purpose) ?? `Dice for ${spelledOut(purpose)}`;
  const next = moments.at(start + rolls.length)?.event;
  const first = next?.type === "first" ? [`${COLOURS[next.side]} goes first.`] : [];
  return { lines: [[`${heading}: ${dice.join(", ")}.`, ...first].join(" ")], length: rolls.length + first.length };
}

export function isRollOff(roll: Rolled): boolean {
  return roll.figure === NONE && !isTest(roll);
}

/** Tests of nerve: what is tried, and what is said of a pass and of a failure. */
const NERVE: Readonly<Record<string, readonly [string, string, string]>> = {
  morale: ["checks morale", "stands firm", "breaks"],
  rally: ["tries to rally", "takes heart", "keeps running"],
};

/** A roll that is no part of an attack. One figure may test its nerve for a group, which `next` then names. */
export function tellRoll(roster: Roster, roll: Rolled, next: GameEvent | undefined): Passage {
  const who = roll.figure === NONE ? COLOURS[roll.side] : named(roster, roll.figure);
  const nerve = lookUp(NERVE, roll.purpose);
  if (nerve === undefined) {
    const against = roll.against === NONE ? "" : ` against ${named(roster, roll.against)}`;
    const line = `${who} rolls for ${spelledOut(roll.purpose)}${against}${isTest(roll) ? ":" : ""} ${verdictOf(roll)}.`;
    return { lines: [line], length: 1 };
  }
  const group = next?.type === "condition" && next.condition === "fleeing" ? next.figures : undefined;
  const others = group?.filter((figure) => figure !== roll.figure) ?? [];
  const company = others.length > 0 ? `, along with ${named(roster, ...others)}` : "";
  const line = `${who} ${nerve[0]} ${diceOf(roll)} and ${nerve[successes(roll) > 0 ? 1 : 2]}${company}.`;
  return { lines: [line], length: group ? 2 : 1 };
}
