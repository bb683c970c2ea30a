import { NONE, passes } from "../../state/game-state.ts";
import { COLOURS } from "../summary.ts";
import { lookUp, spelledOut } from "../words.ts";
import { type EventOf, type Moment, named, type Passage, type Roster, runOf } from "./moment.ts";

export type Rolled = EventOf<"rolled">;

export function successes(roll: Rolled): number {
  return roll.results.filter((die) => passes(roll, die)).length;
}

export function isTest({ low, high }: Rolled): boolean {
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
  return { lines: [`${heading}: ${dice.join(", ")}.`], length: rolls.length };
}

export function isRollOff(roll: Rolled): boolean {
  return roll.figure === NONE && !isTest(roll);
}

/** What is said of a pass and of a failure. */
const TESTS: Readonly<Record<string, readonly [string, string]>> = {
  morale: ["checks morale and stands firm", "checks morale and breaks"],
  rally: ["tries to rally and takes heart", "tries to rally and fails"],
};

/** A roll that is no part of an attack. */
export function tellRoll(roster: Roster, roll: Rolled): string {
  const who = roll.figure === NONE ? COLOURS[roll.side] : named(roster, roll.figure);
  const known = lookUp(TESTS, roll.purpose);
  if (known) return `${who} ${known[successes(roll) > 0 ? 0 : 1]} ${diceOf(roll)}.`;
  const against = roll.against === NONE ? "" : ` against ${named(roster, roll.against)}`;
  return `${who} rolls for ${spelledOut(roll.purpose)}${against}${isTest(roll) ? ":" : ""} ${verdictOf(roll)}.`;
}
